//! The older files, with versions 1 to 3 of each in one struct. What a version lacks has a default.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::Value;
use sjoslag_ai::{Encounter, Level};
use sjoslag_game::Side;
use sjoslag_hunt::Day;
use sjoslag_rules::Preset;

use crate::career::{LevelStats, Medal, Score, Totals};
use crate::household::Settings;
use crate::options::Options;
use crate::play::{BySide, GameId, PlayerId, Seat};
use crate::players::{Look, Player, Roster};
use crate::store::entry::SavedGame;

/// Every device began with these two ids. Before there were players, the first had all games against the computer.
pub const FIRST_TWO: BySide<PlayerId> = BySide { first: PlayerId(1), second: PlayerId(2) };

/// The three files that an export of version 1 has.
#[derive(Deserialize)]
pub struct Older {
    pub settings: SettingsFile,
    pub history: Data<HistoryFile>,
    pub habits: Data<HabitsFile>,
}

#[derive(Default, Deserialize)]
pub struct Data<T> {
    pub data: T,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SettingsFile {
    #[serde(default)]
    saves: u32,
    options: NamedOptions,
    players: Option<Vec<StoredPlayer>>,
    chosen: Option<BySide<PlayerId>>,
    /// Players whose saved games were yet to go.
    #[serde(default)]
    pub removed: Vec<PlayerId>,
    scoreboard: Option<Scores>,
    /// The last games that are in the scores, the newest first.
    #[serde(default)]
    pub counted: Vec<GameId>,
    /// While an import can be undone, the history's `added` just after it.
    pub games_at_import: Option<u32>,
}

impl SettingsFile {
    /// Version 1 did not count its saves. There, the newer copy is the one with a game that the other lacks.
    pub fn newer(copy: Self, store: Self) -> Self {
        let has_later_game = copy.counted.first().is_some_and(|last| !store.counted.contains(last));
        if (copy.saves, has_later_game) > (store.saves, false) { copy } else { store }
    }

    /// Nothing if they could not have come from play.
    pub fn restore(&self) -> Option<Settings> {
        let player = |id: PlayerId, name: &str, look| Player {
            id,
            name: name.into(),
            number: id.0.clamp(1, 3) as u8,
            look,
        };
        let players = match &self.players {
            Some(all) => all.iter().map(|it| player(it.id, &it.name, it.look)).collect(),
            None => Side::BOTH
                .map(|side| player(FIRST_TWO[side], &self.options.names[side], Look::default()))
                .into(),
        };
        let scores =
            self.scoreboard.iter().flat_map(Scores::all).map(|StoredScore { player, rival, score }| {
                let second = match rival {
                    Rival::Level(level) => Seat::Computer { level },
                    Rival::Player(player) => Seat::Person { player },
                };
                (BySide { first: Seat::Person { player }, second }, score)
            });
        let options = self.options.options.clone();
        let roster = Roster::stored(players, self.chosen.unwrap_or(FIRST_TWO))?;
        Some(Settings { options, roster, scoreboard: scores.collect() }).filter(Settings::is_sound)
    }
}

#[derive(Default, Deserialize)]
struct NamedOptions {
    #[serde(flatten)]
    options: Options,
    #[serde(default)]
    names: BySide<String>,
}

#[derive(Deserialize)]
struct StoredPlayer {
    id: PlayerId,
    name: String,
    #[serde(flatten)]
    look: Look,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Scores {
    ByPlayer(Vec<StoredScore>),
    /// By level, and `twoPlayers`.
    ByMatchup(BTreeMap<String, BySide<u32>>),
}

impl Scores {
    fn all(&self) -> Vec<StoredScore> {
        let score = |(matchup, &wins): (&String, _)| {
            let rival = Level::deserialize(Value::from(&**matchup))
                .map_or(Rival::Player(FIRST_TWO.second), Rival::Level);
            StoredScore { player: FIRST_TWO.first, rival, score: Score { wins, ..Score::default() } }
        };
        match self {
            Self::ByPlayer(all) => all.clone(),
            Self::ByMatchup(all) => all.iter().map(score).collect(),
        }
    }
}

#[derive(Clone, Deserialize)]
struct StoredScore {
    player: PlayerId,
    rival: Rival,
    #[serde(flatten)]
    score: Score,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Rival {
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
pub struct HistoryFile {
    /// How many games there have been, kept or not.
    pub added: Option<u32>,
    pub totals: Option<AllTotals>,
    #[serde(default)]
    pub honours: Vec<Honours>,
    pub pairings: Vec<Owned<LevelStats>>,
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
