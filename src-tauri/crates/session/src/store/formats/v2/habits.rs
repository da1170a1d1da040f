//! habits.json, with the player of each game.

use serde::{Deserialize, Serialize};
use sjoslag_rules::{Cell, Ship};

use super::PLAYER_ONE;
use crate::store::formats::v1::{self, stored};
use crate::store::formats::version::{Number, Version};
use crate::store::json::{List, Scrap};

stored! {
    pub struct HabitsFile {
        pub version: Number<2>,
        pub data: Habits,
    }

    pub struct Habits {
        pub counted: List<u32>,
        pub games: List<Encounter>,
    }

    pub struct Encounter {
        pub size: u8,
        pub no_touching: bool,
        pub player: u32,
        pub fleet: Vec<Ship>,
        pub incoming: Vec<Cell>,
        pub outgoing: Vec<Cell>,
    }
}

impl Version for HabitsFile {
    const NUMBER: u64 = 2;
    type Previous = v1::HabitsFile;
    const SCRAPS: &[Scrap] = v1::HabitsFile::SCRAPS;
}

impl From<v1::HabitsFile> for HabitsFile {
    fn from(old: v1::HabitsFile) -> Self {
        let games =
            old.data.games.map_entries(|v1::Encounter { size, no_touching, fleet, incoming, outgoing }| {
                Encounter { size, no_touching, player: PLAYER_ONE, fleet, incoming, outgoing }
            });
        Self { version: Number, data: Habits { counted: old.data.counted, games } }
    }
}
