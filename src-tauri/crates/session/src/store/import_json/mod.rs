//! Moves the JSON files of older releases into the database, once, and reads their exports.

mod archive;
mod formats;

use std::collections::BTreeMap;
use std::fs;

use rusqlite::Connection;
use serde::Deserialize;
use serde_json::{Value, json};

use self::archive::{Documents, Reading};
use self::formats::SettingsFile;
use super::contents::Contents;
use super::database::{column, fingerprint, keep_good_copy, run};
use super::import::{self, Ids};
use super::{Archive, Notice, Outcome, Store, careers};
use crate::players::Fate;
use crate::refusal::BadExport;

const STEMS: [&str; 7] = ["settings", "game", "history", "habits", "import", "undo-import", "erase"];

pub(super) fn is_older(name: &str) -> bool {
    name.split_once('.').is_some_and(|(stem, _)| STEMS.contains(&stem))
}

pub(super) fn read_export(export: Value) -> Result<Archive, BadExport> {
    let seed = fingerprint(export.to_string());
    let Reading { archive, flaws, .. } = Documents::from_export(&export).read(seed);
    let missing = ["settings", "history", "habits"].into_iter().find(|&part| !export[part].is_object());
    missing
        .map(String::from)
        .or(flaws.into_iter().next())
        .map_or(Ok(archive), |part| Err(BadExport::Damaged { part: Some(part) }))
}

/// The files are removed only after the database has been read back with all that they held.
pub(super) fn move_in(store: &mut Store) -> Outcome {
    let folder = &store.folder;
    let mut names: Vec<String> = folder.names()?.into_iter().filter(|name| is_older(name)).collect();
    if names.iter().any(|name| name == "erase.json") {
        let note: Value = serde_json::from_slice(&fs::read(folder.path("erase.json"))?).unwrap_or_default();
        let noted = Vec::<String>::deserialize(&note["files"]).unwrap_or_default();
        names.extract_if(.., |name| noted.contains(name)).try_for_each(|name| folder.remove(&name))?;
        folder.storage.erase_extras()?;
    }
    // What an older release set aside was damaged, and stays as it is.
    names.retain(|name| !name.contains("set-aside"));
    if names.is_empty() {
        return Ok(());
    }
    let whole = names.iter().filter(|name| name.ends_with(".json"));
    let files = whole
        .map(|name| Ok((name.as_str(), fs::read(folder.path(name))?)))
        .collect::<Outcome<BTreeMap<_, _>>>()?;
    let prints: Vec<i64> = files.values().map(fingerprint).collect();
    let known: Vec<i64> = store.read(|db, _| column(db, "SELECT fingerprint FROM older_files", []))?;
    if prints.iter().any(|print| !known.contains(print)) {
        // Ids that follow from this device's own are as unique as those.
        let (now, replaced) = read_files(
            &files,
            store.settings().roster.players()[0].id.0 ^ fingerprint(format!("{prints:?}")),
        );
        if let Some(flaw) = now.flaws.first() {
            log::warn!("older files: {} flaws", now.flaws.len());
            files.iter().try_for_each(|(name, bytes)| {
                fs::write(store.folder.path(&format!("sjoslag.older.{name}")), bytes)
            })?;
            let name = files.keys().find(|name| flaw.starts_with(*name)).copied().unwrap_or("*");
            store.notices.push(Notice::OlderFileDamaged { kept: format!("sjoslag.older.{name}") });
        }
        store.transact(|db, contents| {
            prints
                .iter()
                .try_for_each(|print| run(db, "INSERT OR IGNORE INTO older_files VALUES (?)", [print]))?;
            add(db, contents, &now, replaced.as_ref())
        })?;
    }
    // Whatever fails here is tried again at the next start.
    if keep_good_copy(store.folder.storage.folder()).is_ok() {
        names.iter().for_each(|name| _ = store.folder.remove(name));
    }
    Ok(())
}

/// What the files held, and what their last import replaced if that could still be undone.
fn read_files(files: &BTreeMap<&str, Vec<u8>>, seed: i64) -> (Reading, Option<Archive>) {
    let read = |name: &str| files.get(name).map(|bytes| (name.to_owned(), parse(bytes)));
    let readable = |name| read(name).and_then(|file| Some((SettingsFile::deserialize(&file.1).ok()?, file)));
    let settings = match (readable("settings.json"), readable("settings.good.json")) {
        (Some((store, _)), Some((copy, file))) if copy.is_newer_than(&store) => Some(file),
        (store, copy) => store.or(copy).map(|(_, file)| file).or(read("settings.json")),
    };
    let mut documents =
        Documents { settings, history: read("history.json"), habits: read("habits.json"), games: Vec::new() };
    let mut replaced = read("undo-import.json").map(|(_, export)| export);
    // An import that was under way stands for the other files.
    if let Some((_, mut pending)) = read("import.json").filter(|(_, pending)| pending["next"].is_object()) {
        (documents, replaced) = (Documents::from_export(&pending["next"]), Some(pending["previous"].take()));
    }
    documents.games =
        files.keys().filter(|name| name.starts_with("game.")).filter_map(|name| read(name)).collect();
    let mut now = documents.read(seed);
    let replaced = replaced.filter(|export| !export.is_null() && now.since_import.is_some()).map(read_export);
    now.flaws.extend(matches!(replaced, Some(Err(_))).then(|| "undo-import.json".into()));
    (now, replaced.and_then(Result::ok))
}

/// A history is written with its games last, so noise in one game leaves the sums and the other games readable.
fn parse(bytes: &[u8]) -> Value {
    const GAME: &str = r#"{"id":"#;
    let text = String::from_utf8_lossy(bytes);
    let salvage = || {
        let mut history: Value = serde_json::from_str(&format!("{}]}}}}", &text[..text.find(GAME)?])).ok()?;
        let game = |(at, _)| Value::deserialize(&mut serde_json::Deserializer::from_str(&text[at..])).ok();
        // The null at the end has the damage told.
        let games: Vec<_> = text.match_indices(GAME).map(game).chain([None]).collect();
        *history.pointer_mut("/data/games")? = json!(games);
        Some(history)
    };
    serde_json::from_str(&text).ok().or_else(salvage).unwrap_or_default()
}

/// Nobody can be asked who is who, so whoever is in doubt comes as a new player.
fn add(db: &Connection, contents: &mut Contents, now: &Reading, replaced: Option<&Archive>) -> Outcome {
    let ids_here = |contents: &Contents, file| -> Outcome<Ids> {
        let id_of = |id, fate| if let Some(Fate::Same { player }) = fate { (id, player) } else { (id, id) };
        Ok(import::preview(db, contents, file)?
            .arrivals
            .iter()
            .map(|it| id_of(it.profile.id, it.fate))
            .collect())
    };
    let number = replaced.map(|_| import::begin(db)).transpose()?;
    import::merge(db, contents, &now.archive, &ids_here(contents, &now.archive)?, number)?;
    careers::recount(db, contents)?;
    let (Some(number), Some(replaced)) = (number, replaced) else { return Ok(()) };
    for id in now.since_import.iter().flatten() {
        run(db, "UPDATE seats SET import = NULL WHERE game = (SELECT key FROM games WHERE id = ?)", [id.0])?;
    }
    let ids = ids_here(contents, replaced)?;
    let before = replaced.clone().with_ids(|id| ids.get(&id).copied().unwrap_or(id));
    import::end(db, number, &before, &Archive { saved: Vec::new(), ..Archive::new(contents) })
}
