//! The games in hand: who sits where, placing, aiming, and who holds the device.

mod active_game;
mod aims;
mod by_side;
mod draft;
mod duel;
mod entry;
mod holder;
mod hunt;
mod ids;
mod leg;
mod piece;
mod saved_games;
mod seats;

pub(crate) use active_game::{ActiveGame, NewGame, Progress, ScreenKind, Turn};
pub use by_side::BySide;
pub(crate) use draft::Draft;
pub(crate) use duel::Duel;
pub(crate) use entry::GameEntry;
pub(crate) use hunt::FleetName;
pub use hunt::Hunt;
pub use ids::{GameId, PlayerId};
pub(crate) use ids::{MAX_ID, draw_id, fingerprint};
pub(crate) use leg::Leg;
pub use piece::{Held, Piece, Spot};
pub(crate) use saved_games::SavedGames;
pub(crate) use seats::{Mode, Seats};
pub use seats::{Rival, Seat, Way};
