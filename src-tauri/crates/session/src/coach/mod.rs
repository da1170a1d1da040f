//! Hints, reviews and statistics. Hints and verdicts are given shots and answers only, never a fleet.

mod calendar;
mod chances;
mod hint;
mod lessons;
mod medal_case;
mod review;
mod statistics;

pub use calendar::{Calendar, CalendarDay};
pub use hint::Hint;
pub use lessons::Lessons;
pub use medal_case::MedalStanding;
pub(crate) use review::Reviewer;
pub use review::{Review, ReviewSummary, Step};
pub use statistics::{Standing, Statistics};
