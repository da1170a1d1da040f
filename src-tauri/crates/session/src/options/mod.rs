//! What is chosen on the menu and in Settings, and the rules that are kept under a name.

mod checked_options;
mod choices;
mod language;

pub(crate) use checked_options::{CheckedOptions, OptionsError};
pub use choices::{Letters, Opponent, Options, OwnRules, Pace, Theme};
pub use language::{Language, LanguageName};
