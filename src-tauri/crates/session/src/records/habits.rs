use sjoslag_ai::{Encounter, Memory};

use super::{Counted, History};
use crate::play::{GameEntry, Matchup};

/// What Admiral has seen of the player, in games against any level.
#[derive(Clone, Default)]
pub(crate) struct Habits {
    pub games: Memory,
    pub counted: Counted,
}

impl Habits {
    /// Remembers a finished game against the computer, once. True if it was new.
    pub fn add(&mut self, entry: &GameEntry, history: &History) -> bool {
        let seen = seen_in(entry).filter(|_| self.counted.admit_beside(&history.counted, entry.id));
        seen.map(|seen| self.games.remember(seen)).is_some()
    }
}

/// What the computer saw in a finished game. Nothing if it did not take part.
fn seen_in(entry: &GameEntry) -> Option<Encounter> {
    let Matchup::AgainstComputer { player, .. } = entry.seats.matchup() else { return None };
    let incoming = entry.game.chart(player).shots().iter().map(|shot| shot.cell);
    Some(Encounter::new(entry.game.chart(player.other()), entry.game.fleet(player)?.ships(), incoming))
}
