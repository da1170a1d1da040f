//! All that the screens are drawn from. It is small however many games there are, and is kept in memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use rusqlite::{Connection, params};

use super::database::{Json, column, rows, run, unless_damaged};
use super::games::FinishedGame;
use super::record::SavedGame;
use super::settings::Preferences;
use super::{Outcome, Settings};
use crate::career::Career;
use crate::play::{GameEntry, PlayerId, SavedGames};
use crate::players::{Player, Roster};
use crate::refusal::StorageError;

#[derive(Clone, PartialEq)]
pub(super) struct Contents {
    pub settings: Settings,
    pub careers: BTreeMap<PlayerId, Arc<Career>>,
    pub saved: SavedGames,
    /// Games that have ended, and are in the sums here but not yet in the database.
    pub finished: Vec<GameEntry>,
    /// As in [`Preferences`].
    pub number: u32,
    pub games: u32,
    pub can_undo_import: bool,
}

impl Contents {
    pub fn new(settings: Settings) -> Self {
        let (careers, saved, finished) = Default::default();
        Self { settings, careers, saved, finished, number: 0, games: 0, can_undo_import: false }
    }

    /// Nothing for a new database. It also gives the places of the saved games that are damaged, and a player
    /// whose sums are damaged has none.
    pub fn read(db: &Connection) -> Outcome<Option<(Self, Vec<u32>)>> {
        let Some(Json(preferences)) = column(db, "SELECT preferences FROM preferences", [])?.pop() else {
            return Ok(None);
        };
        let Preferences { number, games, options, chosen, scoreboard } = preferences;
        let players = rows(db, "SELECT player, career FROM players ORDER BY place", [], |row| {
            Ok((row.get::<_, Json<Player>>(0)?.0, unless_damaged(row, 1).filter(Career::is_sound)))
        })?;
        let roster = Roster::stored(players.iter().map(|(player, _)| player.clone()).collect(), chosen);
        let roster = roster.filter(|_| options.is_sound()).ok_or(StorageError::Damaged)?;
        let mut contents = Self { number, games, ..Self::new(Settings { options, roster, scoreboard }) };
        contents
            .careers
            .extend(players.into_iter().filter_map(|(player, it)| Some((player.id, Arc::new(it?)))));
        contents.can_undo_import = has_imports(db)?;
        let saved = rows(db, "SELECT game, place FROM saved_games ORDER BY place", [], |row| {
            Ok((unless_damaged::<SavedGame>(row, 0).and_then(|game| game.restore()), row.get(1)?))
        })?;
        let damaged = saved.iter().filter(|(game, _)| game.is_none()).map(|&(_, place)| place).collect();
        contents.saved.0.extend(saved.into_iter().filter_map(|(game, _)| game.map(Arc::new)));
        Ok(Some((contents, damaged)))
    }

    /// Writes what differs from the `written` contents, or all if those are not known.
    pub fn write(&mut self, db: &Connection, written: Option<&Self>, now: i64) -> Outcome {
        for (place, active) in self.saved.0.iter().enumerate() {
            if written.and_then(|it| it.saved.0.get(place)) != Some(active) {
                run(
                    db,
                    "REPLACE INTO saved_games VALUES (?, ?)",
                    params![place as u32, Json(SavedGame::new(active))],
                )?;
            }
        }
        run(db, "DELETE FROM saved_games WHERE place >= ?", [self.saved.0.len() as u32])?;
        let is_known =
            written.is_some_and(|it| (&it.settings, &it.careers) == (&self.settings, &self.careers));
        if is_known && self.finished.is_empty() {
            return Ok(());
        }

        self.write_players(db, written)?;
        for entry in std::mem::take(&mut self.finished) {
            // A clock that is set back must not change the order.
            let latest: i64 =
                db.query_row("SELECT ifnull(max(finished_at), 0) FROM games", [], |row| row.get(0))?;
            FinishedGame::new(&entry, now.max(latest.saturating_add(1))).insert(
                db,
                &self.settings.roster,
                None,
            )?;
        }
        self.games = db.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?;
        self.number = self.number.wrapping_add(1);
        run(db, "REPLACE INTO preferences VALUES (1, ?)", [Json(self.preferences())])
    }

    pub fn preferences(&self) -> Preferences {
        let Settings { options, roster, scoreboard } = self.settings.clone();
        Preferences { number: self.number, games: self.games, options, chosen: roster.chosen(), scoreboard }
    }

    /// Adds a game that has just ended to the sums, unless it counts for nobody.
    pub fn count(&mut self, entry: GameEntry) {
        if self.settings.roster.counts(entry.seats) {
            self.settings.scoreboard.add(&entry);
            for (side, player) in entry.seats.people().zip(entry.seats.players()) {
                Arc::make_mut(self.careers.entry(player).or_default()).add(&entry, side, true);
            }
            self.finished.push(entry);
        }
    }

    fn write_players(&mut self, db: &Connection, written: Option<&Self>) -> Outcome {
        let (roster, players) = (&self.settings.roster, self.settings.roster.players());
        self.careers.retain(|&id, _| roster.get(id).is_some());
        for (place, player) in players.iter().enumerate() {
            let career = &*self.careers.entry(player.id).or_default();
            if !written.is_some_and(|it| {
                it.settings.roster.players() == players && it.careers.get(&player.id) == Some(career)
            }) {
                let sql = "INSERT INTO players VALUES (?1, ?2, ?3, ?4)
                    ON CONFLICT DO UPDATE SET place = ?2, player = ?3, career = ?4";
                run(db, sql, params![player.id.0, place as u32, Json(player), Json(&**career)])?;
            }
        }
        let ids: Vec<PlayerId> = self.careers.keys().copied().collect();
        run(db, "DELETE FROM players WHERE id NOT IN (SELECT value FROM json_each(?))", [Json(ids)])
    }
}

pub(super) fn has_imports(db: &Connection) -> Outcome<bool> {
    Ok(db.query_row("SELECT EXISTS (SELECT 1 FROM imports)", [], |row| row.get(0))?)
}
