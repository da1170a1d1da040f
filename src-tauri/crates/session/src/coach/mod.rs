//! Hints, reviews and statistics. Hints and verdicts are given shots and answers only, never a fleet.

mod chances;
mod hint;
mod lessons;
mod review;
mod statistics;

pub use hint::Hint;
pub use lessons::Lessons;
pub(crate) use review::Reviewer;
pub use review::{Review, ReviewSummary, Step};
pub use statistics::{Standing, Statistics};
