//! Adding an export to what the device has, and taking that back.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::{Connection, params};
use serde::Serialize;
use sjoslag_game::Side;
use specta::Type;

use super::contents::Contents;
use super::database::{Json, column, rows, run};
use super::games::{self, FinishedGame};
use super::record::{Entry, SavedGame};
use super::{Archive, Outcome};
use crate::options::Options;
use crate::play::{GameId, PlayerId};
use crate::players::{Arrival, Player, Roster};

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

/// For each player in the file who is brought, their id on this device.
pub(super) type Ids = BTreeMap<PlayerId, PlayerId>;

pub(super) fn preview(db: &Connection, contents: &Contents, file: &Archive) -> Outcome<ImportPreview> {
    let (here, blanks) = (Archive::new(contents), blanks(db, contents)?);
    let (mut shared, mut new_games) = (BTreeSet::new(), 0);
    let mut note_seats = |theirs: &Entry, ours: &Entry| {
        shared.extend(Side::BOTH.into_iter().filter_map(|side| theirs.players[side].zip(ours.players[side])));
    };
    for game in &file.games {
        match FinishedGame::read(db, game.key)? {
            Some(known) => note_seats(&game.played, &known.played),
            None => new_games += 1,
        }
    }
    let entries =
        || file.saved.iter().map(|game| &game.played).chain(file.games.iter().map(|game| &game.played));
    for ours in here.saved.iter().map(|game| &game.played) {
        entries().filter(|theirs| theirs.id == ours.id).for_each(|theirs| note_seats(theirs, ours));
    }
    for theirs in file.saved.iter().map(|game| &game.played) {
        games::get(db, theirs.id)?.inspect(|ours| note_seats(theirs, &Entry::new(ours)));
    }

    let in_use: Vec<&Player> = here.players.iter().filter(|player| !blanks.contains(&player.id)).collect();
    let is_worth_bringing = |Player { id, name, .. }: &Player| {
        let has_sums = file.baselines.iter().any(|row| row.player == *id);
        in_use.is_empty()
            || !name.is_empty()
            || has_sums
            || entries().any(|it| it.people().any(|one| one == *id))
    };
    let games_of =
        |id| file.games.iter().filter(|game| game.played.people().any(|one| one == id)).count() as u32;
    let comers: Vec<_> =
        file.players.iter().filter(|it| is_worth_bringing(it)).map(|it| (it, games_of(it.id))).collect();
    Ok(ImportPreview {
        arrivals: Arrival::all(&comers, &in_use, &shared),
        room: Roster::MAX_PLAYERS.saturating_sub(in_use.len()) as u32,
        games: file.games.len() as u32,
        new_games,
        unfinished: file.saved.len() as u32,
    })
}

/// Adds all that the device lacks. The caller must then recount.
pub(super) fn merge(
    db: &Connection,
    contents: &mut Contents,
    file: &Archive,
    ids: &Ids,
    import: Option<i64>,
) -> Outcome {
    // Whoever is not brought must not pass for somebody who is.
    let unknown = |id| if ids.values().any(|&taken| taken == id) { PlayerId::GUEST } else { id };
    let mut file = file.clone().with_ids(|id| ids.get(&id).copied().unwrap_or_else(|| unknown(id)));
    let left_out: Vec<Player> =
        file.players.extract_if(.., |it| !ids.values().any(|&id| id == it.id)).collect();
    file.saved.retain(|game| game.played.people().all(|id| left_out.iter().all(|player| player.id != id)));

    let (mut next, blanks) = (Archive::new(contents), blanks(db, contents)?);
    if blanks.len() == next.players.len() && !file.players.is_empty() {
        // A device that nobody has used becomes like the one that the file is from.
        let options = file.options.clone().with_changes(&Options::default(), &next.options);
        next.options = Options { own_rules: next.options.own_rules, ..options };
        (next.players, next.chosen) = (file.players.clone(), file.chosen);
    }
    next.options.admit_rules(&file.options.own_rules);
    let scores = Vec::from(file.scoreboard.clone()).into_iter().chain(Vec::from(next.scoreboard));
    next.scoreboard = scores.collect::<Vec<_>>().into();
    merge_saved_games(db, &mut next.saved, &mut file)?;
    next.apply(contents);
    let roster = &mut contents.settings.roster;
    file.players.iter().for_each(|player| roster.admit(player));
    roster
        .make_room(|player| blanks.contains(&player.id) && file.players.iter().all(|it| it.id != player.id));
    insert_history(db, roster, &file, import)
}

/// Of one game on two devices, the one that has come further holds. If they have parted ways, the device's does.
fn merge_saved_games(db: &Connection, saved: &mut Vec<SavedGame>, file: &mut Archive) -> Outcome {
    for game in &mut file.games {
        let Some(at) = saved.iter().position(|ours| ours.played.id == game.played.id) else { continue };
        match saved[at].restore().filter(|ours| !ours.is_finished()).zip(game.played.restore()) {
            Some((ours, theirs)) if ours.entry().leads_to(&theirs) => _ = saved.remove(at),
            Some(_) => game.played.id = GameId(game.key),
            None => {}
        }
    }
    for theirs in file.saved.iter().rev() {
        let Some(ours) = saved.iter_mut().find(|ours| ours.played.id == theirs.played.id) else {
            if !games::has(db, theirs.played.id)? {
                saved.insert(0, theirs.clone());
            }
            continue;
        };
        if let Some((known, other)) = ours.restore().zip(theirs.restore())
            && known.entry().leads_to(other.entry())
            && known.game() != other.game()
        {
            *ours = theirs.clone();
        }
    }
    Ok(())
}

fn insert_history(db: &Connection, roster: &Roster, file: &Archive, import: Option<i64>) -> Outcome {
    let mut baselines = file.baselines.iter().filter(|row| roster.get(row.player).is_some());
    baselines.try_for_each(|row| row.insert(db, import))?;
    file.games.iter().try_for_each(|game| game.insert(db, roster, import))
}

/// The unnamed players who have never played.
fn blanks(db: &Connection, contents: &Contents) -> Outcome<Vec<PlayerId>> {
    let played = who_has_played(db, &Archive::new(contents).saved)?;
    let unnamed = contents.settings.roster.players().iter().filter(|player| !player.is_named());
    Ok(unnamed.map(|player| player.id).filter(|id| !played.contains(id)).collect())
}

fn who_has_played(db: &Connection, saved: &[SavedGame]) -> Outcome<Vec<PlayerId>> {
    let ids = column(db, "SELECT player FROM seats UNION SELECT player FROM baselines", [])?;
    Ok(ids.into_iter().map(PlayerId).chain(saved.iter().flat_map(|game| game.played.people())).collect())
}

/// Gives the number that the import's games are to be marked with.
pub(super) fn begin(db: &Connection) -> Outcome<i64> {
    run(db, "INSERT INTO imports (before, after) VALUES ('', '')", [])?;
    Ok(db.last_insert_rowid())
}

pub(super) fn end(db: &Connection, import: i64, before: &Archive, after: &Archive) -> Outcome {
    run(
        db,
        "UPDATE imports SET before = ?, after = ? WHERE id = ?",
        params![Json(before), Json(after), import],
    )
}

/// Takes back the last import, but nothing that was done here since. The caller must then recount.
pub(super) fn undo(db: &Connection, contents: &mut Contents, spare: &Roster) -> Outcome {
    let sql = "DELETE FROM imports WHERE id = (SELECT max(id) FROM imports) RETURNING before, after";
    let last =
        rows(db, sql, [], |row| Ok((row.get::<_, Json<Archive>>(0)?, row.get::<_, Json<Archive>>(1)?)))?
            .pop();
    let Some((Json(before), Json(after))) = last else { return Ok(()) };
    let mut now = Archive::new(contents);
    let all = [&before, &after, &now];
    let saved = taken_back(all.map(|it| it.saved.clone()), |game| game.played.id);
    let mut players = taken_back(all.map(|it| it.players.clone()), |player| player.id);
    let own_rules = taken_back(all.map(|it| it.options.own_rules.clone()), |own| own.name.clone());
    let scores = taken_back(all.map(|it| Vec::from(it.scoreboard.clone())), |(seats, _)| *seats);

    let played = who_has_played(db, &saved)?;
    let is_in = |players: &[Player], id| players.iter().any(|player| player.id == id);
    players.extend(
        now.players
            .extract_if(.., |it| played.contains(&it.id) && !is_in(&players, it.id))
            .collect::<Vec<_>>(),
    );
    now.saved = saved;
    now.saved.retain(|game| game.played.people().all(|id| is_in(&players, id) || !is_in(&after.players, id)));
    now.players = if players.is_empty() { spare.players().to_vec() } else { players };
    now.options = Options { own_rules, ..before.options.clone().with_changes(&after.options, &now.options) };
    now.chosen = if now.chosen == after.chosen { before.chosen } else { now.chosen };
    now.scoreboard = scores.into();
    now.apply(contents);
    // An older release's import replaced all that the device had, so its `before` has games too.
    insert_history(db, &contents.settings.roster, &before, None)?;
    let blanks = blanks(db, contents)?;
    contents.settings.roster.make_room(|player| blanks.contains(&player.id));
    Ok(())
}

/// Each item as it was before an import, unless it has been changed, added or removed since.
fn taken_back<T: Clone + PartialEq, K: PartialEq>(
    [before, after, now]: [Vec<T>; 3],
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    let find = |items: &[T], item: &T| items.iter().find(|other| key(other) == key(item)).cloned();
    let displaced = before.iter().filter(|item| find(&after, item).or(find(&now, item)).is_none()).cloned();
    let restored = |item: &T| if after.contains(item) { find(&before, item) } else { Some(item.clone()) };
    displaced.chain(now.iter().filter_map(restored)).collect()
}
