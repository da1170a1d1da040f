//! "Erase everything". What is to go is noted in a file first, so that neither a kill nor a failed
//! removal brings anything back.

use super::Notice;
use super::disk::{Disk, Outcome};
use super::file::File;
use super::formats::Erasing;

const NOTE: &str = "erase.json";
/// Stands among the files for what the platform keeps beside them.
const EXTRAS: &str = "extras";

pub(super) struct Erasure {
    note: File,
    /// In the order of removal.
    left: Vec<String>,
    told: Option<Notice>,
}

impl Erasure {
    pub fn new() -> Self {
        Self { note: File::new(NOTE), left: Vec::new(), told: None }
    }

    /// Takes up an erasure that an earlier run left unfinished. `present` are the files in the folder.
    pub fn load(&mut self, disk: &mut Disk, present: &[String]) -> Outcome {
        if let Some(Erasing(noted)) = self.note.load(disk)? {
            // Only what is ours is removed, whatever the note says.
            self.left = Self::all_of(present).filter(|name| noted.contains(name)).collect();
            // The extras keep the set from being empty, so that the note is always cleared away.
            disk.doomed.extend(noted.into_iter().chain([EXTRAS.into()]));
        }
        Ok(())
    }

    pub fn begin(disk: &mut Disk, present: &[String]) -> Self {
        let mut erasure =
            Self { note: File::unwanted(NOTE), left: Self::all_of(present).collect(), told: None };
        disk.doomed.extend(erasure.left.clone());
        // With no room for the note, the files go all the same.
        let _ = erasure.note.save(disk, &Erasing(erasure.left.clone()));
        erasure
    }

    /// Removes what is left. A name is free again once the note no longer has it.
    pub fn go_on(&mut self, disk: &mut Disk) {
        if disk.doomed.is_empty() {
            return;
        }
        self.left
            .retain(|name| if name == EXTRAS { disk.erase_extras() } else { disk.remove(name) }.is_err());
        let is_removed = self.left.is_empty() && self.note.remove(disk).is_ok();
        if is_removed || self.note.save(disk, &Erasing(self.left.clone())).is_ok() {
            disk.doomed = self.left.iter().cloned().collect();
        }
        let notice = (!self.left.is_empty()).then(|| Notice::NotErased { files: self.left.clone() });
        disk.tell(&mut self.told, notice);
    }

    pub fn is_unfinished(&self) -> bool {
        !self.left.is_empty()
    }

    fn all_of(present: &[String]) -> impl Iterator<Item = String> {
        present.iter().filter(|name| *name != NOTE).cloned().chain([EXTRAS.into()])
    }
}
