use std::io;

use serde::Serialize;
use specta::Type;

/// Why a file cannot be read or written now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum StorageError {
    DiskFull,
    NoAccess,
    /// Another program, or another copy of the game, is using it.
    Locked,
    /// It is from a newer release.
    Newer,
    Damaged,
    DiskError,
}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> Self {
        // An error's own words could hold a path, and so a person's name.
        log::warn!("file: {:?}, code {}", error.kind(), error.raw_os_error().unwrap_or(0));
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::NoAccess,
            _ => Self::DiskError,
        }
    }
}

/// Why a file cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum BadExport {
    TooLarge,
    Empty,
    /// It is not an export from Sjøslag.
    Foreign,
    /// It is from a newer release.
    Newer,
    /// Its end is missing.
    Cut,
    /// `part` is the first field that is wrong, if the file can be read that far.
    Damaged {
        part: Option<String>,
    },
}
