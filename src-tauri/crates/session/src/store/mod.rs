//! All that is kept between runs. `docs/storage.md` has the files, and what each fault costs.
//!
//! An action changes the household in memory, and [`Store::save`] writes the difference in one transaction.

mod careers;
mod database;
mod entry;
mod export;
mod folder;
mod games;
mod household_rows;
mod import;
mod import_json;
mod preferences;
mod record;

use std::sync::Arc;

use rusqlite::{Connection, TransactionBehavior};
use serde::Serialize;
use specta::Type;

pub(crate) use self::database::keep_good_copy;
use self::database::{Json, run, value};
pub(crate) use self::export::{Archive, MAX_EXPORT_BYTES};
use self::folder::Folder;
pub use self::folder::{Entries, Storage, unless_missing};
pub use self::games::GameList;
pub use self::import::ImportPreview;
use self::preferences::{Preferences, Stamp};
use crate::household::Household;
use crate::refusal::StorageError;

type Outcome<T = ()> = Result<T, StorageError>;

/// Something that happened to the stored data, which the player should know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Notice {
    /// The database is `kept` under that name, and the good copy or an empty one has taken its place.
    Damaged {
        kept: String,
        had_copy: bool,
    },
    GamesLost {
        games: u32,
    },
    SavedGameDamaged,
    OlderFilesDamaged,
}

pub(crate) struct Store {
    pub household: Household,
    pub notices: Vec<Notice>,
    /// Why the last attempt to save failed.
    pub error: Option<StorageError>,
    pub can_undo_import: bool,
    /// What the database has, if that is known.
    written: Option<Household>,
    /// The database may have lost something, so the sums must be worked out again.
    must_recount: bool,
    /// Of the database, the plugin and the good copy.
    stamp: Stamp,
    published: Option<Stamp>,
    copied: Option<Stamp>,
    db: Option<Connection>,
    folder: Folder,
}

impl Store {
    /// `household` is for a new device.
    pub fn open(storage: Arc<dyn Storage>, household: Household) -> Outcome<Self> {
        let mut store = Self {
            household,
            notices: Vec::new(),
            error: None,
            can_undo_import: false,
            written: None,
            must_recount: false,
            stamp: Stamp::default(),
            published: None,
            copied: None,
            db: None,
            folder: Folder::lock(storage)?,
        };
        store.load()?;
        import_json::move_in(&mut store)?;
        store.save();
        Ok(store)
    }

    fn load(&mut self) -> Outcome {
        // One reading, so that all of it is from the good copy if any is.
        let (found, saved, can_undo_import): (_, u32, _) = self.read(|db| {
            let saved = value(db, "SELECT count(*) FROM saved_games", [])?;
            Ok((household_rows::read(db)?, saved, import::can_undo(db)?))
        })?;
        self.can_undo_import = can_undo_import;
        if let Some((household, stamp)) = found {
            self.must_recount |= household.careers.len() < household.settings.roster.players().len();
            if household.saved.0.len() == saved as usize {
                self.written = Some(household.clone());
            } else {
                self.notices.push(Notice::SavedGameDamaged);
            }
            (self.household, self.stamp) = (household, stamp);
        }
        // The plugin's values hold, unless they are behind. If they are ahead, the database has lost something.
        let players = self.household.settings.roster.players().to_vec();
        let in_plugin = Preferences::read(&self.folder).and_then(|it| it.with_players(players));
        if let Some((settings, stamp)) = in_plugin.filter(|(_, stamp)| stamp.saves >= self.stamp.saves) {
            self.must_recount |= stamp.saves > self.stamp.saves;
            (self.household.settings, self.stamp, self.published) = (settings, stamp, Some(stamp));
        }
        Ok(())
    }

    /// Writes what has changed, or could not be written before.
    pub fn save(&mut self) {
        let is_saved = !self.must_recount && self.written.as_ref() == Some(&self.household);
        self.error = if is_saved { None } else { self.transact(|_, _| Ok(())).err() };
        if self.error.is_none() && self.published != Some(self.stamp) {
            let preferences = Preferences::new(self.household.settings.clone(), self.stamp);
            self.published = preferences.write(&self.folder).then_some(self.stamp);
        }
    }

    /// Saves what is unsaved, and makes a `change` on top of it. If any of that fails, nothing has changed.
    fn transact(&mut self, mut change: impl FnMut(&Connection, &mut Household) -> Outcome) -> Outcome {
        self.with_database(|store, db| {
            let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let (mut next, time) = (store.household.clone(), store.folder.storage.now());
            let expected = store.stamp.games.saturating_add(next.finished.len() as u32);
            household_rows::write(&db, &mut next, store.written.as_ref(), time)?;
            let (saved, mut stamp, mut lost) = (next.clone(), store.stamp, 0);
            if store.must_recount {
                lost = expected.saturating_sub(games::count(&db)?);
                careers::recount(&db, &mut next)?;
            }
            change(&db, &mut next)?;
            if next != saved {
                household_rows::write(&db, &mut next, Some(&saved), time)?;
            }
            let is_same = |old: &Household| old.settings == next.settings && old.careers == next.careers;
            if store.must_recount || expected != stamp.games || !store.written.as_ref().is_some_and(is_same) {
                stamp = Stamp { saves: stamp.saves.wrapping_add(1), games: games::count(&db)? };
                let preferences = Preferences::new(next.settings.clone(), stamp);
                run(&db, "REPLACE INTO preferences VALUES (1, ?)", [Json(preferences)])?;
            }
            let can_undo_import = import::can_undo(&db)?;
            db.commit()?;
            store.notices.extend((lost > 0).then_some(Notice::GamesLost { games: lost }));
            (store.stamp, store.can_undo_import, store.must_recount) = (stamp, can_undo_import, false);
            (store.written, store.household) = (Some(next.clone()), next);
            Ok(())
        })
    }

    fn read<T>(&mut self, query: impl Fn(&Connection) -> Outcome<T>) -> Outcome<T> {
        self.with_database(|_, db| query(db))
    }

    /// Does the `work`. If the database proves damaged, it is done on the good copy, or else on an empty one.
    fn with_database<T>(
        &mut self,
        mut work: impl FnMut(&mut Self, &mut Connection) -> Outcome<T>,
    ) -> Outcome<T> {
        for _ in 0..3 {
            let db = self.db.take().map_or_else(|| database::open(&self.folder), Ok);
            let outcome = db.and_then(|mut db| {
                let outcome = work(self, &mut db);
                // Opened anew, it may get access. But after a failed sync, it could find that commit made.
                let must_close = matches!(outcome, Err(StorageError::NoAccess | StorageError::Damaged));
                self.db = (!must_close).then_some(db);
                outcome
            });
            if !matches!(outcome, Err(StorageError::Damaged)) {
                return outcome;
            }
            self.notices.retain(|notice| !matches!(notice, Notice::Damaged { .. }));
            self.notices.push(database::go_back_to_copy(&self.folder)?);
            // What is in memory is whole, so it is written over the copy. So is the game that has just ended.
            (self.written, self.must_recount, self.copied) = (None, true, None);
            if let Some(last) = self.household.last_result().filter(|_| self.household.finished.is_empty()) {
                self.household.finished.push(last);
                self.stamp.games = self.stamp.games.saturating_sub(1);
            }
        }
        Err(StorageError::Damaged)
    }

    /// True once in each run, and after any change but a move. The database's log is then emptied into it.
    pub fn is_copy_due(&mut self) -> bool {
        self.copied.replace(self.stamp) != Some(self.stamp)
            && self.read(|db| value::<bool>(db, "PRAGMA wal_checkpoint(TRUNCATE)", [])).is_ok()
    }

    /// Looks for damage, and mends it.
    pub fn check(&mut self) {
        if self.read(database::check).is_ok() {
            self.save();
        }
    }

    pub fn erase(mut self) -> Outcome {
        self.db = None;
        Ok(self.folder.erase()?)
    }
}
