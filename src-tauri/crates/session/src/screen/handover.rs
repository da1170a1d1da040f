use serde::Serialize;
use sjoslag_game::Side;
use specta::Type;

use crate::play::ActiveGame;
use crate::records::Terms;

/// It has no board.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Handover {
    pub terms: Terms,
    pub to: Side,
    pub is_to_place: bool,
}

impl Handover {
    pub(super) fn of(active: &ActiveGame) -> Self {
        let to = active.viewer();
        Self { terms: Terms::of(active.entry()), to, is_to_place: active.game().fleet(to).is_none() }
    }
}
