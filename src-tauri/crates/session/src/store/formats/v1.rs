//! Version 1 of every file. Frozen: a change of format goes into a later version.
//!
//! Nothing here is a live type but `Cell` and `Ship`, whose text never changes.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sjoslag_rules::{Cell, Ship};

use super::version::{Number, Version};
use crate::store::json::{List, Loose, Scrap};

/// Makes structs and enums that are stored with their names in camel case.
macro_rules! stored {
    ($($item:item)*) => {$(
        #[derive(Serialize, Deserialize)]
        #[serde(rename_all = "camelCase", deny_unknown_fields)]
        $item
    )*};
}
pub(super) use stored;

stored! {
    pub enum Side { First, Second }
    pub enum Starter { First, Second, Lot }
    pub enum Level { Easy, Medium, Hard, Admiral }
    pub enum Theme { System, Light, Dark }
    pub enum Pace { Slow, Normal, Instant }
    pub enum Letters { Latin, Cyrillic }
    pub enum Opponent { Computer, Person }
    pub enum ModeKind { Computer, PassAndPlay, Table }

    #[derive(Default)]
    pub struct Sides<T> {
        pub first: T,
        pub second: T,
    }

    pub struct Setup {
        pub size: u32,
        pub fleet: Vec<u32>,
        pub no_touching: bool,
        pub hit_shoots_again: bool,
        pub salvo: bool,
        pub mines: u32,
        pub starter: Starter,
    }
}

// settings.json
stored! {
    pub struct SettingsFile {
        pub version: Number<1>,
        pub options: Loose<Options>,
        pub scoreboard: Loose<Scoreboard>,
        pub counted: List<u32>,
    }

    pub struct Options {
        pub language: Loose<Option<String>>,
        pub theme: Loose<Theme>,
        pub sound: Loose<bool>,
        pub haptics: Loose<bool>,
        pub confirm_shots: Loose<bool>,
        pub pace: Loose<Pace>,
        pub letters: Loose<Letters>,
        pub opponent: Loose<Opponent>,
        pub level: Loose<Level>,
        pub table_mode: Loose<bool>,
        pub names: Loose<Sides<Loose<String>>>,
        pub rules: Loose<Setup>,
        pub own_rules: List<OwnRules>,
    }

    pub struct OwnRules {
        pub name: String,
        pub setup: Setup,
    }

    pub struct Scoreboard {
        pub easy: Score,
        pub medium: Score,
        pub hard: Score,
        pub admiral: Score,
        pub two_players: Score,
    }
}

pub type Score = Loose<Sides<Loose<u32>>>;

impl Version for SettingsFile {
    const NUMBER: u64 = 1;
    type Previous = Self;
}

// game.json
stored! {
    pub struct GameFile {
        pub version: Number<1>,
        pub data: Game,
    }

    pub struct Game {
        pub played: Entry,
        pub seed: Loose<u64>,
        pub holder: Loose<Side>,
        pub draft: Loose<Vec<Option<Ship>>>,
        pub aimed: Loose<Vec<Cell>>,
        pub hinted_at: Loose<Option<u32>>,
        pub settled: Loose<bool>,
    }

    pub struct Entry {
        pub id: u32,
        pub mode: Mode,
        pub names: Sides<String>,
        pub hints: u32,
        pub record: Record,
    }

    pub struct Mode {
        pub kind: ModeKind,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub level: Option<Level>,
    }

    pub struct Record {
        pub rules: Setup,
        pub starter: Side,
        pub actions: Vec<(Side, Action)>,
    }

    pub enum Action {
        Place(Layout),
        Fire(Vec<Cell>),
        GiveUp,
    }

    pub struct Layout {
        pub ships: Vec<Ship>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub mines: Vec<Cell>,
    }
}

impl Version for GameFile {
    const NUMBER: u64 = 1;
    type Previous = Self;
    const SCRAPS: &[Scrap] = &[
        Scrap::Value("played"),
        Scrap::Value("seed"),
        Scrap::Value("holder"),
        Scrap::Value("draft"),
        Scrap::Value("aimed"),
        Scrap::Value("hintedAt"),
        Scrap::Value("settled"),
    ];
}

// history.json
stored! {
    pub struct HistoryFile {
        pub version: Number<1>,
        pub data: History,
    }

    /// The games are written last, so that a file that is cut short keeps its sums.
    pub struct History {
        pub totals: Loose<Totals>,
        pub pairings: List<Pairing>,
        pub counted: List<u32>,
        pub games: List<Entry>,
    }

    pub struct Totals {
        pub games: Loose<u32>,
        pub two_player_games: Loose<u32>,
        pub wins: Loose<u32>,
        pub streak: Loose<u32>,
        pub best_streak: Loose<u32>,
    }

    pub struct Pairing {
        pub level: Level,
        pub setup: Setup,
        pub games: u32,
        pub wins: u32,
        pub winning_shots: u32,
        pub fewest_shots: Option<u32>,
    }
}

impl Version for HistoryFile {
    const NUMBER: u64 = 1;
    type Previous = Self;
    // An entry begins with the second key if some tool has sorted them.
    const SCRAPS: &[Scrap] = &[
        Scrap::Value("totals"),
        Scrap::Value("counted"),
        Scrap::List { key: "pairings", first_keys: &["level", "fewestShots"] },
        Scrap::List { key: "games", first_keys: &["id", "hints"] },
    ];
}

// habits.json
stored! {
    pub struct HabitsFile {
        pub version: Number<1>,
        pub data: Habits,
    }

    pub struct Habits {
        pub counted: List<u32>,
        pub games: List<Encounter>,
    }

    pub struct Encounter {
        pub size: u8,
        pub no_touching: bool,
        pub fleet: Vec<Ship>,
        pub incoming: Vec<Cell>,
        pub outgoing: Vec<Cell>,
    }
}

impl Version for HabitsFile {
    const NUMBER: u64 = 1;
    type Previous = Self;
    const SCRAPS: &[Scrap] =
        &[Scrap::Value("counted"), Scrap::List { key: "games", first_keys: &["size", "fleet"] }];
}

/// A whole file inside another, with its own version.
pub type Nested = Box<RawValue>;

stored! {
    /// An export, and undo-import.json.
    pub struct ArchiveFile {
        pub format: Loose<String>,
        pub version: Number<1>,
        pub settings: Loose<Nested>,
        pub habits: Loose<Nested>,
        pub history: Loose<Nested>,
    }

    /// import.json. Both fields are archives.
    pub struct ImportFile {
        pub version: Number<1>,
        pub next: Nested,
        pub previous: Option<Nested>,
    }

    /// erase.json
    pub struct EraseFile {
        pub version: Number<1>,
        pub files: Vec<String>,
    }
}

impl Version for ArchiveFile {
    const NUMBER: u64 = 1;
    type Previous = Self;
}

impl Version for ImportFile {
    const NUMBER: u64 = 1;
    type Previous = Self;
}

impl Version for EraseFile {
    const NUMBER: u64 = 1;
    type Previous = Self;
}
