//! Weighs the evidence that an opponent favours some kinds of place.
//!
//! Each lens is tried on all games and on the last few, for all ships alike and for long and short
//! ones apart. A factor is the mean of those accounts and of "no habit", each by its chance of being true.

use std::array::from_fn;
use std::ops::Range;

use sjoslag_rules::{MAX_LENGTH, Ship};

use super::lens_context::LensContext;
use super::lenses::{LENSES, Lens, Stage};
use super::observations::{Kinds, Observations};
use super::tally::{Tally, log_sum};

/// People change their ways. For so many of the last games, the log odds against a habit through one lens.
/// They are long, since with many lenses some always fit by chance.
const SCEPTICISM: [(usize, f64); 4] = [(3, 9.5), (6, 9.5), (12, 9.5), (usize::MAX, 5.5)];
/// How much likelier a common habit is than another.
const COMMON_PRIOR: f64 = 4.0;
/// How much of the evidence counts when each ship stands as the last, since each pair is then seen twice.
const SHARE_FOR_LAST_SHIP: f64 = 0.5;
/// The prior chances that long and short ships differ in a habit, and that every length does.
const SPLIT_PRIOR: f64 = 0.25;
const EACH_LENGTH_PRIOR: f64 = 0.15;
/// An account is left out if it has less than this share of the likeliest one's chance, "no habit" included.
const LEAST_CHANCE: f64 = 0.1;
const LENGTHS: usize = MAX_LENGTH as usize + 1;

type ByLength<T> = [T; LENGTHS];

/// A learned weight for each place.
#[derive(Debug)]
pub(super) struct Factor {
    /// The likeliest comes first.
    pub accounts: Vec<Account>,
    /// The chance that there is a habit at all.
    pub belief: f64,
}

/// One way to explain the opponent's choices.
#[derive(Debug)]
pub(super) struct Account {
    pub lens: Lens,
    /// Where the lens stands in [`LENSES`].
    lens_number: usize,
    /// It holds for so many of the last games.
    games: usize,
    chance: f64,
    /// By ship length, then by kind.
    weights: ByLength<Vec<f64>>,
}

impl Factor {
    pub fn weight_for(&self, ship: Ship, context: &LensContext) -> f64 {
        self.weight(ship, |account| account.lens.kind_of(ship, context))
    }

    /// The same, for a place whose kinds are worked out already, in a game of some `age`.
    pub fn weight_by_kinds(&self, ship: Ship, kinds: &Kinds, age: usize) -> f64 {
        self.weight(ship, |account| kinds.through(account.lens_number).filter(|_| age < account.games))
    }

    fn weight(&self, ship: Ship, kind: impl Fn(&Account) -> Option<usize>) -> f64 {
        let weight = |account: &Account| {
            let weights = &account.weights[usize::from(ship.length())];
            account.chance * kind(account).and_then(|kind| weights.get(kind)).unwrap_or(&1.0)
        };
        1.0 - self.belief + self.accounts.iter().map(weight).sum::<f64>()
    }

    /// The factor that explains what is not yet explained, if anything is worth a thought.
    pub fn best(observations: &Observations, stage: Stage) -> Option<Self> {
        let mut tallies = vec![ByLength::<Tally>::default(); LENSES.len()];
        let (mut candidates, mut left) = (Vec::new(), &observations.0[..]);
        for (games, scepticism) in SCEPTICISM {
            let (choices, older) = left.split_at(left.partition_point(|choice| choice.age < games));
            for choice in choices.iter().filter(|choice| choice.stage == stage) {
                choice.count_into(&mut tallies);
            }
            left = older;
            if games < usize::MAX && older.is_empty() {
                continue;
            }
            for (lens_number, by_length) in tallies.iter().enumerate() {
                for (prior, groups) in groupings(by_length, older.is_empty()) {
                    let candidate = Candidate::new(lens_number, games, by_length, groups);
                    let prior = prior * if LENSES[lens_number].is_common { COMMON_PRIOR } else { 1.0 };
                    let share = if stage == Stage::AnyShip { 1.0 } else { SHARE_FOR_LAST_SHIP };
                    candidates.push((prior.ln() - scepticism + share * candidate.support(), candidate));
                }
            }
        }

        let best = candidates.iter().map(|&(support, _)| support).fold(0.0, f64::max);
        candidates.retain(|(support, _)| (support - best).exp() > LEAST_CHANCE);
        candidates.sort_by(|one, other| other.0.total_cmp(&one.0));
        let total = log_sum(candidates.iter().map(|&(support, _)| support).chain([0.0]));
        let accounts: Vec<_> = candidates
            .iter()
            .map(|(support, candidate)| candidate.account((support - total).exp()))
            .collect();
        (!accounts.is_empty()).then(|| Self { accounts, belief: 1.0 - (-total).exp() })
    }
}

/// The ways to group the lengths, with their prior chances. A few games cannot tell the lengths apart.
fn groupings(by_length: &ByLength<Tally>, has_all_games: bool) -> Vec<(f64, Vec<Range<usize>>)> {
    let lengths: Vec<usize> = (0..LENGTHS).filter(|&length| !by_length[length].is_empty()).collect();
    let mut groupings = Vec::new();
    if !lengths.is_empty() {
        groupings.push((1.0 - SPLIT_PRIOR - EACH_LENGTH_PRIOR, std::iter::once(0..LENGTHS).collect()));
    }
    if has_all_games
        && let [_, cuts @ ..] = &lengths[..]
        && !cuts.is_empty()
    {
        groupings
            .extend(cuts.iter().map(|&cut| (SPLIT_PRIOR / cuts.len() as f64, vec![0..cut, cut..LENGTHS])));
        groupings.push((EACH_LENGTH_PRIOR, lengths.iter().map(|&length| length..length + 1).collect()));
    }
    groupings
}

/// An account before it is known to be worth its weights.
struct Candidate {
    lens_number: usize,
    games: usize,
    groups: Vec<Group>,
}

/// Ships that share a habit, or the lack of one.
struct Group {
    lengths: Range<usize>,
    tally: Tally,
    /// The log Bayes factor.
    support: f64,
    /// The chance that these ships have the habit, if some do.
    belief: f64,
}

impl Candidate {
    fn new(lens_number: usize, games: usize, by_length: &ByLength<Tally>, groups: Vec<Range<usize>>) -> Self {
        let prior: f64 = if groups.len() == 1 { 1.0 } else { 0.5 };
        let groups = groups.into_iter().map(|lengths| {
            let tally = Tally::sum(&by_length[lengths.clone()]);
            let with_habit = prior.ln() + tally.support();
            let support = log_sum([with_habit, (1.0 - prior).ln()].into_iter());
            Group { lengths, tally, support, belief: (with_habit - support).exp() }
        });
        Self { lens_number, games, groups: groups.collect() }
    }

    fn support(&self) -> f64 {
        self.groups.iter().map(|group| group.support).sum()
    }

    fn account(&self, chance: f64) -> Account {
        let mut weights: ByLength<Vec<f64>> = from_fn(|_| Vec::new());
        for Group { lengths, tally, belief, .. } in &self.groups {
            let drawn_in = tally.weights().into_iter().map(|weight| 1.0 + belief * (weight - 1.0));
            weights[lengths.clone()].fill(drawn_in.collect());
        }
        let Self { lens_number, games, .. } = *self;
        Account { lens: LENSES[lens_number], lens_number, games, chance, weights }
    }
}
