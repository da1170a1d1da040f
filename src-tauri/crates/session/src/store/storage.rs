use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;

use serde_json::{Map, Value};

/// A folder of files. Each step is as small as the system's own, so a test can cut any of them.
pub trait Storage: Send {
    /// At most `limit` bytes of a file.
    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>>;
    /// Writes in place and syncs. A cut leaves a torn file.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;
    fn remove(&mut self, name: &str) -> io::Result<()>;
    fn list(&self) -> io::Result<Vec<String>>;

    /// Writes the key-value store, in place like [`Storage::write`].
    fn write_store(&mut self, name: &str, entries: &Map<String, Value>) -> io::Result<()> {
        self.write(name, &serde_json::to_vec_pretty(entries)?)
    }

    /// Erases what the platform keeps beside the game's own files.
    fn erase_extras(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A real folder, made at the first write.
pub struct Folder(PathBuf);

impl Folder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }
}

impl Storage for Folder {
    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        // Opening a pipe would wait for ever.
        if !fs::metadata(self.path_of(name))?.is_file() {
            return Err(io::ErrorKind::InvalidData.into());
        }
        let mut bytes = Vec::new();
        File::open(self.path_of(name))?.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let mut file = File::create(self.path_of(name))?;
        file.write_all(bytes)?;
        file.sync_all()
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path_of(from), self.path_of(to))?;
        // The new name is only safe from a power cut once the folder is synced. Not every system can.
        let _ = File::open(&self.0).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path_of(name))
    }

    fn list(&self) -> io::Result<Vec<String>> {
        match fs::read_dir(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            entries => entries?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect(),
        }
    }
}
