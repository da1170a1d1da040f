//! Version 2 of each file. Frozen: a change of format goes into a later version.

mod game;
mod habits;
mod history;
mod settings;

pub use game::{Action, Entry, Game, GameFile};
pub use habits::{Encounter, Habits, HabitsFile};
pub use history::{History, HistoryFile, Pairing, Totals};
pub use settings::SettingsFile;

/// The ids of the two players who get the data of version 1. The guest's is 0.
pub const PLAYER_ONE: u32 = 1;
pub const PLAYER_TWO: u32 = 2;
