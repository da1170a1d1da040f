//! Saving an export. It counts as saved once it has been read back, and else fails with [`ErrorKind::WriteZero`].

use std::fmt::Display;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

pub(crate) const NAME_START: &str = "sjoslag-";

/// Android's ways to open a file for writing, the best first. Some providers refuse the two that empty it.
const MODES: [&str; 3] = ["wt", "rwt", "w"];
/// A cloud drive takes a file in after it is closed, and until then may serve what it had.
const READINGS: usize = 10;

/// With the date in its name, an export does not replace an older one by default.
pub fn export_name(today: impl Display) -> String {
    format!("{NAME_START}{today}.json")
}

/// A file that another app keeps, as on Android.
pub trait Provider {
    /// Opens the file, writes and closes it.
    fn write(&self, mode: &str, bytes: &[u8]) -> io::Result<()>;
    fn open(&self) -> io::Result<impl Read>;
    /// Gives the provider a moment to catch up.
    fn pause(&self);
}

pub fn save_through(provider: &impl Provider, bytes: &[u8]) -> io::Result<()> {
    let is_read_back = |reading| {
        if reading > 0 {
            provider.pause();
        }
        provider.open().and_then(|file| holds(file, bytes)).unwrap_or(false)
    };
    whole_if(MODES.iter().any(|mode| provider.write(mode, bytes).is_ok()) && (0..READINGS).any(is_read_back))
}

pub fn save_at(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    file.sync_all().or_else(|error| if is_sync_missing(&error) { Ok(()) } else { Err(error) })?;
    drop(file);
    whole_if(holds(File::open(path)?, bytes)?)
}

/// Whether a sync has failed only because the volume has none, as a network share on macOS.
pub fn is_sync_missing(error: &io::Error) -> bool {
    // On Apple's systems ENOTSUP is 45, which the standard library does not take for `Unsupported`.
    matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported)
        || cfg!(unix) && matches!(error.raw_os_error(), Some(libc::ENOTSUP | libc::ENOTTY))
}

fn holds(file: impl Read, bytes: &[u8]) -> io::Result<bool> {
    let mut found = Vec::new();
    file.take(bytes.len() as u64 + 1).read_to_end(&mut found)?;
    Ok(found == bytes)
}

fn whole_if(is_whole: bool) -> io::Result<()> {
    if is_whole { Ok(()) } else { Err(ErrorKind::WriteZero.into()) }
}
