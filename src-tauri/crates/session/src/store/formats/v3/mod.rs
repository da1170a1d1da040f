//! Version 3 of each file that has one. Frozen: a change of format goes into a later version.

mod game;
mod history;
mod settings;

pub use game::{Action, Entry, Game, GameFile, Hunt, Record, Sea};
pub use history::{DayResult, History, HistoryFile, Honours, Medal, Preset};
pub use settings::{Colour, Emblem, HeadStart, Options, Player, Rival, Score, SettingsFile};
