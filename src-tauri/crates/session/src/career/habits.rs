//! Where a player hides and fires: what their own maps show, and what an opponent has seen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sjoslag_ai::{Encounter, Level};
use sjoslag_game::{Game, Side};
use sjoslag_rules::{Cell, MAX_SIZE, MIN_SIZE};

use crate::play::{GameEntry, Seat};

/// For each cell of one board, in how many games against the computer it had a ship, or an early shot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BoardHabits {
    pub size: u8,
    pub games: u32,
    pub hiding: BTreeMap<Cell, u32>,
    pub first_shots: BTreeMap<Cell, u32>,
}

impl BoardHabits {
    /// How many shots of each game count as first ones.
    pub const FIRST_SHOTS: usize = 10;

    pub(super) fn from_game(game: &Game, side: Side) -> Self {
        let ships = game.fleet(side).into_iter().flat_map(|fleet| fleet.layout().hulls().iter());
        let shots = game.chart(side).shots().iter().take(Self::FIRST_SHOTS);
        Self {
            size: game.rules().size(),
            games: 1,
            hiding: ships.map(|cell| (cell, 1)).collect(),
            first_shots: shots.map(|shot| (shot.cell, 1)).collect(),
        }
    }

    pub(super) fn add_to(self, boards: &mut Vec<Self>) {
        let Some(at) = boards.iter().position(|board| board.size == self.size) else {
            return boards.push(self);
        };
        let mut board = boards.remove(at);
        board.games = board.games.saturating_add(self.games);
        for (counts, more) in [(&mut board.hiding, self.hiding), (&mut board.first_shots, self.first_shots)] {
            for (cell, more) in more {
                counts.entry(cell).and_modify(|count| *count = count.saturating_add(more)).or_insert(more);
            }
        }
        boards.push(board);
    }

    pub(super) fn is_sound(&self) -> bool {
        (MIN_SIZE..=MAX_SIZE).contains(&self.size) && self.games > 0
    }
}

/// What the opponent saw of the person on `side` in a finished game.
pub(crate) fn seen_of(GameEntry { game, .. }: &GameEntry, side: Side) -> Option<Encounter> {
    let incoming = game.chart(side).shots().iter().map(|shot| shot.cell);
    Some(Encounter::new(game.chart(side.other()), game.fleet(side)?.ships(), incoming))
}

/// Of the computer's levels only Admiral remembers, and it sees the games against all of them.
pub(crate) fn remembers(opponent: Seat) -> bool {
    matches!(opponent, Seat::Person { .. } | Seat::Computer { level: Level::Admiral })
}
