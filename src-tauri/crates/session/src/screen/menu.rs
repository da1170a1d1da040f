use serde::Serialize;
use sjoslag_ai::Level;
use sjoslag_game::Side;
use specta::Type;
use strum::VariantArray;

use super::{LeavingCost, SeaChart, Terms};
use crate::household::{Household, Settings};
use crate::play::{ActiveGame, BySide, GameId, Mode, ScreenKind};

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Menu {
    /// The game that "Start" would begin.
    pub terms: Terms,
    /// The game that was played last. It may be finished.
    pub last_game: Option<GameSummary>,
    /// The last played comes first.
    pub unfinished: Vec<GameSummary>,
    /// The first player's score against each level.
    pub level_scores: Vec<(Level, BySide<u32>)>,
    /// What "Start" would do to these players' unfinished game. They must then be asked first.
    pub cost_of_start: Option<LeavingCost>,
    pub voyage: SeaChart,
}

/// A game that can be opened.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    pub id: GameId,
    pub terms: Terms,
    pub stage: Stage,
    pub is_finished: bool,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Stage {
    Placing {
        side: Side,
    },
    /// A turn lasts until "End turn".
    Turn {
        side: Side,
    },
    Won {
        side: Side,
    },
    /// A hunt, whether or not it is finished.
    Hunt {
        shots: u32,
    },
    /// By `side`.
    GivenUp {
        side: Side,
    },
    /// A challenge's fleet is placed, and its code is there to be sent.
    Code,
}

impl Menu {
    pub(crate) fn new(household: &Household) -> Self {
        let settings = &household.settings;
        let score = |level| settings.scoreboard.between(settings.seats_for(Mode::Computer { level }).both());
        let in_the_way = household.saved.unfinished_of(settings.seats()).next();
        Self {
            terms: Terms::for_next_game(settings),
            last_game: household.saved.last().map(|active| GameSummary::new(active, settings)),
            unfinished: household
                .saved
                .unfinished()
                .map(|active| GameSummary::new(active, settings))
                .collect(),
            level_scores: Level::VARIANTS.iter().map(|&level| (level, score(level).wins)).collect(),
            cost_of_start: in_the_way.map(|active| {
                if active.is_lost_by_starting_over() { LeavingCost::Loss } else { LeavingCost::Discard }
            }),
            voyage: SeaChart::new(household),
        }
    }
}

impl GameSummary {
    fn new(active: &ActiveGame, settings: &Settings) -> Self {
        let (game, viewer) = (active.game(), active.viewer());
        let stage = match (game.outcome(), game.turn()) {
            _ if active.screen_kind() == ScreenKind::Challenge => Stage::Code,
            (Some(outcome), _) if outcome.gave_up => Stage::GivenUp { side: outcome.winner.other() },
            _ if game.hunted().is_some() => Stage::Hunt { shots: game.shots_fired(viewer) },
            (Some(outcome), _) => Stage::Won { side: outcome.winner },
            (_, Some(side)) if !active.must_end_turn() => Stage::Turn { side },
            (_, Some(_)) => Stage::Turn { side: viewer },
            (_, None) => Stage::Placing { side: viewer },
        };
        Self {
            id: active.entry().id,
            terms: Terms::new(active.entry(), settings),
            stage,
            is_finished: active.is_finished(),
        }
    }
}
