//! One file, and what must be done before it may be written over.

use super::disk::{Disk, Outcome};
use super::formats::{Document, ParseError, Stored, to_bytes};
use super::json::Flaws;
use super::{Damage, Notice};
use crate::refusal::StorageError;

pub(super) struct File {
    name: String,
    state: State,
    told: Option<Notice>,
}

enum State {
    Unread,
    /// It cannot be read now or is from a newer release, and is left alone.
    Held(StorageError),
    /// It is of no use, and must be moved aside.
    Damaged(Damage),
    /// Some of it is bad, so these bytes must be kept as a copy.
    Flawed(Vec<u8>),
    /// It is in an older format or has been mended, and stays until its successor is read back.
    Outdated,
    /// It is as it should be, or there is none.
    Sound,
}

impl File {
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), state: State::Unread, told: None }
    }

    /// A file whose content is not wanted, so that it may be written without being read.
    pub fn unwanted(name: impl Into<String>) -> Self {
        Self { state: State::Sound, ..Self::new(name) }
    }

    /// Whether loading could tell more than is known.
    pub fn needs_reading(&self) -> bool {
        self.check_read().is_err_and(|cause| cause != StorageError::Newer)
    }

    /// Whether it has been tried, and must be left alone.
    pub fn is_held(&self) -> bool {
        matches!(self.state, State::Held(_))
    }

    /// Whether it should be saved although nothing has changed.
    pub fn needs_rewriting(&self) -> bool {
        matches!(self.state, State::Flawed(_) | State::Outdated)
    }

    /// Fails unless what the file holds is known.
    pub fn check_read(&self) -> Outcome {
        match self.state {
            State::Unread => Err(StorageError::DiskError),
            State::Held(cause) => Err(cause),
            _ => Ok(()),
        }
    }

    /// Nothing if the file is missing or of no use. An error if it must be left alone.
    pub fn load<T: Stored>(&mut self, disk: &mut Disk) -> Outcome<Option<T>> {
        let mut is_flawed = false;
        let value = self.load_with::<T>(disk, |content, flaws| {
            let value = T::from_file(content, flaws);
            flaws.bad.append(&mut flaws.missing);
            is_flawed = !flaws.bad.is_empty();
            value
        })?;
        if is_flawed && value.is_some() {
            let kept = self.keep_what_is_there(disk).ok().flatten();
            disk.notices.push(Notice::PartsSkipped { file: self.name.clone(), kept });
        }
        Ok(value)
    }

    /// As [`File::load`], but the caller tells of any flaws.
    pub fn load_with<T: Stored>(
        &mut self,
        disk: &mut Disk,
        restore: impl FnOnce(T::Latest, &mut Flaws) -> Option<T>,
    ) -> Outcome<Option<T>> {
        let value;
        (value, self.state) = match disk.read(&self.name, T::MAX_BYTES + 1) {
            Ok(Some(bytes)) => self.judge(bytes, restore),
            Ok(None) => (None, State::Sound),
            Err(cause) => (None, State::Held(cause)),
        };
        let file = self.name.clone();
        let notice = match self.state {
            State::Held(StorageError::Newer) => {
                Some(Notice::SetAside { file, damage: Damage::Newer, kept: None })
            }
            State::Held(cause) => Some(Notice::CannotRead { file: Some(file), cause }),
            State::Damaged(damage) => Some(Notice::SetAside { file, damage, kept: None }),
            _ => None,
        };
        disk.tell(&mut self.told, notice);
        if matches!(self.state, State::Damaged(_)) {
            // If it fails, it is tried again before the file is written.
            let _ = self.keep_what_is_there(disk);
        }
        self.check_read().map(|()| value)
    }

    pub fn save(&mut self, disk: &mut Disk, value: &impl Stored) -> Outcome {
        self.write(disk, value, self.needs_rewriting())
    }

    /// For a file that must be known to be whole before others are overwritten.
    pub fn save_and_read_back(&mut self, disk: &mut Disk, value: &impl Stored) -> Outcome {
        self.write(disk, value, true)
    }

    fn write(&mut self, disk: &mut Disk, value: &impl Stored, read_back: bool) -> Outcome {
        self.keep_what_is_there(disk)?;
        disk.replace(&self.name, &to_bytes(value), read_back)?;
        self.state = State::Sound;
        Ok(())
    }

    /// Saves through the key-value store, which overwrites the file in place.
    pub fn save_in_store(&mut self, disk: &mut Disk, value: &impl Stored) -> Outcome {
        self.keep_what_is_there(disk)?;
        let entries = serde_json::from_slice(&to_bytes(value)).map_err(|_| StorageError::DiskError)?;
        disk.write_store(&self.name, &entries)?;
        self.state = State::Sound;
        Ok(())
    }

    pub fn remove(&mut self, disk: &mut Disk) -> Outcome {
        self.keep_what_is_there(disk)?;
        disk.remove(&self.name)?;
        self.state = State::Sound;
        Ok(())
    }

    /// Makes sure that writing loses nothing. Gives the name of the copy, if one was made.
    fn keep_what_is_there(&mut self, disk: &mut Disk) -> Outcome<Option<String>> {
        self.check_read()?;
        let (kept, next) = match self.state {
            State::Damaged(damage) => {
                let kept = Some(disk.move_aside(&self.name)?);
                disk.tell(&mut self.told, None);
                disk.notices.push(Notice::SetAside { file: self.name.clone(), damage, kept: kept.clone() });
                (kept, State::Sound)
            }
            State::Flawed(ref bytes) => (Some(disk.copy_aside(&self.name, bytes)?), State::Outdated),
            _ => return Ok(None),
        };
        self.state = next;
        Ok(kept)
    }

    fn judge<T: Stored>(
        &self,
        bytes: Vec<u8>,
        restore: impl FnOnce(T::Latest, &mut Flaws) -> Option<T>,
    ) -> (Option<T>, State) {
        let (value, state, fault) = match Document::read(&bytes, T::MAX_BYTES) {
            Ok(Document { content, mut flaws, was_migrated }) => match restore(content, &mut flaws) {
                _ if flaws.has_newer_part => (None, State::Held(StorageError::Newer), "newer".into()),
                None => (None, State::Damaged(Damage::Unreadable), "damaged".into()),
                value if !flaws.bad.is_empty() => {
                    (value, State::Flawed(bytes), format!("bad {:?}", flaws.bad))
                }
                value => return (value, if was_migrated { State::Outdated } else { State::Sound }),
            },
            Err(ParseError::Newer) => (None, State::Held(StorageError::Newer), "newer".into()),
            Err(ParseError::TooLarge) => (None, State::Damaged(Damage::TooLarge), "too large".into()),
            Err(ParseError::Cut | ParseError::Damaged) => {
                (None, State::Damaged(Damage::Unreadable), "damaged".into())
            }
        };
        log::warn!("load {}: {fault}", self.name);
        (value, state)
    }
}
