//! Weighs the evidence that an opponent favours some kinds of place.
//!
//! For each kind, the ships seen there are set against the ships expected. Each kind's factor
//! has a Gamma prior with mean 1, so both its estimate and the Bayes factor against "no habit"
//! have a closed form. A factor is trusted only as far as that Bayes factor bears it out.

use sjoslag_rules::{MAX_LENGTH, Ship};

use super::lens_context::LensContext;
use super::lenses::{KINDS, LENSES, Lens};
use super::observations::{Kinds, Observations};

/// Shapes of the prior, from "a few kinds take all" to "a slight lean".
const SHAPES: [f64; 6] = [0.01, 0.06, 0.3, 1.0, 4.0, 16.0];
/// People change their ways, so each lens is also tried on the last few games alone.
const RECENT_GAMES: usize = 6;
/// The log odds against a habit before any evidence. With many lenses, some always fit by chance.
const SCEPTICISM: f64 = 4.5;
const SCEPTICISM_OF_RECENT: f64 = 8.0;
/// The log odds against a habit that differs with the ship's length, beside one that all ships share.
const SCEPTICISM_OF_SEPARATE: f64 = 1.0;
/// A habit that is less likely than this to be real is not used at all.
const LEAST_BELIEF: f64 = 0.25;
const LENGTHS: usize = MAX_LENGTH as usize + 1;

/// A learned weight for each kind of place through one lens.
#[derive(Debug)]
pub(super) struct Factor {
    pub lens: Lens,
    /// Where the lens stands in [`LENSES`].
    lens_number: usize,
    /// The chance that the habit is real.
    pub belief: f64,
    /// By ship length, then by kind.
    weights: [Vec<f64>; LENGTHS],
}

impl Factor {
    pub fn of(&self, ship: Ship, context: &LensContext) -> f64 {
        self.weight(ship, self.lens.kind_of(ship, context))
    }

    /// The same, for a place whose kinds are worked out already.
    pub fn of_sorted(&self, ship: Ship, kinds: &Kinds) -> f64 {
        self.weight(ship, kinds[self.lens_number].into())
    }

    fn weight(&self, ship: Ship, kind: usize) -> f64 {
        self.weights[usize::from(ship.length())].get(kind).copied().unwrap_or(1.0)
    }

    /// The factor that best explains what is not yet explained, if any is worth a thought.
    pub fn best(observations: &Observations) -> Option<Self> {
        let mut tallies = vec![<[Tally; LENGTHS]>::default(); LENSES.len()];
        let (recent, older) =
            observations.0.split_at(observations.0.partition_point(|choice| choice.age < RECENT_GAMES));
        let mut best: Option<Candidate> = None;

        for (choices, is_all) in [(recent, older.is_empty()), (older, true)] {
            if choices.is_empty() {
                continue;
            }
            for choice in choices {
                let chosen = &choice.options[choice.chosen];
                for (lens, tallies) in tallies.iter_mut().enumerate() {
                    let tally = &mut tallies[usize::from(chosen.ship.length())];
                    choice
                        .options
                        .iter()
                        .for_each(|option| tally.at(option.kinds[lens].into()).expected += option.chance);
                    tally.at(chosen.kinds[lens].into()).seen += 1;
                }
            }
            let scepticism = if is_all { SCEPTICISM } else { SCEPTICISM_OF_RECENT };
            for (lens_number, by_length) in tallies.iter().enumerate() {
                let shared = Tally::sum(by_length).support();
                let separate: f64 = by_length.iter().map(|tally| support_if_uncertain(tally.support())).sum();
                let separate = separate - SCEPTICISM_OF_SEPARATE;
                let (support, is_shared) = (shared.max(separate) - scepticism, shared >= separate);
                if best.as_ref().is_none_or(|best| support > best.support) {
                    best = Some(Candidate { support, lens_number, by_length: by_length.clone(), is_shared });
                }
            }
        }

        let Candidate { support, lens_number, by_length, is_shared } = best?;
        let belief = chance(support);
        let weights = if is_shared {
            let shared = Tally::sum(&by_length).weights(belief);
            std::array::from_fn(|_| shared.clone())
        } else {
            by_length.map(|tally| tally.weights(belief * chance(tally.support())))
        };
        (belief > LEAST_BELIEF).then_some(Self { lens: LENSES[lens_number], lens_number, belief, weights })
    }
}

/// What one lens shows.
struct Candidate {
    /// The log odds that the habit is real.
    support: f64,
    lens_number: usize,
    by_length: [Tally; LENGTHS],
    /// Ships of all lengths have the same habit.
    is_shared: bool,
}

/// From log odds to a chance.
fn chance(support: f64) -> f64 {
    1.0 / (1.0 + (-support).exp())
}

/// The log Bayes factor of a habit that is as likely to be absent as present.
fn support_if_uncertain(support: f64) -> f64 {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(counts: &[(u32, f64)]) -> Tally {
        Tally(counts.iter().map(|&(seen, expected)| Count { seen, expected }).collect())
    }

    #[test]
    fn the_bayes_factor_is_the_one_worked_out_by_hand() {
        // Under the shape 1 the prior is e⁻ˣ, and ∫ x² e¹⁻ˣ e⁻ˣ dx is e / 4.
        let shape = SHAPES.iter().position(|&shape| shape == 1.0).unwrap();
        let support = tally(&[(2, 1.0)]).supports()[shape];
        assert!((support - (1.0 - 4f64.ln())).abs() < 1e-12, "{support}");
    }

    #[test]
    fn counts_as_expected_speak_against_a_habit_and_lopsided_ones_for_it() {
        assert!(tally(&[(10, 10.0), (10, 10.0)]).support() < 0.0);
        assert!(tally(&[(20, 10.0), (0, 10.0)]).support() > SCEPTICISM_OF_RECENT);
    }

    #[test]
    fn weights_move_from_1_as_far_as_the_belief_goes() {
        let [none, half, full] =
            [0.0, 0.5, 1.0].map(|belief| tally(&[(20, 10.0), (0, 10.0)]).weights(belief));
        assert_eq!(none, [1.0, 1.0]);
        assert!(full[0] > 1.9 && full[1] < 0.1, "{full:?}");
        assert!((half[0] - (1.0 + full[0]) / 2.0).abs() < 1e-12);
    }
}
