//! The options, the players and the scoreboard. They live in the key-value store, which overwrites its file
//! in place, so a good copy is always written first. Of the two, the newer is used.

use std::collections::BTreeSet;

use super::disk::{Disk, Outcome};
use super::file::File;
use super::formats::restore_settings;
use super::{Damage, Notice, Settings};
use crate::options::Letters;
use crate::refusal::StorageError;

const STORE: &str = "settings.json";
const GOOD_COPY: &str = "settings.good.json";

pub(super) struct SettingsFile {
    store: File,
    copy: File,
    settings: Settings,
    /// As they were last read or written. What differs from these was chosen since.
    stored: Settings,
    /// One of the two files had settings in it.
    is_found: bool,
    is_changed: bool,
}

impl SettingsFile {
    pub fn new() -> Self {
        let (store, copy) = (File::new(STORE), File::new(GOOD_COPY));
        let (settings, stored) = Default::default();
        Self { store, copy, settings, stored, is_found: false, is_changed: false }
    }

    pub fn value(&self) -> &Settings {
        &self.settings
    }

    /// `change` says whether the files need writing. Only choices may change until both files are read.
    pub fn update(&mut self, change: impl FnOnce(&mut Settings) -> bool) {
        self.is_changed |= change(&mut self.settings);
    }

    /// The letters for a device with no settings. They are no choice, so any that are found later win.
    pub fn start_with(&mut self, letters: Letters) {
        let [current, stored] = [&mut self.settings.options, &mut self.stored.options];
        if !self.is_found && current.letters == stored.letters {
            (current.letters, stored.letters) = (letters, letters);
        }
    }

    /// Puts `settings` in the place of whatever the files hold.
    pub fn replace(&mut self, settings: Settings) {
        (self.store, self.copy) = (File::unwanted(STORE), File::unwanted(GOOD_COPY));
        self.adopt(settings);
        self.is_changed = true;
    }

    pub fn check_read(&self) -> Outcome {
        self.store.check_read().and(self.copy.check_read())
    }

    pub fn load(&mut self, disk: &mut Disk) {
        if !self.store.needs_reading() && !self.copy.needs_reading() {
            return;
        }
        let mut fields = BTreeSet::new();
        let mut load = |file: &mut File, spare: Settings| {
            let loaded = file.load_with::<Settings>(disk, |content, flaws| {
                restore_settings(content, spare, flaws).inspect(|_| fields.extend(flaws.bad.clone()))
            });
            loaded.ok().flatten()
        };
        let copy = load(&mut self.copy, Settings::default());
        let store = load(&mut self.store, copy.clone().unwrap_or_default());

        let is_whole = self.check_read().is_ok();
        self.is_changed |=
            is_whole && (store != copy || self.store.needs_rewriting() || self.copy.needs_rewriting());
        let (newest, is_restored) = match (store, copy) {
            (Some(store), Some(copy)) if copy.is_newer_than(&store) => (copy, true),
            (Some(store), _) => (store, false),
            (None, Some(copy)) => (copy, disk.notices.iter().any(tells_of_damaged_store)),
            (None, None) => return,
        };
        // While one file cannot be read, the other is read again and again.
        if is_whole || !self.is_found {
            disk.notices.extend(is_restored.then_some(Notice::SettingsRestored));
            disk.notices.extend(
                (!fields.is_empty()).then(|| Notice::FieldsSkipped { fields: fields.into_iter().collect() }),
            );
        }
        self.adopt(newest);
    }

    pub fn save(&mut self, disk: &mut Disk) -> Outcome {
        if !self.is_changed {
            return Ok(());
        }
        let (store, copy) = (self.store.check_read(), self.copy.check_read());
        if [store, copy].contains(&Err(StorageError::Newer)) {
            return Err(StorageError::Newer);
        } else if !self.is_found {
            // Defaults must never outrank settings that cannot be read now.
            store.and(copy)?;
        }
        self.settings.saves = self.settings.saves.saturating_add(1);
        match (store, copy) {
            (Ok(()), Ok(())) => {
                if self.store.needs_rewriting() {
                    self.copy.save_and_read_back(disk, &self.settings)?;
                } else {
                    self.copy.save(disk, &self.settings)?;
                }
                self.store.save_in_store(disk, &self.settings)?;
            }
            (Ok(()), Err(_)) => self.store.save(disk, &self.settings)?,
            (Err(_), _) => self.copy.save(disk, &self.settings)?,
        }
        (self.stored, self.is_found, self.is_changed) = (self.settings.clone(), true, false);
        Ok(())
    }

    /// Takes over settings from a file, with what was chosen while it was out of reach.
    fn adopt(&mut self, found: Settings) {
        self.settings = found.clone().with_choices(&self.stored, &self.settings);
        (self.stored, self.is_found) = (found, true);
    }
}

fn tells_of_damaged_store(notice: &Notice) -> bool {
    matches!(notice, Notice::SetAside { file, damage, .. } if file == STORE && *damage != Damage::Newer)
}
