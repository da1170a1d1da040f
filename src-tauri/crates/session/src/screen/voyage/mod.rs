//! What the screens tell of the voyage.

mod aids;
mod outcome;
mod sea_chart;
mod terms;

pub use aids::Aids;
pub use outcome::VoyageOutcome;
pub use sea_chart::{Landmark, SeaChart, Stop};
pub use terms::VoyageTerms;
