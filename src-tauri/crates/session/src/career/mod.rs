//! What finished games add up to: scores, totals, bests, medals, streaks and Admiral's memory.

mod best;
mod calendar;
mod counted;
mod day_results;
mod habits;
mod history;
mod last_fleet;
mod medal_progress;
mod medals;
mod scoreboard;
mod totals;

pub use best::PersonalBest;
pub use calendar::{Calendar, CalendarDay};
pub(crate) use counted::CountedGames;
pub use day_results::DayResult;
pub(crate) use day_results::DayResults;
pub(crate) use habits::{Habits, known_to_opponent};
pub(crate) use history::History;
pub(crate) use last_fleet::last_fleet;
pub use medal_progress::MedalProgress;
pub use medals::Medal;
pub(crate) use medals::Medals;
pub(crate) use scoreboard::{Score, Scoreboard};
pub(crate) use totals::{Career, LevelStats, Totals, winning_shots};
