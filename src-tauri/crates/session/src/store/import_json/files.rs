//! Which of the older files hold, and what can be read of them.

use std::collections::BTreeMap;
use std::fs;

use serde::Deserialize;
use serde_json::{Value, json};

use super::archive::{Reading, from_export};
use super::formats::{Data, GameFile, Older, SettingsFile};
use crate::store::folder::Folder;
use crate::store::{Archive, Outcome};

pub fn is_older(name: &str) -> bool {
    const STEMS: [&str; 7] = ["settings", "game", "history", "habits", "import", "undo-import", "erase"];
    name.split_once('.').is_some_and(|(stem, _)| STEMS.contains(&stem))
}

/// By name.
pub struct Files(pub BTreeMap<String, Vec<u8>>);

impl Files {
    /// Nothing if there are none. An erasure that was under way is finished first.
    pub fn read(folder: &Folder) -> Outcome<Option<Self>> {
        let mut names: Vec<String> = folder.names()?.into_iter().filter(|name| is_older(name)).collect();
        if names.iter().any(|name| name == "erase.json") {
            let note = salvage(&fs::read(folder.path("erase.json"))?);
            let noted = Vec::<String>::deserialize(&note["files"]).unwrap_or_default();
            names.extract_if(.., |name| noted.contains(name)).try_for_each(|name| folder.remove(&name))?;
            folder.storage.erase_extras()?;
        }
        // What an older release set aside was damaged, and stays as it is.
        names.retain(|name| !name.contains("set-aside"));
        let files = names.into_iter().map(|name| fs::read(folder.path(&name)).map(|bytes| (name, bytes)));
        Ok(Some(Self(files.collect::<Result<_, _>>()?)).filter(|files| !files.0.is_empty()))
    }

    /// What they held, and what their last import replaced if that could still be undone.
    pub fn parse(&self, seed: i64) -> (Reading, Option<Archive>) {
        let json = |name: &str| self.0.get(name).map(|bytes| salvage(bytes));
        let mut is_damaged = false;
        // An import that was under way stands for the other files.
        let pending = json("import.json").unwrap_or_default();
        let (older, replaced) = match Older::deserialize(&pending["next"]) {
            Ok(next) => (next, Some(pending["previous"].clone()).filter(Value::is_object)),
            Err(_) => {
                let copies = ["settings.good.json", "settings.json"].into_iter().filter_map(json);
                let readable = copies.clone().filter_map(|file| SettingsFile::deserialize(file).ok());
                let settings = readable.reduce(SettingsFile::newer);
                is_damaged = !pending.is_null() || (settings.is_none() && copies.count() > 0);
                let history = parse(json("history.json"), &mut is_damaged).unwrap_or_default();
                let habits = parse(json("habits.json"), &mut is_damaged).unwrap_or_default();
                (Older { settings: settings.unwrap_or_default(), history, habits }, json("undo-import.json"))
            }
        };
        let games = self.0.keys().filter(|name| name.starts_with("game.") && name.ends_with(".json"));
        let games = games.filter_map(|name| parse::<Data<GameFile>>(json(name), &mut is_damaged));
        let mut reading = older.read(games.map(|file| file.data).collect(), seed);
        let replaced = parse(replaced.filter(|_| reading.since_import.is_some()), &mut is_damaged);
        let replaced = replaced.map(|older| from_export(older, !seed));
        reading.is_damaged |= is_damaged || matches!(replaced, Some(Err(_)));
        (reading, replaced.and_then(Result::ok))
    }
}

fn parse<T: for<'a> Deserialize<'a>>(file: Option<Value>, is_damaged: &mut bool) -> Option<T> {
    T::deserialize(file?).inspect_err(|_| *is_damaged = true).ok()
}

/// A history is written with its games last, so noise in one leaves the sums and the other games readable.
/// Any other file that is no JSON gives `false`.
fn salvage(bytes: &[u8]) -> Value {
    const GAME: &str = r#"{"id":"#;
    let text = String::from_utf8_lossy(bytes);
    let game_by_game = || {
        let mut history: Value = serde_json::from_str(&format!("{}]}}}}", &text[..text.find(GAME)?])).ok()?;
        let game = |(at, _)| Value::deserialize(&mut serde_json::Deserializer::from_str(&text[at..])).ok();
        // The null at the end stands for the damage.
        let games: Vec<_> = text.match_indices(GAME).map(game).chain([None]).collect();
        *history.pointer_mut("/data/games")? = json!(games);
        Some(history)
    };
    serde_json::from_str(&text).ok().or_else(game_by_game).unwrap_or(Value::Bool(false))
}
