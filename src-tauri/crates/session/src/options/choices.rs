//! What the player has chosen, on the menu and in Settings.

use serde::{Deserialize, Serialize};
use sjoslag_ai::Level;
use sjoslag_rules::Setup;
use specta::Type;

use super::Language;
use crate::play::{BySide, Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// How long the computer waits before it fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Pace {
    Slow,
    Normal,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Letters {
    Latin,
    Cyrillic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Opponent {
    Computer,
    Person,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct OwnRules {
    pub name: String,
    pub setup: Setup,
}

impl OwnRules {
    pub(crate) const MAX: usize = 12;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub sound: bool,
    pub haptics: bool,
    pub confirm_shots: bool,
    pub pace: Pace,
    pub letters: Letters,
    pub opponent: Opponent,
    pub level: Level,
    pub table_mode: bool,
    /// The chosen players'; empty for "Player 1" and "Player 2". A name that some player has brings
    /// that player to the seat, and any other renames the one who sits there.
    pub names: BySide<String>,
    pub rules: Setup,
    pub own_rules: Vec<OwnRules>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            sound: true,
            haptics: true,
            confirm_shots: false,
            pace: Pace::Normal,
            letters: Letters::Latin,
            opponent: Opponent::Computer,
            level: Level::Medium,
            table_mode: false,
            names: BySide::default(),
            rules: Setup::default(),
            own_rules: Vec::new(),
        }
    }
}

impl Options {
    pub(crate) fn mode(&self) -> Mode {
        match self.opponent {
            Opponent::Computer => Mode::Computer { level: self.level },
            Opponent::Person if self.table_mode => Mode::Table,
            Opponent::Person => Mode::PassAndPlay,
        }
    }
}
