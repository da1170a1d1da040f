use serde::Serialize;
use sjoslag_game::Side;
use sjoslag_rules::Cell;
use specta::Type;

use super::Terms;
use crate::household::Settings;
use crate::play::{ActiveGame, Held, Piece, Spot};

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Placing {
    pub terms: Terms,
    pub viewer: Side,
    pub pieces: Vec<Piece>,
    /// The piece that is lifted.
    pub held: Option<Held>,
    /// The piece that a tap puts down: the lifted one, or else the next in the list.
    pub in_hand: Option<Piece>,
    /// For each cell, row by row, where a tap would put the piece in hand.
    pub spots: Vec<Spot>,
    /// Row by row.
    pub cells: Vec<PlacingCell>,
    pub missing: Missing,
    pub is_ready: bool,
    pub can_undo: bool,
    pub can_use_last_fleet: bool,
}

/// What lies on a cell, and what a finger does there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PlacingCell {
    pub grip: Option<Grip>,
    pub tap: Option<Tap>,
    /// A slide from here drags the piece that lies here. Otherwise it aims the piece in hand, once held.
    pub can_drag: bool,
}

/// A piece, by its number, and one of its cells, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Grip {
    pub piece: u8,
    pub grip: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Tap {
    Put,
    Lift,
    Turn,
}

/// How many pieces are still to be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Missing {
    pub ships: u32,
    pub mines: u32,
}

impl Placing {
    pub(super) fn new(active: &ActiveGame, settings: &Settings, can_use_last_fleet: bool) -> Self {
        let (draft, rules) = (active.draft(), active.game().rules());
        let (pieces, held) = (draft.pieces(rules), draft.held());
        let in_hand = draft.in_hand().map(|held| pieces[usize::from(held.piece)]);
        let cells = rules.board().iter().map(|cell| PlacingCell::new(Grip::at(cell, &pieces), held, in_hand));
        let missing = |is_mine| {
            pieces.iter().filter(|piece| piece.place.is_none() && piece.class.is_none() == is_mine).count()
                as u32
        };
        Self {
            terms: Terms::new(active.entry(), settings),
            viewer: active.viewer(),
            held,
            in_hand,
            spots: draft.spots(rules),
            cells: cells.collect(),
            missing: Missing { ships: missing(false), mines: missing(true) },
            is_ready: draft.is_complete(),
            can_undo: draft.can_undo(),
            can_use_last_fleet,
            pieces,
        }
    }
}

impl PlacingCell {
    fn new(grip: Option<Grip>, held: Option<Held>, in_hand: Option<Piece>) -> Self {
        let tap = match (grip, in_hand) {
            (Some(grip), _) if held.is_none_or(|held| held.piece != grip.piece) => Some(Tap::Lift),
            // A piece of one cell has no direction, so a tap puts it down again.
            (Some(_), Some(piece)) if piece.length > 1 => Some(Tap::Turn),
            (_, piece) => piece.map(|_| Tap::Put),
        };
        let is_lifted_from_list = held.is_some() && in_hand.is_some_and(|piece| piece.place.is_none());
        Self { grip, tap, can_drag: grip.is_some() && !is_lifted_from_list }
    }
}

impl Grip {
    fn at(cell: Cell, pieces: &[Piece]) -> Option<Self> {
        pieces.iter().zip(0..).find_map(|(candidate, piece)| {
            let grip = candidate.place?.cells().position(|covered| covered == cell)?;
            Some(Self { piece, grip: grip as u8 })
        })
    }
}
