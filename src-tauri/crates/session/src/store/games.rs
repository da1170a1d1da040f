//! Finished games. None is ever dropped, and none is read until it is asked for.

use rusqlite::{Connection, Params, params};
use serde::{Deserialize, Serialize};
use sjoslag_game::Side;
use specta::Type;

use super::database::{Json, column, rows, run, unless_damaged, value};
use super::entry::Entry;
use super::{Outcome, Store};
use crate::play::{GameEntry, GameId, MAX_ID, Mode, PlayerId, fingerprint};
use crate::players::Roster;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Type, strum::IntoStaticStr)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub enum GameList {
    Battles,
    Hunts,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct FinishedGame {
    /// It follows from the id and the record, so every device knows the game by it.
    pub key: i64,
    /// Milliseconds since 1970, or more if the clock was behind. Older releases' games have small numbers.
    pub finished_at: i64,
    /// False once its score is reset.
    pub is_scored: bool,
    /// False once Admiral has been told to forget it.
    pub is_learned: bool,
    pub played: Entry,
}

impl FinishedGame {
    pub fn new(entry: &GameEntry, finished_at: i64) -> Self {
        let played = Entry::new(entry);
        let key = fingerprint(serde_json::to_vec(&(played.id, &played.record)).unwrap_or_default());
        Self { key, finished_at, is_scored: true, is_learned: true, played }
    }

    pub fn is_sound(&self) -> bool {
        [self.key, self.finished_at].iter().all(|it| (0..=MAX_ID).contains(it))
            && self.played.restore().is_some()
    }

    /// Gives the game to those of its players who are in the `roster`, unless they have it. It mends a damaged record.
    pub fn insert(&self, db: &Connection, roster: &Roster, import: Option<i64>) -> Outcome {
        let Self { key, finished_at, is_scored, is_learned, played } = self;
        let list: &str = match played.mode {
            _ if played.voyage.is_some() => "voyage",
            Mode::Hunt => GameList::Hunts.into(),
            _ => GameList::Battles.into(),
        };
        for side in Side::BOTH {
            let Some(player) = played.players[side].filter(|&id| roster.get(id).is_some()) else { continue };
            let game = "INSERT OR IGNORE INTO games
                VALUES (?1, iif(?2 IN (SELECT id FROM games), ?1, ?2), ?3, ?4, ?5, ?6)
                ON CONFLICT (key) DO UPDATE SET entry = ?6 WHERE NOT json_valid(entry)";
            run(db, game, params![key, played.id.0, finished_at, is_scored, is_learned, Json(played)])?;
            let elsewhere = if let Mode::Rival(rival) = played.mode { Some(rival.id) } else { None };
            let (level, rival) =
                (played.mode.level().map(Json), played.players[side.other()].or(elsewhere).map(|id| id.0));
            let seat = params![key, side as u8, player.0, list, level, rival, finished_at, import];
            run(db, "INSERT OR IGNORE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?)", seat)?;
        }
        Ok(())
    }

    /// Nothing if there is no such game, or its record is damaged.
    pub fn read(db: &Connection, key: i64) -> Outcome<Option<Self>> {
        let sql = "SELECT entry, id, finished_at, is_scored, is_learned,
            (SELECT player FROM seats WHERE game = key AND side = 0),
            (SELECT player FROM seats WHERE game = key AND side = 1) FROM games WHERE key = ?";
        let found = rows(db, sql, [key], |row| {
            let Some(mut played) = unless_damaged::<Entry>(row, 0) else { return Ok(None) };
            played.id = GameId(row.get(1)?);
            // The record's own id stands only for a player who is gone.
            for (side, at) in Side::BOTH.into_iter().zip(5..) {
                played.players[side] = row.get::<_, Option<i64>>(at)?.map(PlayerId).or(played.players[side]);
            }
            let (finished_at, is_scored, is_learned) = (row.get(2)?, row.get(3)?, row.get(4)?);
            Ok(Some(Self { key, finished_at, is_scored, is_learned, played }))
        });
        Ok(found?.pop().flatten())
    }
}

/// The games whose keys `sql` selects, with nothing in the place of a damaged one.
fn replayed(db: &Connection, sql: &str, params: impl Params) -> Outcome<Vec<Option<GameEntry>>> {
    let replay = |key| Ok(FinishedGame::read(db, key)?.and_then(|game| game.played.restore()));
    column(db, sql, params)?.into_iter().map(replay).collect()
}

pub(super) fn count(db: &Connection) -> Outcome<u32> {
    value(db, "SELECT count(*) FROM games", [])
}

pub(super) fn has(db: &Connection, id: GameId) -> Outcome<bool> {
    value(db, "SELECT ? IN (SELECT id FROM games)", [id.0])
}

pub(super) fn get(db: &Connection, id: GameId) -> Outcome<Option<GameEntry>> {
    Ok(replayed(db, "SELECT key FROM games WHERE id = ?", [id.0])?.pop().flatten())
}

impl Store {
    /// Finished or not.
    pub fn has_game(&mut self, id: GameId) -> bool {
        self.household.saved.get(id).is_some() || self.read(|db| has(db, id)) == Ok(true)
    }

    pub fn finished_game(&mut self, id: GameId) -> Outcome<Option<GameEntry>> {
        match self.household.saved.get(id).filter(|last| last.is_finished()) {
            Some(last) => Ok(Some(last.entry().clone())),
            None => self.read(|db| get(db, id)),
        }
    }

    /// The newest come first.
    pub fn page(
        &mut self,
        player: PlayerId,
        list: GameList,
        from: u32,
        count: u32,
    ) -> Outcome<Vec<Option<GameEntry>>> {
        let sql = "SELECT game FROM seats WHERE player = ? AND list = ?
            ORDER BY finished_at DESC, game DESC LIMIT ? OFFSET ?";
        self.read(|db| replayed(db, sql, params![player.0, <&str>::from(list), count, from]))
    }

    /// The last battles that the person on `side` had with the same person, or with the computer, before this one.
    pub fn games_before(&mut self, entry: &GameEntry, side: Side, count: u32) -> Outcome<Vec<GameEntry>> {
        let sql = "SELECT game FROM seats WHERE player = ? AND list = 'battles' AND rival IS ?
            AND finished_at < ifnull((SELECT finished_at FROM games WHERE id = ?), 9e18)
            ORDER BY finished_at DESC LIMIT ?";
        let [player, rival] = [side, side.other()].map(|side| entry.seats.player(side).map(|id| id.0));
        let newest_first = self.read(|db| replayed(db, sql, params![player, rival, entry.id.0, count]))?;
        Ok(newest_first.into_iter().rev().flatten().collect())
    }
}
