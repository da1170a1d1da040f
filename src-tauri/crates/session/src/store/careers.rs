//! Working out every player's sums anew, and the resets that must outlast that.

use std::sync::Arc;

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use sjoslag_ai::Memory;

use super::Outcome;
use super::contents::Contents;
use super::database::{Json, column, rows, run, unless_damaged};
use super::games::FinishedGame;
use crate::career::{Baseline, Score};
use crate::play::{BySide, PlayerId, Seat};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct BaselineRow {
    pub player: PlayerId,
    /// The same on every device.
    pub key: i64,
    pub sums: Baseline,
}

impl BaselineRow {
    pub fn all(db: &Connection) -> Outcome<Vec<Self>> {
        let found = rows(db, "SELECT sums, player, key FROM baselines ORDER BY key", [], |row| {
            let (player, key) = (PlayerId(row.get(1)?), row.get(2)?);
            Ok(unless_damaged(row, 0).map(|sums| Self { player, key, sums }))
        });
        Ok(found?.into_iter().flatten().filter(|row| row.sums.career.is_sound()).collect())
    }

    pub fn insert(&self, db: &Connection, import: Option<i64>) -> Outcome {
        let row = params![self.player.0, self.key, Json(&self.sums), import];
        run(db, "INSERT OR IGNORE INTO baselines VALUES (?, ?, ?, ?)", row)
    }
}

/// The sums follow from the baselines and the games alone, so devices that have the same ones agree.
pub(super) fn recount(db: &Connection, Contents { settings, careers, .. }: &mut Contents) -> Outcome {
    let (baselines, mut scoreboards) = (BaselineRow::all(db)?, Vec::new());
    careers.clear();
    for player in settings.roster.players().iter().map(|player| player.id) {
        let own = baselines.iter().filter(|row| row.player == player).map(|row| row.sums.clone());
        let mut sums = Baseline::combine(own.collect());
        for key in
            column(db, "SELECT game FROM seats WHERE player = ? ORDER BY finished_at, game", [player.0])?
        {
            if let Some(FinishedGame { played, is_scored, is_learned, .. }) = FinishedGame::read(db, key)? {
                played.restore().inspect(|entry| sums.add(entry, player, is_scored, is_learned));
            }
        }
        careers.insert(player, Arc::new(sums.career));
        scoreboards.push(sums.scoreboard);
    }
    settings.scoreboard.set_wins(&scoreboards);
    settings.scoreboard.keep_only(|id| settings.roster.get(id).is_some());
    Ok(())
}

pub(super) fn reset_score(
    db: &Connection,
    contents: &mut Contents,
    player: PlayerId,
    rival: Seat,
) -> Outcome {
    let seats = BySide { first: Seat::Person { player }, second: rival };
    let (level, person) = match rival {
        Seat::Person { player } => (None, Some(player.0)),
        Seat::Computer { level } => (Some(Json(level)), None),
        Seat::Hunted => return Ok(()),
    };
    let sql = "UPDATE games SET is_scored = 0 WHERE key IN (SELECT game FROM seats
        WHERE player = ?1 AND (level = ?2 OR rival = ?3) OR player = ?3 AND rival = ?1)";
    run(db, sql, params![player.0, level, person])?;
    contents.settings.scoreboard.update(seats, Score::reset);
    edit_baselines(db, |row| row.sums.scoreboard.update(seats, Score::reset))
}

pub(super) fn forget_habits(db: &Connection, contents: &mut Contents, player: PlayerId) -> Outcome {
    let sql = "UPDATE games SET is_learned = 0 WHERE key IN (SELECT game FROM seats WHERE player = ? AND level NOT NULL)";
    run(db, sql, [player.0])?;
    contents.careers.entry(player).and_modify(|career| Arc::make_mut(career).memory = Memory::default());
    edit_baselines(db, |row| {
        if row.player == player {
            row.sums.career.memory = Memory::default();
        }
    })
}

fn edit_baselines(db: &Connection, edit: impl Fn(&mut BaselineRow)) -> Outcome {
    BaselineRow::all(db)?.into_iter().try_for_each(|mut row| {
        edit(&mut row);
        run(
            db,
            "UPDATE baselines SET sums = ? WHERE player = ? AND key = ?",
            params![Json(row.sums), row.player.0, row.key],
        )
    })
}
