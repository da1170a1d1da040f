use sjoslag_ai::{Encounter, Memory};

use super::v1;
use super::version::{Number, Stored};
use crate::records::{Counted, Habits};
use crate::store::json::Flaws;

impl Stored for Habits {
    type Latest = v1::HabitsFile;

    fn to_file(&self) -> v1::HabitsFile {
        let store = |Encounter { size, no_touching, fleet, incoming, outgoing }| v1::Encounter {
            size,
            no_touching,
            fleet,
            incoming,
            outgoing,
        };
        let games = self.games.encounters().iter().cloned().map(store).collect();
        v1::HabitsFile { version: Number, data: v1::Habits { counted: self.counted.ids().collect(), games } }
    }

    fn from_file(v1::HabitsFile { data, .. }: v1::HabitsFile, flaws: &mut Flaws) -> Option<Self> {
        let restore = |v1::Encounter { size, no_touching, fleet, incoming, outgoing }| {
            let encounter = Encounter { size, no_touching, fleet, incoming, outgoing };
            Memory::try_from(vec![encounter.clone()]).is_ok().then_some(encounter)
        };
        let games = flaws.take_entries("games", data.games, Memory::GAMES, restore)?.try_into().ok()?;
        let counted = flaws.take_entries("counted", data.counted, usize::MAX, Some).unwrap_or_default();
        Some(Self { games, counted: Counted::from(counted) })
    }
}
