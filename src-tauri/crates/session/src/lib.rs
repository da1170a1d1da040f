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

// Each folder may import only those after it: app, screen, coach, store, records, play.
// `tests/layers.rs` holds them to that, and to importing nothing through the re-exports here.
mod app;
mod coach;
mod play;
mod records;
mod screen;
mod store;

pub use app::{Action, App, Change, HuntRequest, ImportPreview, Refusal};
pub use coach::{
    Calendar, CalendarDay, Hint, Lessons, MedalStanding, Review, ReviewSummary, Standing, Statistics, Step,
};
pub use play::{BySide, Held, Hunt, Mode, Piece, PlayerId, Seat, Spot};
pub use records::{
    Colour, DayResult, Emblem, Holdings, Language, LanguageName, Letters, Limits, Look, Medal, Opponent,
    Options, OwnRules, Pace, PersonalBest, Profile, SideName, Terms, Theme,
};
pub use screen::*;
pub use store::{BadExport, Damage, Folder, Notice, Obstacle, Storage};
pub use {
    sjoslag_ai::Level, sjoslag_game::HeadStart, sjoslag_game::Side, sjoslag_hunt::BadCode, sjoslag_hunt::Day,
    sjoslag_rules::Preset, sjoslag_rules::Setup,
};
