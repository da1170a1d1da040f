//! Moves the JSON files of older releases into the database, once, and reads their exports.

mod archive;
mod files;
mod formats;

use std::fs;

use rusqlite::Connection;

use self::archive::Reading;
pub(super) use self::archive::from_export;
use self::files::Files;
pub(super) use self::files::is_older;
use super::database::{column, keep_good_copy, run};
use super::{Archive, Notice, Outcome, Store, import};
use crate::household::{Arrival, Household};
use crate::play::fingerprint;

/// The files are removed only after the database has been read back with all that they held.
pub(super) fn move_in(store: &mut Store) -> Outcome {
    let Some(files) = Files::read(&store.folder)? else { return Ok(()) };
    let prints: Vec<i64> = files.0.values().map(fingerprint).collect();
    let known: Vec<i64> = store.read(|db| column(db, "SELECT fingerprint FROM older_files", []))?;
    if prints.iter().any(|print| !known.contains(print)) {
        // Ids that follow from one of this device's own are as unique as that.
        let seed = store.household.settings.roster.players()[0].id.0 ^ fingerprint(format!("{prints:?}"));
        let (reading, replaced) = files.parse(seed);
        if reading.is_damaged {
            for (name, bytes) in &files.0 {
                fs::write(store.folder.path(&format!("sjoslag.older.{name}")), bytes)?;
            }
            store.notices.push(Notice::OlderFilesDamaged);
        }
        store.transact(|db, household| {
            prints.iter().try_for_each(|print| run(db, "REPLACE INTO older_files VALUES (?)", [print]))?;
            add(db, household, &reading, replaced.as_ref())
        })?;
    }
    // Whatever fails here is tried again at the next start.
    if keep_good_copy(store.folder.storage.folder()).is_ok() {
        files.0.keys().for_each(|name| _ = store.folder.remove(name));
    }
    Ok(())
}

/// If the files' last import can be undone, it stays so: it brought all but the games that were played since.
fn add(db: &Connection, household: &mut Household, files: &Reading, replaced: Option<&Archive>) -> Outcome {
    let ids_here =
        |here: &Household, file| import::preview(db, here, file).map(|it| Arrival::unasked(&it.arrivals));
    let number = replaced.map(|_| import::next_number(db)).transpose()?;
    import::merge(db, household, &files.archive, &ids_here(household, &files.archive)?, number)?;
    let (Some(number), Some(replaced)) = (number, replaced) else { return Ok(()) };
    for id in files.since_import.iter().flatten() {
        run(db, "UPDATE seats SET import = NULL WHERE game = (SELECT key FROM games WHERE id = ?)", [id.0])?;
    }
    let ids = ids_here(household, replaced)?;
    let before = replaced.clone().with_ids(|id| ids.get(&id).copied().unwrap_or(id));
    import::remember(db, number, &before, &Archive { saved: Vec::new(), ..Archive::new(household) })
}
