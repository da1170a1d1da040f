//! What a player sees, may do, and keeps. An [`Action`] goes in, the referee rules on it, the
//! game is saved, and the next [`View`] comes out.
//!
//! ```
//! use sjoslag_session::{Action, App, Folder, Screen};
//!
//! let folder = tempfile::tempdir()?;
//! let app = App::open(Folder::new(folder.path()), 7, "en-GB");
//! let mut view = app.bootstrap();
//! for action in [Action::Start { discard: false }, Action::Random, Action::Ready] {
//!     view = app.act(view.revision, action)?;
//! }
//! assert!(matches!(view.screen, Screen::Battle(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each folder may import only those after it: app, screen, coach, store, career, options, players, play.
// `tests/layers.rs` holds them to that, and to importing nothing through the re-exports here.
mod app;
mod career;
mod coach;
mod options;
mod play;
mod players;
mod screen;
mod store;

pub use app::{Action, App, Change, HuntRequest, ImportPreview, Limits, Refusal};
pub use career::{Calendar, CalendarDay, DayResult, Medal, MedalProgress, PersonalBest};
pub use coach::{Hint, Lessons, Review, ReviewSummary, Step};
pub use options::{Language, LanguageName, Letters, Opponent, Options, OwnRules, Pace, Theme};
pub use play::{BySide, Held, Hunt, Mode, Piece, PlayerId, Seat, Spot};
pub use players::{Colour, Emblem, Look, Profile, SideName};
pub use screen::*;
pub use store::{BadExport, Damage, ExportSummary, Folder, Notice, Storage, StorageError};
pub use {
    sjoslag_ai::Level, sjoslag_game::HeadStart, sjoslag_game::Side, sjoslag_hunt::BadCode, sjoslag_hunt::Day,
    sjoslag_rules::Preset, sjoslag_rules::Setup,
};
