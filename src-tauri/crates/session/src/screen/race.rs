use serde::Serialize;
use sjoslag_game::{Event, Game};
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

impl Race {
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
