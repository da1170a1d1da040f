use std::collections::BTreeMap;

use sjoslag_ai::{Encounter, Level, Memory};
use sjoslag_game::Side;

use super::{CountedGames, History};
use crate::play::{GameEntry, PlayerId, Seat};

/// What Admiral has seen of each player, in games against any level.
#[derive(Clone, Default)]
pub(crate) struct Habits {
    pub memories: BTreeMap<PlayerId, Memory>,
    pub counted: CountedGames,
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
    let (side, _) = entry.seats.against_computer()?;
    Some((entry.seats.player(side)?, seen_of(entry, side)?))
}

fn seen_of(GameEntry { game, .. }: &GameEntry, side: Side) -> Option<Encounter> {
    let incoming = game.chart(side).shots().iter().map(|shot| shot.cell);
    Some(Encounter::new(game.chart(side.other()), game.fleet(side)?.ships(), incoming))
}

/// What the opponent had seen of the person on `side` by the end of a finished game. Of the computer's
/// levels only Admiral remembers, and it sees the games against all of them.
pub(crate) fn known_to_opponent(entry: &GameEntry, side: Side, history: &History) -> Memory {
    let mut memory = Memory::default();
    let remembers =
        !matches!(entry.seats.both()[side.other()], Seat::Computer { level } if level != Level::Admiral);
    let Some(player) = entry.seats.player(side).filter(|_| remembers) else { return memory };
    let earlier = history.games.iter().take_while(|earlier| earlier.id != entry.id);
    for game in earlier.filter(|earlier| earlier.seats.is_same_kind(entry.seats)).chain([entry]) {
        let seen = game.seats.side_of(player).and_then(|side| seen_of(game, side));
        seen.into_iter().for_each(|seen| memory.remember(seen));
    }
    memory
}
