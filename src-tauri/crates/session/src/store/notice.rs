use std::io;

use serde::Serialize;
use specta::Type;

/// Something that happened to a file, which the player should know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Notice {
    /// `kept` is its new name. Without one it is left untouched, as a newer file always is.
    SetAside {
        file: String,
        damage: Damage,
        kept: Option<String>,
    },
    SettingsRestored,
    /// These fields of the settings could not be read. The others were.
    FieldsSkipped {
        fields: Vec<String>,
    },
    /// Some of the file was damaged, and the rest is in use. `kept` is a copy of it as it was.
    PartsSkipped {
        file: String,
        kept: Option<String>,
    },
    /// The file, or with none the whole folder, is left alone and tried again at each action.
    CannotRead {
        file: Option<String>,
        cause: StorageError,
    },
    /// What "Erase everything" could not remove. It is tried again at each action.
    NotErased {
        files: Vec<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Damage {
    Unreadable,
    TooLarge,
    Newer,
}

/// Why a file cannot be read or written now. It says nothing against the file itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type, thiserror::Error)]
#[serde(rename_all = "camelCase")]
pub enum StorageError {
    #[error("the disk is full")]
    DiskFull,
    #[error("the system denies access")]
    NoAccess,
    #[error("a file is from a newer release")]
    Newer,
    #[error("the disk gave an error")]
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
