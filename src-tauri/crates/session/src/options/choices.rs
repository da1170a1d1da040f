//! What the player has chosen, on the menu and in Settings.

use serde::{Deserialize, Serialize};
use sjoslag_ai::Level;
use sjoslag_rules::{Preset, Setup};
use specta::Type;

use super::{Language, OwnRules};
use crate::play::Mode;
use crate::players::{rival_called, stored_name};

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
    /// For two, it goes before `table_mode`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub own_boards: bool,
    /// The name of whoever has the other boards.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub rival: String,
    pub rules: Setup,
    pub own_rules: Vec<OwnRules>,
    /// The own rules that were picked last. Several sets, and a preset too, may have the same settings.
    pub picked_rules: Option<String>,
}

/// A new value for one of the options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Setting {
    Language(Option<Language>),
    Theme(Theme),
    Sound(bool),
    Haptics(bool),
    ConfirmShots(bool),
    Pace(Pace),
    Letters(Letters),
    Opponent(Opponent),
    Level(Level),
    /// Either value turns own boards off.
    TableMode(bool),
    OwnBoards(bool),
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
            level: Level::Easy,
            table_mode: false,
            own_boards: false,
            rival: String::new(),
            rules: Setup::default(),
            own_rules: Vec::new(),
            picked_rules: None,
        }
    }
}

impl Options {
    /// Where the paper game is the one that people know, a device starts on its rules and its letters.
    pub(crate) fn for_new_device(language: Language) -> Self {
        match language {
            Language::Ru | Language::Uk => {
                Self { letters: Letters::Cyrillic, rules: Preset::Russian.setup(), ..Self::default() }
            }
            _ => Self::default(),
        }
    }

    pub(crate) fn mode(&self) -> Mode {
        match self.opponent {
            Opponent::Computer => Mode::Computer { level: self.level },
            Opponent::Person if self.own_boards => Mode::Rival(rival_called(&self.rival)),
            Opponent::Person if self.table_mode => Mode::Table,
            Opponent::Person => Mode::PassAndPlay,
        }
    }

    pub(crate) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Language(language) => self.language = language,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Sound(is_on) => self.sound = is_on,
            Setting::Haptics(is_on) => self.haptics = is_on,
            Setting::ConfirmShots(is_on) => self.confirm_shots = is_on,
            Setting::Pace(pace) => self.pace = pace,
            Setting::Letters(letters) => self.letters = letters,
            Setting::Opponent(opponent) => self.opponent = opponent,
            Setting::Level(level) => self.level = level,
            Setting::TableMode(is_on) => (self.table_mode, self.own_boards) = (is_on, false),
            Setting::OwnBoards(is_on) => self.own_boards = is_on,
        }
    }

    /// These options, with each choice that differs between `before` and `after` made here too. The own
    /// rules are left as they are.
    pub(crate) fn with_changes(mut self, before: &Self, after: &Self) -> Self {
        macro_rules! carry_over {
            ($($field:ident),*) => {$(
                if before.$field != after.$field {
                    self.$field.clone_from(&after.$field);
                }
            )*};
        }
        carry_over!(language, theme, sound, haptics, confirm_shots, pace, letters);
        carry_over!(opponent, level, table_mode, own_boards, rival, rules, picked_rules);
        self
    }

    /// Whether options from a file could have been chosen.
    pub(crate) fn is_sound(&self) -> bool {
        let mut setups = self.own_rules.iter().map(|own| &own.setup).chain([&self.rules]);
        self.own_rules.len() <= OwnRules::MAX_STORED
            && self.rival == stored_name(&self.rival)
            && setups.all(|setup| setup.clone().within_limits().is_ok())
    }
}
