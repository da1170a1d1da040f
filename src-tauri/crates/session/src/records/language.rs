//! The registry of languages. Each has a catalogue, `ui/src/i18n/catalogues/<tag>.ftl`.

use serde::{Deserialize, Serialize};
use specta::Type;

macro_rules! languages {
    ($($variant:ident: $tag:literal, $name:literal, $also_for:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Language {
            $(#[serde(rename = $tag)] $variant,)*
        }

        const REGISTRY: &[Entry] =
            &[$(Entry { language: Language::$variant, tag: $tag, name: $name, also_for: &$also_for }),*];
    };
}

// A line has the language's tag, its own name for itself, and the other system languages that get it.
languages! {
    En: "en", "English", [];
    Nb: "nb", "Norsk bokmål", ["nn", "no"];
}

struct Entry {
    language: Language,
    tag: &'static str,
    name: &'static str,
    also_for: &'static [&'static str],
}

impl Language {
    /// The language for a locale, written as `nb_NO.UTF-8`, `nn-NO` or `no`. English if there is none.
    pub fn of_locale(locale: &str) -> Self {
        Self::serving(locale).unwrap_or(Self::En)
    }

    pub(crate) fn serving(locale: &str) -> Option<Self> {
        let tag = locale.trim().split(['-', '_', '.', '@']).next().unwrap_or_default().to_lowercase();
        let serves = |entry: &&Entry| entry.tag == tag || entry.also_for.contains(&tag.as_str());
        REGISTRY.iter().find(serves).map(|entry| entry.language)
    }

    pub(crate) fn tag(self) -> &'static str {
        REGISTRY[self as usize].tag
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
        REGISTRY.iter().map(|entry| Self { language: entry.language, name: entry.name }).collect()
    }
}
