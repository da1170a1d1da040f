//! The languages. Each has a catalogue, `ui/src/i18n/catalogues/<tag>.ftl`.

use serde::{Deserialize, Serialize};
use specta::Type;
use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

/// A variant's name is its tag, and its message is the language's own name for itself. `serialize` lists
/// the other tags that get it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Type,
    EnumMessage,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Language {
    #[strum(message = "Dansk")]
    Da,
    #[strum(message = "Deutsch")]
    De,
    #[strum(message = "English", to_string = "en", serialize = "c", serialize = "posix")]
    En,
    #[strum(message = "Español")]
    Es,
    #[strum(message = "Français")]
    Fr,
    #[strum(message = "Norsk bokmål", to_string = "nb", serialize = "nn", serialize = "no")]
    Nb,
    #[strum(message = "Português")]
    Pt,
    #[strum(message = "Svenska")]
    Sv,
    #[strum(message = "Русский")]
    Ru,
    #[strum(message = "Українська")]
    Uk,
}

impl Language {
    /// The first language that the game has in a list such as `pl-PL,de-DE` or `be:ru`, or else English.
    pub(crate) fn from_locales(locales: &str) -> Self {
        let is_separator = |sign: char| sign.is_whitespace() || ",:;\"'\u{feff}".contains(sign);
        locales.split(is_separator).find_map(Self::from_locale).unwrap_or(Self::En)
    }

    /// From a locale such as `pt_BR.UTF-8`, `es-419` or `no`.
    fn from_locale(locale: &str) -> Option<Self> {
        locale.trim().split(['-', '_', '.', '@']).next()?.parse().ok()
    }
}
