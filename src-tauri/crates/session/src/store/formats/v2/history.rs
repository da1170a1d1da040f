//! history.json, with sums for each player.

use serde::{Deserialize, Serialize};

use super::{Entry, PLAYER_ONE, PLAYER_TWO};
use crate::store::formats::v1::{self, stored};
use crate::store::formats::version::{Number, Version};
use crate::store::json::{List, Loose, Scrap};

stored! {
    pub struct HistoryFile {
        pub version: Number<2>,
        pub data: History,
    }

    /// The games are written last, so that a file that is cut short keeps its sums.
    pub struct History {
        /// How many games have been added.
        pub added: Loose<u32>,
        pub totals: List<Totals>,
        pub pairings: List<Pairing>,
        pub counted: List<u32>,
        pub games: List<Entry>,
    }

    pub struct Totals {
        pub player: u32,
        pub games: Loose<u32>,
        pub two_player_games: Loose<u32>,
        pub wins: Loose<u32>,
        pub streak: Loose<u32>,
        pub best_streak: Loose<u32>,
        /// At most so many of the player's last games are listed.
        pub listed: Loose<u32>,
    }

    pub struct Pairing {
        pub level: v1::Level,
        pub player: u32,
        pub setup: v1::Setup,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub rules_name: Option<String>,
        pub games: u32,
        pub wins: u32,
        pub winning_shots: u32,
        pub fewest_shots: Option<u32>,
    }
}

impl Version for HistoryFile {
    const NUMBER: u64 = 2;
    type Previous = v1::HistoryFile;
    // An entry begins with the second key if some tool has sorted them.
    const SCRAPS: &[Scrap] = &[
        Scrap::Value("added"),
        Scrap::Value("counted"),
        Scrap::List { key: "totals", first_keys: &["player", "bestStreak"] },
        Scrap::List { key: "pairings", first_keys: &["level", "fewestShots"] },
        Scrap::List { key: "games", first_keys: &["id", "hints"] },
    ];
}

impl From<v1::HistoryFile> for HistoryFile {
    fn from(old: v1::HistoryFile) -> Self {
        let v1::History { totals, pairings, counted, games } = old.data;
        let added = if let Loose::Good(totals) = &totals { totals.games } else { Loose::Missing };
        let totals = totals.and_then(|v1::Totals { games, two_player_games, wins, streak, best_streak }| {
            let (none, listed) = (Loose::Good(0), Loose::Good(200));
            let one =
                Totals { player: PLAYER_ONE, games, two_player_games, wins, streak, best_streak, listed };
            let two = Totals {
                player: PLAYER_TWO,
                games: two_player_games,
                wins: none,
                streak: none,
                best_streak: none,
                ..one
            };
            [one, two].into_iter().collect()
        });
        let pairings = pairings.map_entries(|old| {
            let v1::Pairing { level, setup, games, wins, winning_shots, fewest_shots } = old;
            Pairing {
                level,
                player: PLAYER_ONE,
                setup,
                rules_name: None,
                games,
                wins,
                winning_shots,
                fewest_shots,
            }
        });
        let games = games.map_entries(Entry::from);
        Self { version: Number, data: History { added, totals, pairings, counted, games } }
    }
}
