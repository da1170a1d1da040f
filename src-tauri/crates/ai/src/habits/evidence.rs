//! Weighs the evidence that an opponent favours some kinds of place.
//!
//! For each kind, the ships seen there are set against the ships expected. Each kind's factor
//! has a Gamma prior with mean 1, so both its estimate and the Bayes factor against "no habit"
//! have a closed form. A factor is trusted only as far as that Bayes factor bears it out.

use sjoslag_rules::{MAX_LENGTH, Ship};

use super::lenses::{KINDS, LENSES};
use super::observations::Observations;

/// Shapes of the prior, from "a few kinds take all" to "a slight lean".
const SHAPES: [f64; 6] = [0.01, 0.06, 0.3, 1.0, 4.0, 16.0];
/// People change their ways, so each lens is also tried on the last few games alone.
const RECENT_GAMES: usize = 6;
/// The log odds against a habit before any evidence. With many lenses, some always fit by chance.
const SCEPTICISM: f64 = 4.5;
const SCEPTICISM_OF_RECENT: f64 = 8.0;
const LEAST_BELIEF: f64 = 0.25;
const LENGTHS: usize = MAX_LENGTH as usize + 1;

/// A learned weight for each kind of place through one lens.
#[derive(Debug)]
pub(super) struct Factor {
    pub lens: usize,
    /// The chance that the habit is real.
    pub belief: f64,
    /// By ship length, then by kind.
    weights: [Vec<f64>; LENGTHS],
}

impl Factor {
    pub fn of(&self, ship: Ship, kind: usize) -> f64 {
        self.weights[usize::from(ship.length())].get(kind).copied().unwrap_or(1.0)
    }

    /// The factor that best explains what is not yet explained, if any is worth a thought.
    pub fn best(observations: &Observations) -> Option<Self> {
        let mut tallies = vec![<[Tally; LENGTHS]>::default(); LENSES.len()];
        let (recent, older) =
            observations.0.split_at(observations.0.partition_point(|choice| choice.age < RECENT_GAMES));
        let mut best: Option<(f64, usize, [Tally; LENGTHS], bool)> = None;

        for (choices, is_all) in [(recent, older.is_empty()), (older, true)] {
            if choices.is_empty() {
                continue;
            }
            for choice in choices {
                let (ship, chosen, _) = &choice.options[choice.chosen];
                for (lens, tallies) in tallies.iter_mut().enumerate() {
                    let tally = &mut tallies[usize::from(ship.length())];
                    choice
                        .options
                        .iter()
                        .for_each(|(_, kinds, chance)| tally.at(kinds[lens].into()).expected += chance);
                    tally.at(chosen[lens].into()).seen += 1;
                }
            }
            let scepticism = if is_all { SCEPTICISM } else { SCEPTICISM_OF_RECENT };
            for (lens, by_length) in tallies.iter().enumerate() {
                let shared = Tally::sum(by_length).support();
                let separate: f64 = by_length.iter().map(|tally| maybe(tally.support())).sum();
                let support = shared.max(separate - 1.0) - scepticism;
                if best.as_ref().is_none_or(|best| support > best.0) {
                    best = Some((support, lens, by_length.clone(), shared >= separate - 1.0));
                }
            }
        }

        let (support, lens, by_length, is_shared) = best?;
        let belief = chance(support);
        let weights = if is_shared {
            let shared = Tally::sum(&by_length).weights(belief);
            std::array::from_fn(|_| shared.clone())
        } else {
            by_length.map(|tally| tally.weights(belief * chance(tally.support())))
        };
        (belief > LEAST_BELIEF).then_some(Self { lens, belief, weights })
    }
}

/// From log odds to a chance.
fn chance(support: f64) -> f64 {
    1.0 / (1.0 + (-support).exp())
}

/// The log Bayes factor of a habit that is as likely to be absent as present.
fn maybe(support: f64) -> f64 {
    support.max(0.0) + (0.5 + 0.5 * (-support.abs()).exp()).ln()
}

#[derive(Clone, Copy, Default)]
struct Count {
    seen: u32,
    expected: f64,
}

/// A count for each kind.
#[derive(Clone, Default)]
struct Tally(Vec<Count>);

impl Tally {
    fn at(&mut self, kind: usize) -> &mut Count {
        if kind >= self.0.len() {
            self.0.resize((2 * kind + 1).min(KINDS), Count::default());
        }
        &mut self.0[kind]
    }

    fn sum(tallies: &[Self]) -> Self {
        let mut sum = Self::default();
        for (kind, count) in tallies.iter().flat_map(|tally| tally.0.iter().enumerate()) {
            sum.at(kind).seen += count.seen;
            sum.at(kind).expected += count.expected;
        }
        sum
    }

    /// The log Bayes factor under each of the [`SHAPES`].
    fn supports(&self) -> [f64; SHAPES.len()] {
        SHAPES.map(|shape| {
            let counts = self.0.iter().filter(|count| count.expected > 0.0);
            let support = counts.map(|&Count { seen, expected }| {
                let rises: f64 =
                    (0..seen).map(|nth| ((shape + f64::from(nth)) / (shape + expected)).ln()).sum();
                rises + expected - shape * (expected / shape).ln_1p()
            });
            support.sum()
        })
    }

    fn support(&self) -> f64 {
        let supports = self.supports();
        let top = supports.into_iter().fold(f64::MIN, f64::max);
        top + (supports.iter().map(|support| (support - top).exp()).sum::<f64>() / SHAPES.len() as f64).ln()
    }

    /// Each kind's factor under the best shape, drawn towards 1 as far as `belief` falls short.
    fn weights(&self, belief: f64) -> Vec<f64> {
        let (_, shape) = self
            .supports()
            .into_iter()
            .zip(SHAPES)
            .fold((f64::MIN, 1.0), |a, b| if b.0 > a.0 { b } else { a });
        let estimate = |count: &Count| (shape + f64::from(count.seen)) / (shape + count.expected);
        self.0.iter().map(|count| 1.0 + belief * (estimate(count) - 1.0)).collect()
    }
}
