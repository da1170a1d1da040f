use serde::Serialize;
use sjoslag_game::Side;
use specta::Type;

use super::{ShownFleet, Terms};
use crate::household::Settings;
use crate::play::GameEntry;

/// A fleet that the player has just placed for somebody else to hunt.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Challenge {
    pub terms: Terms,
    pub code: String,
    pub fleet: ShownFleet,
}

impl Challenge {
    /// Nothing until the fleet is placed.
    pub(super) fn new(entry: &GameEntry, settings: &Settings) -> Option<Self> {
        let (code, fleet) = (entry.code_of(Side::First)?, ShownFleet::new(entry, Side::First));
        Some(Self { terms: Terms::new(entry, settings), code, fleet })
    }
}
