//! What finished games add up to: scores, totals, bests, medals, streaks and Admiral's memory.

mod baseline;
mod calendar;
mod day_results;
mod habits;
mod last_fleets;
mod level_stats;
mod medal_progress;
mod medals;
mod met;
mod scoreboard;
mod sums;

pub(crate) use baseline::Baseline;
pub use calendar::{Calendar, CalendarDay, SeaRules};
pub use day_results::DayResult;
pub(crate) use day_results::DayResults;
pub(crate) use habits::{BoardHabits, remembers, seen_of};
use last_fleets::LastFleets;
pub(crate) use level_stats::LevelStats;
pub use level_stats::PersonalBest;
use level_stats::winning_shots;
pub use medal_progress::MedalProgress;
pub use medals::Medal;
pub(crate) use medals::Medals;
pub(crate) use met::Met;
pub(crate) use scoreboard::{Score, Scoreboard};
pub(crate) use sums::{Career, Totals};
