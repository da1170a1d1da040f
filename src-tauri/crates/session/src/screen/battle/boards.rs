use serde::Serialize;
use sjoslag_game::Side;
use specta::Type;

use crate::play::Seats;

/// Whose board is whose. A board goes by the side that owns its waters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Boards {
    /// The board that stands first.
    pub home: Side,
    /// The board that is called "Your fleet". Any other is "Opponent's waters".
    pub own: Option<Side>,
    pub captions: Captions,
    /// Each player has a half of the screen, with the board that they fire at.
    pub are_halves: bool,
}

/// What is written over the boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Captions {
    /// "Your fleet" and "Opponent's waters".
    Roles,
    /// Who fires at each.
    Shooters,
    /// Who owns each.
    Owners,
}

impl Boards {
    pub(super) fn in_battle(seats: Seats, viewer: Side) -> Self {
        if seats.share_screen() {
            // Each board keeps its place, whoever is to fire.
            Self { home: Side::First, own: None, captions: Captions::Shooters, are_halves: true }
        } else {
            Self { home: viewer, own: Some(viewer), captions: Captions::Roles, are_halves: false }
        }
    }

    /// The boards stay where they stood at the `viewer`'s last turn.
    pub(crate) fn after_battle(seats: Seats, viewer: Side) -> Self {
        let boards = Self::in_battle(seats, viewer);
        let captions = if seats.share_device() { Captions::Owners } else { Captions::Roles };
        Self { own: Some(boards.home), captions, are_halves: false, ..boards }
    }
}
