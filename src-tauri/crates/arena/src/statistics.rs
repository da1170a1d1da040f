use std::collections::BTreeMap;
use std::fmt;
use std::ops::AddAssign;
use std::time::Duration;

use serde::Serialize;

/// Running sums, from which a [`Mean`] follows.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sample {
    count: u32,
    sum: f64,
    squares: f64,
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Mean {
    pub games: u32,
    pub mean: f64,
    pub standard_error: f64,
}

impl Sample {
    pub fn add(&mut self, value: f64) {
        *self += Self { count: 1, sum: value, squares: value * value };
    }

    pub fn mean(&self) -> Mean {
        let count = f64::from(self.count.max(1));
        let variance = (self.squares - self.sum * self.sum / count).max(0.0) / (count - 1.0).max(1.0);
        Mean { games: self.count, mean: self.sum / count, standard_error: (variance / count).sqrt() }
    }
}

impl AddAssign for Sample {
    fn add_assign(&mut self, other: Self) {
        *self = Self {
            count: self.count + other.count,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        };
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} ± {:.2}", self.mean, self.standard_error)
    }
}

/// How often each value occurred.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Histogram(pub BTreeMap<u64, u64>);

impl Histogram {
    pub fn add(&mut self, value: u64) {
        *self.0.entry(value).or_default() += 1;
    }

    /// Adds nanoseconds to three significant digits, which keeps the histogram small.
    pub fn add_time(&mut self, time: Duration) {
        let nanoseconds = time.as_nanos() as u64;
        let unit = 10u64.pow(nanoseconds.max(100).ilog10() - 2);
        self.add(nanoseconds.div_ceil(unit) * unit);
    }

    pub fn quantile(&self, share: f64) -> u64 {
        let mut left = (self.0.values().sum::<u64>() as f64 * share).ceil() as u64;
        let reached = self.0.iter().find(|&(_, &count)| {
            left = left.saturating_sub(count);
            left == 0
        });
        reached.map_or(0, |(&value, _)| value)
    }
}

impl AddAssign for Histogram {
    fn add_assign(&mut self, other: Self) {
        other.0.into_iter().for_each(|(value, count)| *self.0.entry(value).or_default() += count);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_sample_by_hand() {
        let (mut sample, mut histogram) = (Sample::default(), Histogram::default());
        for value in [2u8, 4, 4, 4, 5, 5, 7, 9] {
            sample.add(value.into());
            histogram.add(value.into());
        }
        assert_eq!(sample.mean().to_string(), "5.00 ± 0.76");
        assert_eq!([0.5, 0.8, 1.0].map(|share| histogram.quantile(share)), [4, 7, 9]);
    }
}
