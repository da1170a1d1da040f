use serde::{Deserialize, Serialize};
use sjoslag_ai::Level;
use sjoslag_rules::{MAX_LENGTH, MAX_MINES, MAX_SHIPS, MAX_SIZE, MIN_SIZE, Rules, Setup};
use specta::Type;
use unicode_segmentation::UnicodeSegmentation;

use crate::records::history::History;
use crate::{BySide, Mode, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Language {
    En,
    Nb,
}

impl Language {
    /// Bokmål for any Norwegian locale, written as `nb_NO.UTF-8`, `nn-NO` or `no`.
    pub fn of_locale(locale: &str) -> Self {
        let language = locale.split(['-', '_', '.', '@']).next().unwrap_or_default().to_lowercase();
        if ["nb", "nn", "no"].contains(&language.as_str()) { Self::Nb } else { Self::En }
    }
}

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
    /// Empty for "Player 1" and "Player 2".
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
    /// The same options with tidy names and playable rules. Of own rules with one name, the last stay.
    pub(crate) fn checked(mut self) -> Result<Self, Refusal> {
        let playable = |setup: Setup| Rules::new(setup).map(|rules| rules.setup().clone());
        self.names = BySide { first: tidy_name(&self.names.first)?, second: tidy_name(&self.names.second)? };
        self.rules = playable(self.rules)?;
        let room = usize::from(Limits::ALL.own_rules);
        // One more than there is room for may still replace a namesake.
        for OwnRules { name, setup } in std::mem::take(&mut self.own_rules).into_iter().take(room + 2) {
            let name = Some(tidy_name(&name)?).filter(|name| !name.is_empty()).ok_or(Refusal::NameMissing)?;
            self.own_rules.retain(|kept| kept.name.to_lowercase() != name.to_lowercase());
            self.own_rules.push(OwnRules { name, setup: playable(setup)? });
        }
        if self.own_rules.len() > room { Err(Refusal::TooManyOwnRules) } else { Ok(self) }
    }

    pub(crate) fn mode(&self) -> Mode {
        match self.opponent {
            Opponent::Computer => Mode::Computer { level: self.level },
            Opponent::Person if self.table_mode => Mode::Table,
            Opponent::Person => Mode::PassAndPlay,
        }
    }
}

/// One line with single spaces. Its length is counted in characters as people see them.
fn tidy_name(name: &str) -> Result<String, Refusal> {
    const MAX_BYTES: usize = 1024;
    if name.len() > MAX_BYTES {
        return Err(Refusal::NameTooLong);
    }
    let is_gap = |letter: char| {
        // Direction overrides would reorder the sentence around the name.
        letter.is_whitespace()
            || letter.is_control()
            || matches!(letter, '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name = name.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if name.graphemes(true).count() > Limits::ALL.name_length.into() {
        Err(Refusal::NameTooLong)
    } else {
        Ok(name)
    }
}

/// The limits that the UI shows.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    pub min_size: u8,
    pub max_size: u8,
    pub ships: u8,
    pub ship_length: u8,
    pub mines: u8,
    pub name_length: u8,
    pub own_rules: u8,
    pub games_kept: u32,
    pub games_learned_from: u32,
}

impl Limits {
    pub const ALL: Self = Self {
        min_size: MIN_SIZE,
        max_size: MAX_SIZE,
        ships: MAX_SHIPS,
        ship_length: MAX_LENGTH,
        mines: MAX_MINES,
        name_length: 20,
        own_rules: 12,
        games_kept: History::GAMES as u32,
        games_learned_from: sjoslag_ai::Memory::GAMES as u32,
    };
}
