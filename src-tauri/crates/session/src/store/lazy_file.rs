use super::disk::{Disk, Outcome};
use super::file::File;
use super::formats::Stored;

/// A value with its file, which is read when it is first wanted.
pub(super) struct LazyFile<T> {
    file: File,
    /// The default until the file has been read.
    value: T,
    is_changed: bool,
}

impl<T: Stored + Default> LazyFile<T> {
    pub fn new(name: &str) -> Self {
        Self { file: File::new(name), value: T::default(), is_changed: false }
    }

    /// A value that is to take the place of whatever the file holds.
    pub fn replacing(name: &str, value: T) -> Self {
        Self { file: File::unwanted(name), value, is_changed: true }
    }

    pub fn value(&self) -> &T {
        &self.value
    }

    pub fn is_read(&self) -> bool {
        self.file.check_read().is_ok()
    }

    /// `change` says whether the file needs writing. Call it only after [`LazyFile::load`] has succeeded.
    pub fn update(&mut self, change: impl FnOnce(&mut T) -> bool) {
        self.is_changed |= change(&mut self.value);
    }

    pub fn load(&mut self, disk: &mut Disk) -> Outcome {
        if self.file.needs_reading() {
            self.value = self.file.load(disk)?.unwrap_or_default();
        }
        self.file.check_read()
    }

    /// Tries once more, if the file could not be read when it was wanted.
    pub fn load_again(&mut self, disk: &mut Disk) {
        if self.file.is_held() {
            // The player has been told.
            let _ = self.load(disk);
        }
    }

    pub fn save(&mut self, disk: &mut Disk) -> Outcome {
        if self.is_changed || self.file.needs_rewriting() {
            self.file.save(disk, &self.value)?;
            self.is_changed = false;
        }
        Ok(())
    }
}
