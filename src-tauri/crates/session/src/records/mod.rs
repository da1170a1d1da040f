//! What lasts beyond one game: options, scores, history and habits. Plain values and their sums.

mod archive;
mod best;
mod checked_options;
mod counted;
mod habits;
mod history;
mod language;
mod last_fleet;
mod limits;
mod name;
mod options;
mod scoreboard;
mod settings;
mod terms;

pub(crate) use archive::Archive;
pub use archive::Holdings;
pub use best::PersonalBest;
pub(crate) use checked_options::{CheckedOptions, OptionsError};
pub(crate) use counted::Counted;
pub(crate) use habits::Habits;
pub(crate) use history::{History, Pairing, Totals, winning_shots};
pub use language::{Language, LanguageName};
pub(crate) use last_fleet::last_fleet;
pub use limits::Limits;
pub(crate) use name::tidy_name;
pub use options::{Letters, Opponent, Options, OwnRules, Pace, Theme};
pub(crate) use scoreboard::Scoreboard;
pub(crate) use settings::Settings;
pub use terms::{SideName, Terms};
