//! The older files, with versions 1 to 3 of each in one struct. What a version lacks has a default.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::Value;
use sjoslag_ai::{Encounter, Level};
use sjoslag_hunt::Day;
use sjoslag_rules::Preset;

use crate::career::{LevelStats, Medal, Score, Totals};
use crate::options::Options;
use crate::play::{BySide, GameId, PlayerId};
use crate::players::Look;
use crate::store::record::SavedGame;

/// Every device began with these two ids. Before there were players, the first had all games against the computer.
pub const FIRST_TWO: BySide<PlayerId> = BySide { first: PlayerId(1), second: PlayerId(2) };

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SettingsFile {
    #[serde(default)]
    saves: u32,
    pub options: NamedOptions,
    pub players: Option<Vec<StoredPlayer>>,
    pub chosen: Option<BySide<PlayerId>>,
    /// Players whose saved games were yet to go.
    #[serde(default)]
    pub removed: Vec<PlayerId>,
    pub scoreboard: Option<Scores>,
    /// The last games that are in the scores, the newest first.
    #[serde(default)]
    pub counted: Vec<GameId>,
    /// While an import can be undone, the history's `added` just after it.
    pub games_at_import: Option<u32>,
}

impl SettingsFile {
    /// Version 1 did not count its saves. There, the newer copy is the one with a game that the other lacks.
    pub fn is_newer_than(&self, other: &Self) -> bool {
        let has_later_game = self.counted.first().is_some_and(|last| !other.counted.contains(last));
        self.saves > other.saves || (self.saves == other.saves && has_later_game)
    }
}

#[derive(Default, Deserialize)]
pub struct NamedOptions {
    #[serde(flatten)]
    pub options: Options,
    #[serde(default)]
    pub names: BySide<String>,
}

#[derive(Deserialize)]
pub struct StoredPlayer {
    pub id: PlayerId,
    pub name: String,
    #[serde(flatten)]
    pub look: Look,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Scores {
    ByPlayer(Vec<StoredScore>),
    ByMatchup {
        #[serde(rename = "twoPlayers")]
        two_players: BySide<u32>,
        #[serde(flatten)]
        levels: BTreeMap<Level, BySide<u32>>,
    },
}

#[derive(Deserialize)]
pub struct StoredScore {
    pub player: PlayerId,
    pub rival: Rival,
    #[serde(flatten)]
    pub score: Score,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Rival {
    Level(Level),
    Player(PlayerId),
}

#[derive(Deserialize)]
pub struct GameFile {
    #[serde(flatten)]
    pub game: SavedGame,
    /// It is finished, and every other file has counted it.
    pub settled: bool,
    #[serde(default)]
    pub order: u32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct HistoryFile {
    /// How many games there have been, kept or not.
    pub added: Option<u32>,
    pub totals: Option<AllTotals>,
    pub pairings: Vec<Owned<LevelStats>>,
    pub honours: Option<Vec<Honours>>,
    pub counted: Vec<GameId>,
    /// Each is read by itself, so that a damaged one costs no other.
    pub games: Vec<Value>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum AllTotals {
    ByPlayer(Vec<Owned<Totals>>),
    Device(Totals),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Honours {
    pub owner: PlayerId,
    pub medals: Vec<(Medal, Option<GameId>)>,
    pub presets_won: BTreeSet<Preset>,
    pub days: Vec<StoredDay>,
}

#[derive(Deserialize)]
pub struct StoredDay {
    pub day: Day,
    pub game: GameId,
    pub shots: Option<u32>,
    pub par: u32,
    pub late: bool,
}

#[derive(Default, Deserialize)]
pub struct HabitsFile {
    pub counted: Vec<GameId>,
    pub games: Vec<Owned<Encounter>>,
}

#[derive(Deserialize)]
pub struct Owned<T> {
    player: Option<PlayerId>,
    #[serde(flatten)]
    value: T,
}

pub fn owned_by<T: Clone>(all: &[Owned<T>], player: PlayerId) -> Vec<T> {
    all.iter()
        .filter(|it| it.player.unwrap_or(FIRST_TWO.first) == player)
        .map(|it| it.value.clone())
        .collect()
}
