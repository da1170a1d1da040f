use serde::{Deserialize, Serialize};
use sjoslag_ai::{Encounter, Memory};

use super::counted::Counted;
use crate::play::{GameEntry, Matchup};

/// What Admiral has seen of the player, in games against any level.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Habits {
    pub games: Memory,
    counted: Counted,
}

impl Habits {
    /// What the computer saw in a finished game. Nothing if it did not take part.
    pub fn seen_in(entry: &GameEntry) -> Option<Encounter> {
        let Matchup::AgainstComputer { player, .. } = entry.seats.matchup() else { return None };
        let incoming = entry.game.chart(player).shots().iter().map(|shot| shot.cell);
        Some(Encounter::new(entry.game.chart(player.other()), entry.game.fleet(player)?.ships(), incoming))
    }

    /// Remembers a game, once. True if it was new.
    pub fn add(&mut self, game: u32, seen: Encounter) -> bool {
        let is_new = self.counted.admit(game);
        if is_new {
            self.games.remember(seen);
        }
        is_new
    }
}
