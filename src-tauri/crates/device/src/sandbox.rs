//! On iOS a file dialog only copies, out of the app's own folders or into them. Those copies hold names and
//! fleets, so none may stay.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::saving::{NAME_START, save_at};

pub struct Sandbox {
    /// Where the save dialog looks for the file that it is to copy.
    pub documents: PathBuf,
    /// The open dialog puts its copy in a folder here, whose name ends in "-Inbox".
    pub temporary: PathBuf,
}

impl Sandbox {
    /// Has the file ready while `dialog` is open, and gives the dialog's answer.
    pub fn export<T>(&self, name: &str, bytes: &[u8], dialog: impl FnOnce() -> T) -> io::Result<T> {
        self.then_sweep(save_at(&self.documents.join(name), bytes).map(|()| dialog()))
    }

    /// The file can be read until it is closed, though its name is gone.
    pub fn import(&self, copy: &Path) -> io::Result<File> {
        self.then_sweep(File::open(copy))
    }

    /// Removes every copy, also those that a kill has left.
    pub fn sweep(&self) -> io::Result<()> {
        named(&self.documents, |name| name.starts_with(NAME_START))?.iter().try_for_each(fs::remove_file)?;
        named(&self.temporary, |name| name.ends_with("-Inbox"))?.iter().try_for_each(fs::remove_dir_all)
    }

    fn then_sweep<T>(&self, done: T) -> T {
        // A copy that stays makes no export or import fail. "Erase everything" sweeps again, and tells of it.
        let _ = self.sweep();
        done
    }
}

fn named(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    Ok(entries.iter().filter(|it| is_wanted(&it.file_name().to_string_lossy())).map(|it| it.path()).collect())
}
