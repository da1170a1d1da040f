//! The steps that files are handled in. Each failure is logged, and becomes an [`StorageError`].

use std::collections::BTreeSet;
use std::io;

use serde_json::{Map, Value};

use super::{Notice, Storage};
use crate::refusal::StorageError;

pub(super) type Outcome<T = ()> = Result<T, StorageError>;

/// What the names of our files begin with, up to the first dot. They are erased in this order, so
/// that a cut leaves nothing to be imported or counted anew.
const STEMS: [&str; 7] = ["import", "undo-import", "game", "habits", "history", "settings", "erase"];

pub(super) struct Disk {
    storage: Box<dyn Storage>,
    pub notices: Vec<Notice>,
    /// Files that are to be erased. They read as missing, and cannot be written.
    pub doomed: BTreeSet<String>,
}

impl Disk {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, notices: Vec::new(), doomed: BTreeSet::new() }
    }

    /// The game's own files, in the order of [`STEMS`].
    pub fn list(&self) -> Outcome<Vec<String>> {
        let mut names = logged("list", "", self.storage.list())?;
        names.retain(|name| rank(name).is_some());
        names.sort_by_cached_key(|name| (rank(name), name.clone()));
        Ok(names)
    }

    /// At most `limit` bytes, or nothing if there is no such file.
    pub fn read(&self, name: &str, limit: u64) -> Outcome<Option<Vec<u8>>> {
        if self.doomed.contains(name) {
            return Ok(None);
        }
        match self.storage.read(name, limit) {
            Err(error) if self.is_missing(name, &error) => Ok(None),
            read => logged("read", name, read).map(Some),
        }
    }

    /// Either the old file or the new one is there, wherever this is cut. With `read_back`, the
    /// old one stays until the new one has been read back whole.
    pub fn replace(&mut self, name: &str, bytes: &[u8], read_back: bool) -> Outcome {
        let temporary = format!("{name}.tmp");
        self.check_not_doomed(name)?;
        let mut steps = || {
            logged("write", name, self.storage.write(&temporary, bytes))?;
            if read_back {
                let found = self.storage.read(&temporary, bytes.len() as u64 + 1);
                let same = found.and_then(|found| {
                    (found == bytes).then_some(()).ok_or(io::ErrorKind::InvalidData.into())
                });
                logged("read back", name, same)?;
            }
            logged("rename", name, self.storage.rename(&temporary, name))
        };
        steps().inspect_err(|_| self.clear_leftovers())
    }

    /// Writes the key-value store. A cut leaves it torn.
    pub fn write_store(&mut self, name: &str, entries: &Map<String, Value>) -> Outcome {
        self.check_not_doomed(name)?;
        logged("write", name, self.storage.write_store(name, entries))
    }

    pub fn remove(&mut self, name: &str) -> Outcome {
        match self.storage.remove(name) {
            Err(error) if self.is_missing(name, &error) => Ok(()),
            removed => logged("remove", name, removed),
        }
    }

    pub fn erase_extras(&mut self) -> Outcome {
        logged("remove", "extras", self.storage.erase_extras())
    }

    /// Gives the new name.
    pub fn move_aside(&mut self, name: &str) -> Outcome<String> {
        let aside = self.free_name(name)?;
        logged("set aside", name, self.storage.rename(name, &aside)).map(|()| aside)
    }

    /// Keeps `bytes` as a copy of the file, and gives its name.
    pub fn copy_aside(&mut self, name: &str, bytes: &[u8]) -> Outcome<String> {
        let aside = self.free_name(name)?;
        self.replace(&aside, bytes, false).map(|()| aside)
    }

    /// Removes what cut writes have left, which may be all the room that the disk has.
    pub fn clear_leftovers(&mut self) {
        for name in self.list().unwrap_or_default().iter().filter(|name| name.ends_with(".tmp")) {
            // It is tried again when a write fails.
            let _ = self.remove(name);
        }
    }

    /// Puts `next` in the place of the notice that was `told` before. One that has not changed is
    /// not told again, so it stays dismissed.
    pub fn tell(&mut self, told: &mut Option<Notice>, next: Option<Notice>) {
        if *told != next {
            self.notices.retain(|notice| Some(notice) != told.as_ref());
            self.notices.extend(next.clone());
            *told = next;
        }
    }

    /// A failing disk may give any error for a file that is not there.
    fn is_missing(&self, name: &str, error: &io::Error) -> bool {
        error.kind() == io::ErrorKind::NotFound
            || self
                .storage
                .list()
                .is_ok_and(|present| !present.iter().any(|it| it.eq_ignore_ascii_case(name)))
    }

    fn free_name(&self, name: &str) -> Outcome<String> {
        let (present, stem) = (self.list()?, name.trim_end_matches(".json"));
        let mut names = (1..).map(|nth| format!("{stem}.set-aside-{nth}.json"));
        names
            .find(|name| !present.contains(name) && !self.doomed.contains(name))
            .ok_or(StorageError::DiskError)
    }

    fn check_not_doomed(&self, name: &str) -> Outcome {
        if self.doomed.contains(name) { Err(StorageError::DiskError) } else { Ok(()) }
    }
}

fn rank(name: &str) -> Option<usize> {
    let (stem, _) = name.split_once('.')?;
    STEMS.iter().position(|&ours| ours == stem)
}

/// An error's own words, and the rest of a file's name, could hold a person's name.
fn logged<T>(step: &str, name: &str, result: io::Result<T>) -> Outcome<T> {
    result.map_err(|error| {
        let stem = name.split('.').next().unwrap_or_default();
        log::warn!("{step} {stem}: {:?}, code {}", error.kind(), error.raw_os_error().unwrap_or(0));
        error.into()
    })
}
