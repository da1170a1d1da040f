use serde::Serialize;
use sjoslag_game::{Event, Game, Outcome};
use specta::Type;

use crate::play::BySide;

/// How the two sides' hits grew.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Race {
    /// Each side's hits so far: at the start, and after every volley.
    pub hits: Vec<BySide<u32>>,
    pub hits_to_win: u32,
}

/// How far the loser came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Margin {
    GaveUp,
    /// The loser hit nothing.
    Unscathed,
    /// The loser lacked only so many hits: one, or at most a third.
    Close {
        hits: u32,
    },
    /// The loser had `hits` of `all`.
    Wide {
        hits: u32,
        all: u32,
    },
}

impl Race {
    pub(super) fn margin(&self, outcome: Outcome) -> Margin {
        let all = self.hits_to_win;
        match self.hits.last().map_or(0, |hits| hits[outcome.winner.other()]) {
            _ if outcome.gave_up => Margin::GaveUp,
            0 => Margin::Unscathed,
            hits if all - hits <= (all / 3).max(1) => Margin::Close { hits: all - hits },
            hits => Margin::Wide { hits, all },
        }
    }

    pub(super) fn new(game: &Game) -> Self {
        let mut so_far = BySide::default();
        let mut hits = vec![so_far];
        for event in game.events() {
            if let Event::Fired(by, shots) = event {
                so_far[*by] += shots.iter().filter(|shot| shot.answer.struck_ship()).count() as u32;
                hits.push(so_far);
            }
        }
        Self { hits, hits_to_win: game.rules().lengths().iter().map(|&length| u32::from(length)).sum() }
    }
}
