use serde::Serialize;
use sjoslag_ai::Level;
use sjoslag_game::Side;
use specta::Type;
use strum::VariantArray;

use super::{Duels, LeavingCost, LetterKind, RivalScore, SeaChart, Terms};
use crate::household::{Household, Settings};
use crate::play::{ActiveGame, BySide, GameId, Mode, ScreenKind, Way};

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Menu {
    /// The game that "Start" would begin.
    pub terms: Terms,
    /// The game that was played last. It may be finished. A duel that is between letters is only among `duels`.
    pub last_game: Option<GameSummary>,
    /// The last played comes first.
    pub unfinished: Vec<GameSummary>,
    /// The first player's score against each level.
    pub level_scores: Vec<(Level, BySide<u32>)>,
    /// What "Start" would do to these players' unfinished game. They must then be asked first.
    pub cost_of_start: Option<LeavingCost>,
    pub voyage: SeaChart,
    pub duels: Duels,
    /// Those whom the first player has met on own boards.
    pub rivals: Vec<RivalScore>,
}

/// A game that can be opened.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    pub id: GameId,
    pub terms: Terms,
    pub stage: Stage,
    pub is_finished: bool,
    pub can_be_removed: bool,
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
    /// A duel's letter is to be sent, or waits for its reply.
    #[serde(rename_all = "camelCase")]
    Letter {
        letter: LetterKind,
        is_sent: bool,
    },
    /// A duel's invitation has come, and the player has yet to place a fleet.
    Invited,
    /// A duel's result has come, and is not yet seen.
    Watch,
    /// On own boards, the players have yet to say who starts.
    WhoStarts,
}

impl Menu {
    pub(crate) fn new(household: &Household) -> Self {
        let settings = &household.settings;
        let score = |level| settings.scoreboard.between(settings.seats_for(Mode::Computer { level }).both());
        let in_the_way = household.saved.unfinished_of(settings.seats()).next();
        let playable = household.saved.all().filter(|active| active.screen_kind() != ScreenKind::Letter);
        let games: Vec<_> = playable.map(|active| GameSummary::new(active, settings)).collect();
        Self {
            terms: Terms::for_next_game(settings),
            last_game: games.first().cloned(),
            unfinished: games.into_iter().filter(|game| !game.is_finished).collect(),
            level_scores: Level::VARIANTS.iter().map(|&level| (level, score(level).wins)).collect(),
            cost_of_start: in_the_way.map(|active| {
                if active.is_lost_by_starting_over() { LeavingCost::Loss } else { LeavingCost::Discard }
            }),
            voyage: SeaChart::new(household),
            duels: Duels::new(household),
            rivals: RivalScore::elsewhere(settings.roster.chosen().first, Way::OwnBoards, household),
        }
    }
}

impl GameSummary {
    pub(super) fn new(active: &ActiveGame, settings: &Settings) -> Self {
        let (game, viewer) = (active.game(), active.viewer());
        let letter = active.letter("").filter(|_| !active.is_finished() || !active.is_sent());
        let letter =
            letter.map(|it| Stage::Letter { letter: LetterKind::of(&it), is_sent: active.is_sent() });
        let stage = letter.unwrap_or_else(|| match (game.outcome(), game.turn()) {
            (Some(outcome), _) if outcome.gave_up => Stage::GivenUp { side: outcome.winner.other() },
            _ if game.hunted().is_some() => Stage::Hunt { shots: game.shots_fired(viewer) },
            (Some(outcome), _) => Stage::Won { side: outcome.winner },
            _ if active.is_watched() => Stage::Watch,
            (_, Some(side)) if !active.must_end_turn() => Stage::Turn { side },
            (_, Some(_)) => Stage::Turn { side: viewer },
            (_, None) if active.duel().is_some() && !active.entry().is_invitation() => Stage::Invited,
            (_, None) if game.must_place(viewer) => Stage::Placing { side: viewer },
            (_, None) => Stage::WhoStarts,
        });
        Self {
            id: active.entry().id,
            terms: Terms::new(active.entry(), settings),
            stage,
            is_finished: active.is_finished(),
            can_be_removed: active.can_be_removed(),
        }
    }
}
