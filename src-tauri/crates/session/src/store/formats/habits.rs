use sjoslag_ai::{Encounter, Memory};

use super::v2;
use super::version::{Number, Stored};
use crate::career::{CountedGames, Habits};
use crate::play::PlayerId;
use crate::players::Roster;
use crate::store::json::Flaws;

impl Stored for Habits {
    type Latest = v2::HabitsFile;
    const MAX_BYTES: u64 = 2 << 20;

    fn to_file(&self) -> v2::HabitsFile {
        let games = self.memories.iter().flat_map(|(&PlayerId(player), memory)| {
            memory.encounters().iter().cloned().map(move |seen| {
                let Encounter { size, no_touching, fleet, incoming, outgoing } = seen;
                v2::Encounter { size, no_touching, player, fleet, incoming, outgoing }
            })
        });
        let data = v2::Habits { counted: self.counted.ids().collect(), games: games.collect() };
        v2::HabitsFile { version: Number, data }
    }

    fn from_file(v2::HabitsFile { data, .. }: v2::HabitsFile, flaws: &mut Flaws) -> Option<Self> {
        let restore = |v2::Encounter { size, no_touching, player, fleet, incoming, outgoing }| {
            let seen = Encounter { size, no_touching, fleet, incoming, outgoing };
            seen.is_sound().then_some((PlayerId(player), seen))
        };
        let games = flaws.take_entries("games", data.games, Memory::GAMES * Roster::MAX_PLAYERS, restore)?;
        let counted = flaws.take_entries("counted", data.counted, usize::MAX, Some).unwrap_or_default();
        let mut habits = Self { counted: CountedGames::from(counted), ..Self::default() };
        games
            .into_iter()
            .for_each(|(player, seen)| habits.memories.entry(player).or_default().remember(seen));
        Some(habits)
    }
}
