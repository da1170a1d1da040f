//! How many ships lay in each kind of place, and which patterns of taste explain that.
//!
//! A pattern that needs few numbers is learned in a game or two, and one that needs many fits any
//! habit in the end. All are weighed by how well they explain the counts, and the result is their mean.

use super::lenses::KINDS;

/// Neighbouring kinds are alike, in a lens that has no more than this many.
const ORDERED_KINDS: usize = 12;
/// How many times likelier a place is inside a band than outside.
const BAND_ODDS: [f64; 10] =
    [4000.0, 200.0, 30.0, 8.0, 3.0, 1.0 / 3.0, 1.0 / 8.0, 1.0 / 30.0, 1.0 / 200.0, 1.0 / 4000.0];
/// How many times likelier a place is than one of the kind before it.
const TREND_STEPS: [f64; 8] = [8.0, 3.0, 1.8, 1.3, 1.0 / 1.3, 1.0 / 1.8, 1.0 / 3.0, 1.0 / 8.0];
/// Shapes of the Gamma prior on a kind's own weight, from "a few kinds take all" to "a slight lean".
const SHAPES: [f64; 6] = [0.01, 0.06, 0.3, 1.0, 4.0, 16.0];
/// The prior chances of a band and of a trend, where the kinds are ordered.
const BAND_PRIOR: f64 = 0.6;
const TREND_PRIOR: f64 = 0.15;
/// A number whose log is this much below another's adds nothing to it.
const NEGLIGIBLE: f64 = 12.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Count {
    pub seen: u32,
    pub expected: f64,
}

/// A count for each kind.
#[derive(Clone, Default)]
pub(super) struct Tally(Vec<Count>);

#[derive(Clone, Copy)]
enum Pattern {
    /// One weight for the kinds `from..to`, and one for all others.
    Band {
        from: usize,
        to: usize,
        inside: f64,
        outside: f64,
    },
    Trend {
        first: f64,
        step: f64,
    },
    /// Each kind has a weight of its own.
    Free {
        shape: f64,
    },
}

impl Tally {
    pub fn at(&mut self, kind: usize) -> &mut Count {
        if kind >= self.0.len() {
            self.0.resize((kind + 1).min(KINDS), Count::default());
        }
        &mut self.0[kind]
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn sum(tallies: &[Self]) -> Self {
        let mut sum = Self::default();
        for (kind, count) in tallies.iter().flat_map(|tally| tally.0.iter().enumerate()) {
            sum.at(kind).seen += count.seen;
            sum.at(kind).expected += count.expected;
        }
        sum
    }

    /// The log Bayes factor of a habit against none.
    pub fn support(&self) -> f64 {
        log_sum(self.patterns().iter().map(|&(support, _)| support))
    }

    /// How much likelier than expected each kind is, if there is a habit.
    pub fn weights(&self) -> Vec<f64> {
        let (patterns, total) = (self.patterns(), self.support());
        let mut weights = vec![0.0; self.0.len()];
        for (support, pattern) in patterns {
            let share = (support - total).exp();
            for (kind, (weight, count)) in weights.iter_mut().zip(&self.0).enumerate() {
                *weight += share
                    * match pattern {
                        Pattern::Band { from, to, inside, .. } if (from..to).contains(&kind) => inside,
                        Pattern::Band { outside, .. } => outside,
                        Pattern::Trend { first, step } => first * step.powi(kind as i32),
                        Pattern::Free { shape } => (shape + f64::from(count.seen)) / (shape + count.expected),
                    };
            }
        }
        weights
    }

    /// Each pattern, with the log of its prior chance times its Bayes factor.
    fn patterns(&self) -> Vec<(f64, Pattern)> {
        let mut patterns = Vec::new();
        let mut add = |prior: f64, family: Vec<(f64, Pattern)>| {
            let each = (prior / family.len() as f64).ln();
            patterns.extend(family.into_iter().map(|(support, pattern)| (support + each, pattern)));
        };
        let free = SHAPES.map(|shape| self.free(shape)).into();
        if (2..=ORDERED_KINDS).contains(&self.0.len()) {
            // A band at one end and its opposite at the other are the same pattern.
            let last = self.0.len();
            add(BAND_PRIOR / 2.0, (1..last).flat_map(|to| self.bands(0, to)).collect());
            let inner = (1..last).flat_map(|from| (from + 1..last).map(move |to| (from, to)));
            add(BAND_PRIOR / 2.0, inner.flat_map(|(from, to)| self.bands(from, to)).collect());
            add(TREND_PRIOR, TREND_STEPS.map(|step| self.trend(step)).into());
            add(1.0 - BAND_PRIOR - TREND_PRIOR, free);
        } else {
            add(1.0, free);
        }
        patterns
    }

    fn total(counts: &[Count]) -> (f64, f64) {
        let add = |(seen, expected), count: &Count| (seen + f64::from(count.seen), expected + count.expected);
        counts.iter().fold((0.0, 0.0), add)
    }

    fn bands(&self, from: usize, to: usize) -> [(f64, Pattern); BAND_ODDS.len()] {
        let ((ships, _), (seen, expected)) = (Self::total(&self.0), Self::total(&self.0[from..to]));
        BAND_ODDS.map(|odds| {
            let outside = ships / (ships + (odds - 1.0) * expected);
            let support = seen * odds.ln() + ships * outside.ln();
            (support, Pattern::Band { from, to, inside: odds * outside, outside })
        })
    }

    fn trend(&self, step: f64) -> (f64, Pattern) {
        let ((ships, _), counts) = (Self::total(&self.0), || self.0.iter().zip(0..));
        let first = ships / counts().map(|(count, kind)| count.expected * step.powi(kind)).sum::<f64>();
        let steps: f64 = counts().map(|(count, kind)| f64::from(count.seen) * f64::from(kind)).sum();
        (steps * step.ln() + ships * first.ln(), Pattern::Trend { first, step })
    }

    fn free(&self, shape: f64) -> (f64, Pattern) {
        let (mut spread, mut rises, mut ships) = (LogOfProduct::ONE, LogOfProduct::ONE, 0.0);
        for &Count { seen, expected } in self.0.iter().filter(|count| count.expected > 0.0) {
            (0..seen).for_each(|nth| rises.times((shape + f64::from(nth)) / (shape + expected)));
            spread.times(1.0 + expected / shape);
            ships += expected;
        }
        (rises.log() + ships - shape * spread.log(), Pattern::Free { shape })
    }
}

/// Logs are most of the cost of learning, so one is taken only before the product would overflow.
struct LogOfProduct {
    log: f64,
    rest: f64,
}

impl LogOfProduct {
    const ONE: Self = Self { log: 0.0, rest: 1.0 };

    fn times(&mut self, factor: f64) {
        self.rest *= factor;
        if !(1e-200..1e200).contains(&self.rest) {
            *self = Self { log: self.log(), rest: 1.0 };
        }
    }

    fn log(&self) -> f64 {
        self.log + self.rest.ln()
    }
}

/// The log of the sum of numbers that are given by their logs.
pub(super) fn log_sum(logs: impl Iterator<Item = f64> + Clone) -> f64 {
    let top = logs.clone().fold(f64::MIN, f64::max);
    top + logs.filter(|&log| log > top - NEGLIGIBLE).map(|log| (log - top).exp()).sum::<f64>().ln()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(counts: &[(u32, f64)]) -> Tally {
        Tally(counts.iter().map(|&(seen, expected)| Count { seen, expected }).collect())
    }

    #[test]
    fn the_bayes_factors_are_those_worked_out_by_hand() {
        // Under the shape 1 the prior is e⁻ˣ, and ∫ x² e¹⁻ˣ e⁻ˣ dx is e / 4.
        let (free, _) = tally(&[(2, 1.0)]).free(1.0);
        assert!((free - (1.0 - 4f64.ln())).abs() < 1e-12, "{free}");
        // At odds of 3, the first kind has the chance 3/4 and not 1/2.
        let (counts, by_hand) = (tally(&[(3, 2.0), (1, 2.0)]), (1.5f64.powi(3) * 0.5).ln());
        let odds_of_3 = BAND_ODDS.iter().position(|&odds| odds == 3.0).unwrap();
        assert!((counts.bands(0, 1)[odds_of_3].0 - by_hand).abs() < 1e-12);
        assert!((counts.trend(1.0 / 3.0).0 - by_hand).abs() < 1e-12);
    }

    #[test]
    fn counts_as_expected_speak_against_a_habit_and_lopsided_ones_for_it() {
        assert!(tally(&[(10, 10.0), (10, 10.0)]).support() < 0.0);
        assert!(tally(&[(20, 10.0), (0, 10.0)]).support() > 10.0);
    }

    #[test]
    fn kinds_in_one_band_share_their_evidence() {
        let weights = tally(&[(0, 3.0), (0, 3.0), (0, 3.0), (8, 3.0), (4, 3.0), (6, 3.0)]).weights();
        assert!(weights[..3].iter().all(|&weight| weight < 0.1), "{weights:?}");
        assert!(weights[3] < 1.2 * weights[4], "{weights:?}");
    }
}
