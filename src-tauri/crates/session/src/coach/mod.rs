//! Hints, reviews, and what Admiral has learned. Hints and verdicts are given shots and answers, never a fleet.

mod chances;
mod hint;
mod lessons;
mod review;

pub(crate) use chances::by_rows;
pub use hint::Hint;
pub use lessons::Lessons;
pub(crate) use review::Reviewer;
pub use review::{Review, ReviewSummary, Salvo, Step};
