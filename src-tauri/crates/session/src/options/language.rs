//! The registry of languages. Each has a catalogue, `ui/src/i18n/catalogues/<tag>.ftl`.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::Letters;

macro_rules! languages {
    ($($variant:ident: $tag:literal, $name:literal, $letters:ident, $also_for:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Language {
            $(#[serde(rename = $tag)] $variant,)*
        }

        const REGISTRY: &[Entry] = &[$(Entry {
            language: Language::$variant,
            tag: $tag,
            name: $name,
            letters: Letters::$letters,
            also_for: &$also_for,
        }),*];
    };
}

// A line has the language's tag, its own name for itself, the column letters that a new device starts
// with, and the other system languages that get it.
languages! {
    En: "en", "English", Latin, ["c", "posix"];
    Nb: "nb", "Norsk bokmål", Latin, ["nn", "no"];
    Da: "da", "Dansk", Latin, [];
    De: "de", "Deutsch", Latin, [];
    Es: "es", "Español", Latin, [];
    Fr: "fr", "Français", Latin, [];
    Pt: "pt", "Português", Latin, [];
    Sv: "sv", "Svenska", Latin, [];
    Ru: "ru", "Русский", Cyrillic, [];
    Uk: "uk", "Українська", Cyrillic, [];
}

struct Entry {
    language: Language,
    tag: &'static str,
    name: &'static str,
    letters: Letters,
    also_for: &'static [&'static str],
}

impl Language {
    /// The language for a locale, written as `pt_BR.UTF-8`, `es-419` or `no`, or for the first that has
    /// one in a list such as `pl-PL,de-DE` or `be:ru`. English if there is none.
    pub fn from_locales(locale: &str) -> Self {
        let is_separator = |sign: char| sign.is_whitespace() || ",:;\"'\u{feff}".contains(sign);
        locale.split(is_separator).find_map(Self::serving).unwrap_or(Self::En)
    }

    pub(crate) fn serving(locale: &str) -> Option<Self> {
        let tag = locale.trim().split(['-', '_', '.', '@']).next().unwrap_or_default().to_lowercase();
        let serves = |entry: &&Entry| entry.tag == tag || entry.also_for.contains(&tag.as_str());
        REGISTRY.iter().find(serves).map(|entry| entry.language)
    }

    pub(crate) fn tag(self) -> &'static str {
        REGISTRY[self as usize].tag
    }

    pub(crate) fn letters(self) -> Letters {
        REGISTRY[self as usize].letters
    }
}

/// To TypeScript it is any text, so that a new language leaves the bindings as they are.
impl Type for Language {
    fn definition(types: &mut specta::Types) -> specta::datatype::DataType {
        String::definition(types)
    }
}

/// A language that can be picked, under its own name for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct LanguageName {
    pub language: Language,
    pub name: &'static str,
}

impl LanguageName {
    pub(crate) fn all() -> Vec<Self> {
        let mut all: Vec<_> =
            REGISTRY.iter().map(|entry| Self { language: entry.language, name: entry.name }).collect();
        all.sort_by_key(|offered| offered.name);
        all
    }
}
