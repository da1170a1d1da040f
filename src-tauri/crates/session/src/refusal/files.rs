use std::io;

use serde::Serialize;
use specta::Type;

/// Why a file cannot be read or written now. The file itself may be whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum StorageError {
    DiskFull,
    NoAccess,
    /// The file is from a newer release.
    Newer,
    DiskError,
}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> Self {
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
