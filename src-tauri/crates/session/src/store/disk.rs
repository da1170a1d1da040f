//! One file at a time: written whole or not at all, and set aside if it cannot be read.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Damage, Notice, Storage};

/// The format version of every file.
pub(super) const VERSION: u64 = 1;
const MEBIBYTE: u64 = 1 << 20;

/// What one file holds.
pub(super) trait Stored: Serialize + DeserializeOwned {
    const FILE: &str;
    const MAX_MEBIBYTES: u64 = 1;

    /// Whether the parts that parsed also agree with each other.
    fn is_sound(&self) -> bool {
        true
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

pub(super) struct Disk {
    pub(super) storage: Box<dyn Storage>,
    pub notices: Vec<Notice>,
    /// Files that could be neither read nor moved, and so must not be written.
    untouchable: Vec<&'static str>,
}

impl Disk {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, notices: Vec::new(), untouchable: Vec::new() }
    }

    /// `None` if the file is missing, or had to be set aside.
    pub fn load<T: Stored>(&mut self) -> Option<T> {
        self.load_with(T::FILE, T::MAX_MEBIBYTES, |text| {
            let envelope = serde_json::from_str::<Envelope<T>>(text).ok()?;
            (envelope.version == VERSION && envelope.data.is_sound()).then_some(envelope.data)
        })
    }

    pub fn save<T: Stored>(&mut self, data: &T) -> io::Result<()> {
        self.replace(T::FILE, &serde_json::to_vec(&Envelope { version: VERSION, data })?)
    }

    pub fn remove(&mut self, file: &'static str) -> io::Result<()> {
        self.check_touchable(file)?;
        self.storage.remove(file).or_else(|error| if is_missing(&error) { Ok(()) } else { Err(error) })
    }

    /// Removes `files` in order, each with its copies, temporary and set aside.
    pub fn erase(&mut self, files: &[&str]) -> io::Result<()> {
        let present = self.storage.list()?;
        for file in files {
            let mut copies = present.iter().filter(|name| name.starts_with(file.trim_end_matches("json")));
            copies.try_for_each(|name| self.storage.remove(name))?;
        }
        self.untouchable.clear();
        self.storage.erase_extras()
    }

    /// Either the old file or the new one is there, wherever this is cut.
    pub(super) fn replace(&mut self, file: &'static str, bytes: &[u8]) -> io::Result<()> {
        self.check_touchable(file)?;
        let temporary = format!("{file}.tmp");
        self.storage.write(&temporary, bytes)?;
        self.storage.rename(&temporary, file)
    }

    pub(super) fn check_touchable(&self, file: &'static str) -> io::Result<()> {
        if self.untouchable.contains(&file) { Err(io::ErrorKind::PermissionDenied.into()) } else { Ok(()) }
    }

    pub(super) fn load_with<T>(
        &mut self,
        file: &'static str,
        mebibytes: u64,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        #[derive(Deserialize)]
        struct Header {
            version: f64,
        }
        let damage = match self.storage.read(file, mebibytes * MEBIBYTE + 1) {
            Err(error) if is_missing(&error) => return None,
            Err(_) => Damage::Unreadable,
            Ok(bytes) if bytes.len() as u64 > mebibytes * MEBIBYTE => Damage::TooLarge,
            Ok(bytes) => {
                let text = decode(bytes).unwrap_or_default();
                if serde_json::from_str(&text).is_ok_and(|header: Header| header.version > VERSION as f64) {
                    Damage::Newer
                } else if let Some(data) = parse(&text) {
                    return Some(data);
                } else {
                    Damage::Unreadable
                }
            }
        };
        let kept = self.set_aside(file);
        self.notices.push(Notice::SetAside { file: file.into(), damage, kept });
        None
    }

    pub(super) fn set_aside(&mut self, file: &'static str) -> Option<String> {
        let moved = self.storage.list().ok().and_then(|present| {
            let mut names = (1..).map(|nth| file.replace(".json", &format!(".set-aside-{nth}.json")));
            names.find(|name| !present.contains(name)).filter(|name| self.storage.rename(file, name).is_ok())
        });
        if moved.is_none() {
            self.untouchable.push(file);
        }
        moved
    }
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// UTF-8, or the UTF-16 that some editors save, without any byte order mark.
fn decode(bytes: Vec<u8>) -> Option<String> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).ok()
    };
    let text = match bytes.first_chunk() {
        Some([0xff, 0xfe]) => utf16(u16::from_le_bytes)?,
        Some([0xfe, 0xff]) => utf16(u16::from_be_bytes)?,
        _ => String::from_utf8(bytes).ok()?,
    };
    Some(text.trim_start_matches('\u{feff}').to_owned())
}
