//! Opening the store, writing it, and mending it.

use std::sync::Arc;

use rusqlite::{Connection, TransactionBehavior};
use serde::Serialize;
use specta::Type;

use super::contents::{Contents, has_imports};
use super::database::{self, run};
use super::folder::Folder;
use super::settings::Preferences;
use super::{Outcome, Settings, Storage, careers, import_json};
use crate::players::Roster;
use crate::refusal::StorageError;

/// Something that happened to the stored data, which the player should know. `kept` is a file's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Notice {
    /// The database is set aside, and the good copy or an empty one has taken its place.
    Damaged {
        kept: String,
        had_copy: bool,
    },
    GamesLost {
        games: u32,
    },
    SavedGameDamaged,
    /// What could be read of an older release's files is in use.
    OlderFileDamaged {
        kept: String,
    },
}

pub(crate) struct Store {
    pub notices: Vec<Notice>,
    /// Why the last attempt to save failed.
    pub error: Option<StorageError>,
    pub(super) contents: Contents,
    /// What the database has, if that is known.
    written: Option<Contents>,
    /// The database may have lost games, so the sums must be worked out again.
    must_recount: bool,
    /// The numbers of the preferences that the plugin and the good copy have.
    published: Option<u32>,
    copied: Option<u32>,
    db: Option<Connection>,
    pub(super) folder: Folder,
}

impl Store {
    /// A new device gets the `fresh` settings. Unless it succeeds, nothing that was stored has changed.
    pub fn open(storage: Arc<dyn Storage>, fresh: Settings) -> Outcome<Self> {
        let (folder, contents) = (Folder::lock(storage)?, Contents::new(fresh));
        let (notices, error, written, must_recount, published, copied, db) = Default::default();
        let mut store =
            Self { notices, error, contents, written, must_recount, published, copied, db, folder };
        let found = store.read(|db, _| Contents::read(db))?;
        if let Some((contents, damaged)) = found {
            store.must_recount |= contents.careers.len() < contents.settings.roster.players().len();
            store.written = damaged.is_empty().then(|| contents.clone());
            store.contents = contents;
            for place in damaged {
                let sql = "INSERT INTO damaged_saved_games SELECT game FROM saved_games WHERE place = ?";
                store.read(|db, _| run(db, sql, [place]))?;
                store.notices.push(Notice::SavedGameDamaged);
            }
        }
        if let Some(preferences) = Preferences::read(&store.folder) {
            store.take_preferences(preferences);
        }
        import_json::move_in(&mut store)?;
        store.save();
        Ok(store)
    }

    /// The plugin's values hold, unless they are behind the database. If they are ahead, it has lost something.
    fn take_preferences(&mut self, Preferences { number, games, options, chosen, scoreboard }: Preferences) {
        let contents = &mut self.contents;
        if number >= contents.number
            && let Some(roster) = Roster::stored(contents.settings.roster.players().to_vec(), chosen)
        {
            self.must_recount |= number > contents.number;
            (contents.settings, contents.number, contents.games) =
                (Settings { options, roster, scoreboard }, number, games);
            self.published = Some(number);
        }
    }

    /// Writes what has changed, or could not be written before.
    pub fn save(&mut self) {
        let is_saved = !self.must_recount && self.written.as_ref() == Some(&self.contents);
        self.error = if is_saved { None } else { self.transact(|_, _| Ok(())).err() };
        // The database has all of this too, so a failure here costs nothing.
        let number = Some(self.contents.number);
        if self.error.is_none()
            && self.published != number
            && self.contents.preferences().write(&self.folder).is_ok()
        {
            self.published = number;
        }
    }

    /// Saves what is unsaved, and makes a `change` on top of it. If any of that fails, nothing has changed.
    pub(super) fn transact<T>(
        &mut self,
        change: impl Fn(&Connection, &mut Contents) -> Outcome<T>,
    ) -> Outcome<T> {
        self.with_database(|store, db| {
            let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let (mut next, now) = (store.contents.clone(), store.folder.storage.now());
            next.write(&db, store.written.as_ref(), now)?;
            let saved = next.clone();
            if store.must_recount {
                careers::recount(&db, &mut next)?;
            }
            let result = change(&db, &mut next)?;
            next.write(&db, Some(&saved), now)?;
            next.can_undo_import = has_imports(&db)?;
            db.commit()?;
            let lost =
                (store.contents.games + store.contents.finished.len() as u32).saturating_sub(saved.games);
            if std::mem::take(&mut store.must_recount) && lost > 0 {
                store.notices.push(Notice::GamesLost { games: lost });
            }
            (store.written, store.contents) = (Some(next.clone()), next);
            Ok(result)
        })
    }

    pub(super) fn read<T>(&mut self, query: impl Fn(&Connection, &Contents) -> Outcome<T>) -> Outcome<T> {
        self.with_database(|store, db| query(db, &store.contents))
    }

    /// Does the `work`, and again on the good copy if the database proves damaged. What is in memory stays.
    fn with_database<T>(&mut self, work: impl Fn(&mut Self, &mut Connection) -> Outcome<T>) -> Outcome<T> {
        // The copy may be damaged as well. An empty database comes third.
        for _ in 0..3 {
            match self
                .db
                .take()
                .map_or_else(|| database::open(&self.folder), Ok)
                .map(|mut db| (work(self, &mut db), db))
            {
                Ok((Err(StorageError::Damaged), db)) => drop(db),
                Err(StorageError::Damaged) => {}
                Ok((outcome, db)) => return outcome.inspect(|_| self.db = Some(db)),
                Err(cause) => return Err(cause),
            }
            self.notices.push(database::go_back_to_copy(&self.folder)?);
            (self.written, self.must_recount, self.copied) = (None, true, None);
            let last =
                self.contents.saved.last().filter(|last| last.is_finished()).map(|last| last.entry().clone());
            if let Some(last) = last.filter(|it| {
                self.contents.finished.is_empty() && self.contents.settings.roster.counts(it.seats)
            }) {
                self.contents.finished.push(last);
                self.contents.games = self.contents.games.saturating_sub(1);
            }
        }
        Err(StorageError::Damaged)
    }

    /// True once in each run, and after each change but a move. The log is then emptied into the database.
    pub fn is_copy_due(&mut self) -> bool {
        self.copied.replace(self.contents.number) != self.copied
            && self.read(|db, _| Ok(db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))?)).is_ok()
    }

    /// Looks for damage, and mends it.
    pub fn check(&mut self) {
        self.error = self.read(|db, _| database::check(db)).err();
        self.save();
    }

    pub fn erase(mut self) -> Outcome {
        self.db = None;
        Ok(self.folder.erase()?)
    }
}
