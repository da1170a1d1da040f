//! Hints, reviews and statistics. Hints and reviews are given shots and answers only, never a fleet.

mod chances;
mod hint;
mod review;
mod statistics;

pub use hint::Hint;
pub(crate) use review::Reviewer;
pub use review::{Review, ReviewSummary, Step};
pub use statistics::{Standing, Statistics};
