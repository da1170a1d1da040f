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

mod action;
mod app;
mod coaching;
mod disk;
mod draft;
mod history;
mod keep;
mod options;
mod scoreboard;
mod screen;
mod session;
mod sitting;
mod statistics;

pub use action::{Action, Refusal};
pub use app::App;
pub use coaching::{Hint, Review, ReviewSummary, Step};
pub use disk::{Damage, Folder, Notice, Storage};
pub use options::{Language, Letters, Limits, Opponent, Options, OwnRules, Pace, Theme};
pub use screen::*;
pub use sitting::Mode;
pub use statistics::Statistics;
pub use {sjoslag_ai::Level, sjoslag_game::Side, sjoslag_rules::Preset, sjoslag_rules::Setup};
