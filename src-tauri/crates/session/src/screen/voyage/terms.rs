use serde::Serialize;
use sjoslag_game::Side;
use sjoslag_voyage::{Goal, Guide, Orders, VOYAGE};
use specta::Type;

use crate::play::GameEntry;

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct VoyageTerms {
    /// A try that was imported from a newer release may be of a battle that this one has no words for.
    pub id: String,
    /// A puzzle has none.
    pub number: Option<u32>,
    pub goal: Goal,
    pub guide: Option<Guide>,
    pub sonars: u8,
    pub has_counts: bool,
}

impl VoyageTerms {
    pub(crate) fn new(entry: &GameEntry) -> Option<Self> {
        let Orders { battle: id, sonars, guide, goal, .. } = entry.voyage.clone()?.orders;
        let has_counts = entry.game.chart(Side::First).has_counts();
        Some(Self { number: VOYAGE.number_of(&id), id, goal, guide, sonars, has_counts })
    }
}
