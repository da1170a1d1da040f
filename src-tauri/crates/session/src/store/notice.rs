use serde::Serialize;
use specta::Type;

/// Something that happened to a file, which the player should know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Notice {
    /// `kept` is its new name. Without one it could not be moved, and is left untouched.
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Damage {
    Unreadable,
    TooLarge,
    Newer,
}
