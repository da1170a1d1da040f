//! Working out every player's sums anew, and the resets that must outlast that.

use std::sync::Arc;

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use sjoslag_ai::Memory;

use super::database::{Json, column, rows, run, unless_damaged};
use super::games::FinishedGame;
use super::{Outcome, Store};
use crate::career::{Baseline, Career, Met, Score};
use crate::household::Household;
use crate::play::{ActiveGame, BySide, PlayerId, Seat};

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
pub(super) fn recount(db: &Connection, Household { settings, careers, .. }: &mut Household) -> Outcome {
    let (baselines, mut scoreboards) = (BaselineRow::all(db)?, Vec::new());
    careers.clear();
    for player in settings.roster.players().iter().map(|player| player.id) {
        let own = baselines.iter().filter(|row| row.player == player).map(|row| row.sums.clone());
        let (mut sums, mut met) = (Baseline::combine(own.collect()), Met::default());
        for key in
            column(db, "SELECT game FROM seats WHERE player = ? ORDER BY finished_at, game", [player.0])?
        {
            if let Some(game) = FinishedGame::read(db, key)?
                && let Some(entry) = game.played.restore()
            {
                sums.add(&entry, player, game.is_scored, game.is_learned);
                entry.seats.side_of(player).inspect(|&side| met.add(&entry, side));
            }
        }
        careers.insert(player, Arc::new(Career { met, ..sums.career }));
        scoreboards.push(sums.scoreboard);
    }
    settings.scoreboard.set_wins(&scoreboards);
    settings.scoreboard.keep_only(|id| settings.roster.get(id).is_some());
    Ok(())
}

impl Store {
    pub fn reset_scores(&mut self, player: PlayerId, rivals: &[Seat]) -> Outcome {
        let sql = "UPDATE games SET is_scored = 0 WHERE key IN (SELECT game FROM seats
            WHERE player = ?1 AND (level = ?2 OR rival = ?3) OR player = ?3 AND rival = ?1)";
        self.transact(|db, household| {
            rivals.iter().try_for_each(|&rival| {
                let seats = BySide { first: Seat::Person { player }, second: rival };
                run(db, sql, params![player.0, rival.level().map(Json), rival.person().map(|id| id.0)])?;
                household.settings.scoreboard.update(seats, Score::reset);
                edit_baselines(db, |_, sums| sums.scoreboard.update(seats, Score::reset))
            })
        })
    }

    /// Counts a finished game no longer, since it goes on as `active`.
    pub fn reopen(&mut self, active: &ActiveGame) -> Outcome {
        self.transact(|db, household| {
            run(
                db,
                "DELETE FROM seats WHERE game IN (SELECT key FROM games WHERE id = ?)",
                [active.entry().id.0],
            )?;
            household.saved.take_up(active.clone());
            recount(db, household)
        })
    }

    pub fn forget_habits(&mut self, player: PlayerId) -> Outcome {
        let sql = "UPDATE games SET is_learned = 0
            WHERE key IN (SELECT game FROM seats WHERE player = ? AND level NOT NULL)";
        let forget = |career: &mut Career| career.memory = Memory::default();
        self.transact(|db, household| {
            run(db, sql, [player.0])?;
            household.careers.entry(player).and_modify(|career| forget(Arc::make_mut(career)));
            edit_baselines(db, |owner, sums| _ = (owner == player).then(|| forget(&mut sums.career)))
        })
    }
}

fn edit_baselines(db: &Connection, edit: impl Fn(PlayerId, &mut Baseline)) -> Outcome {
    BaselineRow::all(db)?.into_iter().try_for_each(|BaselineRow { player, key, mut sums }| {
        edit(player, &mut sums);
        run(
            db,
            "UPDATE baselines SET sums = ? WHERE player = ? AND key = ?",
            params![Json(sums), player.0, key],
        )
    })
}
