//! What a player sees, may do, and keeps. A command goes in, the referee rules on it, the game is saved, and
//! the next [`View`] comes out. `app/commands.rs` lists the commands, and [`App`] has a method for each.
//!
//! ```
//! use sjoslag_hunt::Day;
//! use sjoslag_session::{Action, App, Go, Place, Refusal, View};
//!
//! fn into_battle(app: &App, today: Day) -> Result<View, Refusal> {
//!     let menu = app.open()?;
//!     let placing = app.act(menu.revision, today, Action::Go(Go::Start { discard: false }))?;
//!     let placed = app.act(placing.revision, today, Action::Place(Place::Random))?;
//!     app.act(placed.revision, today, Action::Place(Place::Ready))
//! }
//! ```

// Each folder may import only those after it: app, screen, coach, store, household, career, options,
// players, play, refusal. `tests/session/layers.rs` checks that.
mod app;
mod career;
mod coach;
mod household;
mod options;
mod play;
mod players;
mod refusal;
mod screen;
mod store;

pub use app::*;
pub use career::{Calendar, CalendarDay, DayResult, Medal, MedalProgress, PersonalBest, SeaRules};
pub use coach::{Hint, Lessons, Review, ReviewSummary, Salvo, Step};
pub use household::{Arrival, Fate};
pub use options::{Language, Letters, Opponent, Options, OwnRules, Pace, RuleEdit, Setting, Theme};
pub use play::{BySide, GameId, Held, Hunt, Piece, PlayerId, Rival, Seat, Spot, Way};
pub use players::{Colour, Emblem, Look, Profile, SideName};
pub use refusal::{BadExport, Refusal, StorageError};
pub use screen::*;
pub use store::{Entries, GameList, ImportPreview, Notice, Storage, unless_missing};
