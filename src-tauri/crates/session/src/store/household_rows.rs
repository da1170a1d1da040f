//! The rows that hold the players, the saved games and the sightings.

use std::sync::Arc;

use rusqlite::{Connection, params};

use super::Outcome;
use super::database::{Json, column, rows, run, unless_damaged, value};
use super::entry::SavedGame;
use super::games::FinishedGame;
use super::preferences::{Preferences, Stamp};
use crate::career::Career;
use crate::household::Household;
use crate::play::MAX_ID;
use crate::players::Player;
use crate::refusal::StorageError;

/// Nothing for a new database. A player whose sums are damaged has none, and a damaged saved game is left out.
pub(super) fn read(db: &Connection) -> Outcome<Option<(Household, Stamp)>> {
    let mut found = column::<Json<Preferences>>(db, "SELECT preferences FROM preferences", [])?;
    let Some(Json(preferences)) = found.pop() else { return Ok(None) };
    let players = rows(db, "SELECT player, career FROM players ORDER BY place", [], |row| {
        Ok((
            row.get::<_, Json<Player>>(0)?.0,
            unless_damaged::<Option<_>>(row, 1).flatten().filter(Career::is_sound),
        ))
    })?;
    let roster = players.iter().map(|(player, _)| player.clone()).collect();
    let (settings, stamp) = preferences.with_players(roster).ok_or(StorageError::Damaged)?;
    let mut household = Household::new(settings);
    household.careers.extend(players.into_iter().filter_map(|(it, sums)| Some((it.id, Arc::new(sums?)))));
    let saved =
        rows(db, "SELECT game FROM saved_games ORDER BY place", [], |row| Ok(unless_damaged(row, 0)))?;
    household.saved.0.extend(saved.iter().flatten().filter_map(SavedGame::restore).map(Arc::new));
    let sightings = rows(db, "SELECT sightings FROM sightings", [], |row| Ok(unless_damaged(row, 0)))?.pop();
    household.sightings = Arc::new(sightings.flatten().unwrap_or_default());
    Ok(Some((household, stamp)))
}

/// Writes what differs from the `written` household, or all if that is not known.
pub(super) fn write(db: &Connection, now: &mut Household, written: Option<&Household>, time: i64) -> Outcome {
    for (active, place) in now.saved.0.iter().zip(0_u32..) {
        if written.and_then(|it| it.saved.0.get(place as usize)) != Some(active) {
            run(db, "REPLACE INTO saved_games VALUES (?, ?)", params![place, Json(SavedGame::new(active))])?;
        }
    }
    run(db, "DELETE FROM saved_games WHERE place >= ?", [now.saved.0.len() as u32])?;
    if written.is_none_or(|it| it.sightings != now.sightings) {
        run(db, "REPLACE INTO sightings VALUES (1, ?)", [Json(&*now.sightings)])?;
    }

    let roster = &now.settings.roster;
    let same_players = written.filter(|it| it.settings.roster.players() == roster.players());
    for (player, place) in roster.players().iter().zip(0_u32..) {
        let career = &*now.careers.entry(player.id).or_default();
        if same_players.and_then(|it| it.careers.get(&player.id)) != Some(career) {
            let sql = "INSERT INTO players VALUES (?1, ?2, ?3, ?4)
                ON CONFLICT DO UPDATE SET place = ?2, player = ?3, career = ?4";
            run(db, sql, params![player.id.0, place, Json(player), Json(&**career)])?;
        }
    }
    let ids: Vec<_> = roster.players().iter().map(|player| player.id).collect();
    run(db, "DELETE FROM players WHERE id NOT IN (SELECT value FROM json_each(?))", [Json(ids)])?;

    for entry in now.finished.drain(..) {
        // A clock that is set back must not change the order.
        let latest: i64 = value(db, "SELECT ifnull(max(finished_at), 0) FROM games", [])?;
        FinishedGame::new(&entry, time.max(latest.saturating_add(1)).min(MAX_ID)).insert(db, roster, None)?;
    }
    Ok(())
}
