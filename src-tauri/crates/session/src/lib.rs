//! What a player sees, may do, and keeps. A command goes in, the referee rules on it, the game is saved, and
//! the next [`View`] comes out. `app/commands.rs` lists the commands, and [`App`] has a method for each.

// Each folder may import only those after it: app, screen, coach, store, career, options, players, play,
// refusal. `tests/layers.rs` holds them to that, and to importing nothing through the re-exports here.
mod app;
mod career;
mod coach;
mod options;
mod play;
mod players;
mod refusal;
mod screen;
mod store;

pub use app::*;
pub use career::{Calendar, CalendarDay, DayResult, Medal, MedalProgress, PersonalBest};
pub use coach::{Hint, Lessons, Review, ReviewSummary, Step};
pub use options::{Language, Letters, Opponent, Options, OwnRules, Pace, RuleEdit, Setting, Theme};
pub use play::{BySide, Held, Hunt, Piece, PlayerId, Seat, Spot};
pub use players::{Colour, Emblem, Look, Profile, SideName};
pub use refusal::{BadExport, Refusal, StorageError};
pub use screen::*;
pub use store::{Damage, ExportSummary, Folder, Notice, Storage};
