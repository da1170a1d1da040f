use serde::Serialize;
use sjoslag_game::Side;
use specta::Type;

use super::{Pieces, Terms};
use crate::play::GameEntry;
use crate::store::Settings;

/// A fleet that the player has just placed for somebody else to hunt.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Challenge {
    pub terms: Terms,
    pub code: String,
    pub fleet: Pieces,
}

impl Challenge {
    /// Nothing until the fleet is placed.
    pub(super) fn of(entry: &GameEntry, settings: &Settings) -> Option<Self> {
        let (code, fleet) = (entry.code_of(Side::First)?, Pieces::of(entry.game.fleet(Side::First)?));
        Some(Self { terms: Terms::of(entry, settings), code, fleet })
    }
}
