use serde::Serialize;
use specta::Type;

use super::{Habits, History, Settings};
use crate::play::{BySide, GameEntry};

/// All that lasts beyond one game: what an export holds, and what an import replaces.
#[derive(Clone)]
pub(crate) struct Archive {
    pub settings: Settings,
    pub history: History,
    pub habits: Habits,
}

/// What an export or a device holds, in short.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Holdings {
    pub games: u32,
    /// Against the computer.
    pub wins: u32,
    pub own_rules: u32,
    /// How many games Admiral remembers.
    pub games_learned: u32,
    /// As they were typed.
    pub names: BySide<String>,
}

impl Archive {
    /// Adds a finished game, once.
    pub fn add(&mut self, game: &GameEntry) {
        self.settings.add(game, &self.history);
        self.habits.add(game, &self.history);
        self.history.add(game);
    }

    pub fn holdings(&self) -> Holdings {
        let options = self.settings.options.options();
        Holdings {
            games: self.history.totals.games,
            wins: self.history.totals.wins,
            own_rules: options.own_rules.len() as u32,
            games_learned: self.habits.games.encounters().len() as u32,
            names: options.names.clone(),
        }
    }
}
