//! history.json, with hunts, each day's result and medals.

use serde::{Deserialize, Serialize};
use sjoslag_hunt::Day;

use super::Entry;
use crate::store::formats::v1::stored;
use crate::store::formats::v2;
use crate::store::formats::version::{Number, Version};
use crate::store::json::{List, Loose, Scrap};

stored! {
    pub enum Preset { Classic, Russian, OpenSea, SmallBoats, Minefield, Salvo, Quick }
    pub enum Medal {
        BeatEasy, BeatMedium, BeatHard, BeatAdmiral, LastCell, Comeback, NoShipLost, Sharpshooter, EveryPreset,
        Challenge, UnderPar, OftenUnderPar,
    }

    pub struct HistoryFile {
        pub version: Number<3>,
        pub data: History,
    }

    /// The games are written last, so that a file that is cut short keeps its sums.
    pub struct History {
        /// How many games have been added.
        pub added: Loose<u32>,
        pub totals: List<v2::Totals>,
        pub pairings: List<v2::Pairing>,
        pub honours: List<Honours>,
        pub counted: List<u32>,
        pub games: List<Entry>,
        /// It was migrated from a version with no medals.
        #[serde(skip)]
        pub predates_medals: bool,
    }

    /// One player's medals and results.
    pub struct Honours {
        pub owner: u32,
        /// Each with the game that earned it, if that is known.
        pub medals: List<(Medal, Option<u32>)>,
        pub presets_won: List<Preset>,
        pub days: List<DayResult>,
    }

    pub struct DayResult {
        pub day: Day,
        pub game: u32,
        /// Nothing if the player gave up.
        pub shots: Option<u32>,
        pub par: u32,
        pub late: bool,
    }
}

impl Version for HistoryFile {
    const NUMBER: u64 = 3;
    type Previous = v2::HistoryFile;
    // An entry begins with the second key if some tool has sorted them.
    const SCRAPS: &[Scrap] = &[
        Scrap::Value("added"),
        Scrap::Value("counted"),
        Scrap::List { key: "totals", first_keys: &["player", "bestStreak"] },
        Scrap::List { key: "pairings", first_keys: &["level", "fewestShots"] },
        Scrap::List { key: "honours", first_keys: &["owner", "days"] },
        Scrap::List { key: "games", first_keys: &["id", "hints"] },
    ];
}

impl From<v2::HistoryFile> for HistoryFile {
    fn from(old: v2::HistoryFile) -> Self {
        let v2::History { added, totals, pairings, counted, games } = old.data;
        let (honours, games) = ([].into_iter().collect(), games.map_entries(Entry::from));
        let data = History { added, totals, pairings, honours, counted, games, predates_medals: true };
        Self { version: Number, data }
    }
}
