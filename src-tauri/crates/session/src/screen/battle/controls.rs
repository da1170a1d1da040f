use serde::Serialize;
use specta::Type;

use crate::household::Settings;
use crate::play::ActiveGame;

/// What may be done in a battle, beside tapping its targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct BattleControls {
    pub hint: Control,
    pub sonar: Control,
    pub end_turn: Control,
    pub take_back: Control,
    /// A duel is watched, so the pace is the viewer's.
    pub is_watched: bool,
    /// A tap only aims, and "Fire" fires.
    pub must_aim: bool,
    /// Every shot of the turn is aimed.
    pub can_fire: bool,
    pub cost_of_giving_up: LeavingCost,
    /// Either player may be the one to give up, so they must be asked who.
    pub asks_who_gives_up: bool,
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
pub enum LeavingCost {
    /// It is thrown away, and counts for nobody.
    Discard,
    Loss,
    /// The other side wins, but with a guest nothing is counted.
    UncountedLoss,
    /// The hunt ends with no result in shots, and its fleet is shown.
    Hunt,
    /// The try ends with no star.
    Voyage,
    /// The other side wins, and no fleet is shown.
    OwnBoards,
}

impl BattleControls {
    pub(super) fn new(active: &ActiveGame, settings: &Settings) -> Self {
        let (game, seats, viewer) = (active.game(), active.seats(), active.viewer());
        let has_turn = game.turn() == Some(viewer);
        let has_sonar = active.orders().is_some_and(|orders| orders.sonars > 0);
        Self {
            hint: Control::new(active.allows_odds() || game.chart(viewer).has_counts(), has_turn),
            sonar: Control::new(has_sonar, has_turn && active.sonars_left() > 0),
            end_turn: Control::new(seats.pass_device(), active.must_end_turn()),
            take_back: Control::new(active.is_on_own_boards(), active.can_take_back()),
            is_watched: active.is_watched(),
            must_aim: settings.options.confirm_shots
                || game.rules().setup().salvo
                || active.is_on_own_boards(),
            can_fire: has_turn && active.aimed().len() == game.volley_size(viewer),
            cost_of_giving_up: match active.has_begun() {
                false => LeavingCost::Discard,
                true if active.orders().is_some() => LeavingCost::Voyage,
                true if active.is_on_own_boards() => LeavingCost::OwnBoards,
                true if seats.is_hunt() => LeavingCost::Hunt,
                true if settings.roster.counts(seats) => LeavingCost::Loss,
                true => LeavingCost::UncountedLoss,
            },
            asks_who_gives_up: active.can_either_give_up() && active.has_begun(),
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
