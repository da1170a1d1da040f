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

mod app;
mod coach;
mod play;
mod records;
mod screen;
mod store;

pub use app::App;
pub use app::action::{Action, Refusal};
pub use coach::review::{Hint, Review, ReviewSummary, Step};
pub use coach::statistics::Statistics;
pub use play::active_game::Mode;
pub use records::options::{Language, Letters, Limits, Opponent, Options, OwnRules, Pace, Theme};
pub use screen::*;
pub use store::disk::{Damage, Notice};
pub use store::storage::{Folder, Storage};
pub use {sjoslag_ai::Level, sjoslag_game::Side, sjoslag_rules::Preset, sjoslag_rules::Setup};
