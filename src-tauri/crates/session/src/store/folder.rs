//! The folder that the game's files lie in.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use super::Outcome;
use super::import_json::is_older;
use crate::refusal::StorageError;

pub(super) const DATABASE: &str = "sjoslag.db";
pub(super) const PREFERENCES: &str = "preferences.json";

pub type Entries = serde_json::Map<String, serde_json::Value>;

/// What the store needs of the platform. The app has the store plugin, and a plain path has a plain file.
pub trait Storage: Send + Sync {
    fn folder(&self) -> &Path;

    /// Empty if the file is missing or torn.
    fn read_entries(&self, file: &Path) -> Entries {
        serde_json::from_slice(&fs::read(file).unwrap_or_default()).unwrap_or_default()
    }

    /// Writes in place, so a kill may tear the file.
    fn write_entries(&self, file: &Path, entries: Entries) -> io::Result<()> {
        fs::write(file, serde_json::to_vec(&entries)?)
    }

    /// Erases what the platform keeps beside the game's own files.
    fn erase_extras(&self) -> io::Result<()> {
        Ok(())
    }

    /// Milliseconds since 1970.
    fn now(&self) -> i64 {
        UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as i64)
    }
}

impl Storage for PathBuf {
    fn folder(&self) -> &Path {
        self
    }
}

/// While this lives, no other copy of the game can use the files.
pub(super) struct Folder {
    pub storage: Arc<dyn Storage>,
    _lock: File,
}

impl Folder {
    pub fn lock(storage: Arc<dyn Storage>) -> Outcome<Self> {
        fs::create_dir_all(storage.folder())?;
        let lock = File::create(storage.folder().join("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(StorageError::Locked),
            // Phones may have no such locks, and run only one copy anyway.
            _ => Ok(Self { storage, _lock: lock }),
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.storage.folder().join(name)
    }

    pub fn names(&self) -> io::Result<Vec<String>> {
        fs::read_dir(self.storage.folder())?
            .map(|file| Ok(file?.file_name().to_string_lossy().into()))
            .collect()
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.path(name)))
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        unless_missing(fs::rename(self.path(from), self.path(to)))
    }

    /// The database goes last, so a kill or a failure leaves either all of the data or none.
    pub fn erase(&self) -> io::Result<()> {
        let is_ours = |name: &str| name.starts_with("sjoslag.") || name == PREFERENCES || is_older(name);
        let mut names = self.names()?;
        names.sort_by_key(|name| (name.starts_with(DATABASE), name.len()));
        names.iter().filter(|name| is_ours(name)).try_for_each(|name| self.remove(name))?;
        self.storage.erase_extras()
    }
}

pub fn unless_missing(done: io::Result<()>) -> io::Result<()> {
    done.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
