use std::collections::BTreeMap;

use sjoslag_ai::{Encounter, Memory};

use super::{Counted, History};
use crate::play::{GameEntry, PlayerId};

/// What Admiral has seen of each player, in games against any level.
#[derive(Clone, Default)]
pub(crate) struct Habits {
    pub memories: BTreeMap<PlayerId, Memory>,
    pub counted: Counted,
}

impl Habits {
    /// Remembers a finished game against the computer, once. True if it was new.
    pub fn add(&mut self, entry: &GameEntry, history: &History) -> bool {
        let seen = seen_in(entry).filter(|_| self.counted.admit_beside(&history.counted, entry.id));
        seen.map(|(player, seen)| self.memories.entry(player).or_default().remember(seen)).is_some()
    }
}

/// What the computer saw in a finished game, and of whom. Nothing if it did not take part.
fn seen_in(entry: &GameEntry) -> Option<(PlayerId, Encounter)> {
    let (side, game) = (entry.seats.only_person()?, &entry.game);
    let incoming = game.chart(side).shots().iter().map(|shot| shot.cell);
    Some((
        entry.seats.player(side)?,
        Encounter::new(game.chart(side.other()), game.fleet(side)?.ships(), incoming),
    ))
}
