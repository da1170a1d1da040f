use serde::Serialize;
use specta::Type;

use crate::refusal::StorageError;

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
