//! Adding an export to what the device has, and taking that back.

use std::collections::BTreeSet;
use std::sync::Arc;

use rusqlite::{Connection, params};
use serde::Serialize;
use sjoslag_game::Side;
use sjoslag_rules::Dice;
use specta::Type;

use super::database::{Json, column, rows, run, unless_damaged, value};
use super::entry::Entry;
use super::games::{self, FinishedGame};
use super::{Archive, Outcome, Store, careers};
use crate::household::{Arrival, Fate, Household, Ids};
use crate::play::{GameId, PlayerId};
use crate::players::{Player, Roster};
use crate::refusal::Refusal;

/// What an import would bring.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ImportPreview {
    pub arrivals: Vec<Arrival>,
    /// How many new players the device has room for.
    pub room: u32,
    /// The file's finished games, and how many of them the device lacks.
    pub games: u32,
    pub new_games: u32,
    pub unfinished: u32,
}

impl Store {
    pub fn preview(&mut self, file: &Archive) -> Outcome<ImportPreview> {
        self.with_database(|store, db| preview(db, &store.household, file))
    }

    /// `fates` has one for each arrival in the preview.
    pub fn import(&mut self, file: &Archive, fates: &[Fate]) -> Result<(), Refusal> {
        let ImportPreview { arrivals, room, .. } = self.preview(file)?;
        let ids = Arrival::settle(&arrivals, fates, room as usize)?;
        Ok(self.transact(|db, household| {
            let (before, number) = (Archive::new(household), next_number(db)?);
            merge(db, household, file, &ids, Some(number))?;
            remember(db, number, &before, &Archive::new(household))
        })?)
    }

    /// Takes back the last import, but nothing that was done here since.
    pub fn undo_import(&mut self, dice: &mut Dice) -> Outcome {
        self.transact(|db, household| {
            let sql = "DELETE FROM imports WHERE id = (SELECT max(id) FROM imports) RETURNING before, after";
            let last = rows(db, sql, [], |row| Ok(unless_damaged(row, 0).zip(unless_damaged(row, 1))))?.pop();
            let now = Archive::new(household);
            let (before, after): (Archive, Archive) = last.flatten().unwrap_or((now.clone(), now.clone()));
            // Read back like the other two, it differs from them only by what is stored.
            *household = now.household();
            household.take_back(&before.household(), &after.household(), &veterans(db)?, dice);
            // An older release's import replaced all that the device had, so its `before` has games too.
            insert_history(db, &household.settings.roster, &before, None)?;
            household.make_room(&veterans(db)?);
            careers::recount(db, household)
        })
    }
}

pub(super) fn preview(db: &Connection, household: &Household, file: &Archive) -> Outcome<ImportPreview> {
    let entries = || file.saved.iter().map(|it| &it.played).chain(file.games.iter().map(|it| &it.played));
    let (mut shared, mut new_games) = (BTreeSet::new(), 0);
    let mut note_seats = |theirs: &Entry, ours: &Entry| {
        shared.extend(Side::BOTH.into_iter().filter_map(|side| theirs.players[side].zip(ours.players[side])));
    };
    for game in &file.games {
        match FinishedGame::read(db, game.key)? {
            Some(ours) => note_seats(&game.played, &ours.played),
            None => new_games += 1,
        }
    }
    for theirs in entries() {
        household.saved.get(theirs.id).inspect(|ours| note_seats(theirs, &Entry::new(ours.entry())));
    }
    for theirs in file.saved.iter().map(|game| &game.played) {
        games::get(db, theirs.id)?.inspect(|ours| note_seats(theirs, &Entry::new(ours)));
    }

    let here = household.in_use(&veterans(db)?);
    let in_use = entries().flat_map(Entry::people).chain(file.baselines.iter().map(|row| row.player));
    let in_use: BTreeSet<PlayerId> = in_use.collect();
    let is_wanted = |comer: &&Player| here.is_empty() || comer.is_named() || in_use.contains(&comer.id);
    let games_of = |id| file.games.iter().filter(|game| game.played.people().any(|it| it == id)).count();
    let comers = file.settings.roster.players().iter().filter(is_wanted);
    let comers: Vec<_> = comers.map(|comer| (comer, games_of(comer.id) as u32)).collect();
    let (games, unfinished) = (file.games.len() as u32, file.saved.len() as u32);
    let room = Roster::MAX_PLAYERS.saturating_sub(here.len()) as u32;
    Ok(ImportPreview { arrivals: Arrival::all(&comers, &here, &shared), room, games, new_games, unfinished })
}

/// Adds all that the device lacks. What is new is marked with the number of the `import`.
pub(super) fn merge(
    db: &Connection,
    household: &mut Household,
    file: &Archive,
    ids: &Ids,
    import: Option<i64>,
) -> Outcome {
    let is_left_out = |id| file.settings.roster.get(id).is_some() && !ids.contains_key(&id);
    let mut file = file.clone();
    file.saved.retain(|game| !game.played.people().any(is_left_out));
    let brought: Vec<PlayerId> = ids.values().copied().collect();
    // Whoever is not brought must not pass for somebody who is.
    let mut file = file
        .with_ids(|id| *ids.get(&id).unwrap_or(if brought.contains(&id) { &PlayerId::GUEST } else { &id }));
    household.admit(&file.settings, &brought, &veterans(db)?);
    let sightings = file.sightings.iter().filter(|(player, _)| brought.contains(player));
    Arc::make_mut(&mut household.sightings).extend(sightings.cloned());
    for FinishedGame { key, played, .. } in &mut file.games {
        if household.saved.get(played.id).is_some()
            && played.restore().is_some_and(|it| household.saved.parts_with(&it))
        {
            played.id = GameId(*key);
        }
    }
    for theirs in file.household().saved.0.into_iter().rev() {
        if !games::has(db, theirs.entry().id)? {
            household.saved.admit(theirs);
        }
    }
    insert_history(db, &household.settings.roster, &file, import)?;
    careers::recount(db, household)
}

fn insert_history(db: &Connection, roster: &Roster, file: &Archive, import: Option<i64>) -> Outcome {
    let mut baselines = file.baselines.iter().filter(|row| roster.get(row.player).is_some());
    baselines.try_for_each(|row| row.insert(db, import))?;
    file.games.iter().try_for_each(|game| game.insert(db, roster, import))
}

fn veterans(db: &Connection) -> Outcome<Vec<PlayerId>> {
    let ids = column(db, "SELECT player FROM seats UNION SELECT player FROM baselines", [])?;
    Ok(ids.into_iter().map(PlayerId).collect())
}

pub(super) fn next_number(db: &Connection) -> Outcome<i64> {
    value(db, "SELECT ifnull(max(id), 0) + 1 FROM imports", [])
}

pub(super) fn can_undo(db: &Connection) -> Outcome<bool> {
    Ok(next_number(db)? > 1)
}

pub(super) fn remember(db: &Connection, number: i64, before: &Archive, after: &Archive) -> Outcome {
    run(db, "INSERT INTO imports VALUES (?, ?, ?)", params![number, Json(before), Json(after)])
}
