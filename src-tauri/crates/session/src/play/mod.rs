//! The game in hand: who sits where, placing, aiming, and who holds the device.

mod active_game;
mod aims;
mod by_side;
mod draft;
mod entry;
mod holder;
mod hunt;
mod piece;
mod player_id;
mod seats;

pub(crate) use active_game::{ActiveGame, NewGame, Progress, ScreenKind, Turn};
pub use by_side::BySide;
pub(crate) use draft::Draft;
pub(crate) use entry::GameEntry;
pub use hunt::Hunt;
pub use piece::{Held, Piece, Spot};
pub use player_id::PlayerId;
pub use seats::Seat;
pub(crate) use seats::{Mode, Seats};
