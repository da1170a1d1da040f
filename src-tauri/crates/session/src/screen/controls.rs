use serde::Serialize;
use specta::Type;

use crate::play::ActiveGame;
use crate::records::Options;

/// What may be done in a battle, beside tapping its targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct BattleControls {
    pub hint: Control,
    pub end_turn: Control,
    /// A tap only aims, and "Fire" fires.
    pub must_aim: bool,
    /// Every shot of the turn is aimed.
    pub can_fire: bool,
    pub cost_of_giving_up: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Control {
    /// It has no use in this game.
    Hidden,
    Disabled,
    Enabled,
}

/// What leaving an unfinished game does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Cost {
    /// It is thrown away, and counts for nobody.
    Discard,
    Loss,
}

impl BattleControls {
    pub(super) fn of(active: &ActiveGame, options: &Options) -> Self {
        let (game, seats, viewer) = (active.game(), active.seats(), active.viewer());
        let has_turn = game.turn() == Some(viewer);
        Self {
            hint: Control::new(seats.allow_hints(), has_turn),
            end_turn: Control::new(seats.pass_device(), active.must_end_turn()),
            must_aim: options.confirm_shots || game.rules().setup().salvo,
            can_fire: has_turn && active.aimed().len() == game.volley_size(viewer),
            cost_of_giving_up: if active.has_begun() { Cost::Loss } else { Cost::Discard },
        }
    }
}

impl Control {
    fn new(is_shown: bool, is_enabled: bool) -> Self {
        match (is_shown, is_enabled) {
            (false, _) => Self::Hidden,
            (true, false) => Self::Disabled,
            (true, true) => Self::Enabled,
        }
    }
}
