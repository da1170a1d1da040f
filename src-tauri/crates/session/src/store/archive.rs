use serde::Serialize;
use specta::Type;

use super::Settings;
use crate::career::{Habits, History, Totals};
use crate::play::GameEntry;
use crate::players::Profile;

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
pub struct ExportSummary {
    pub games: u32,
    /// Against the computer.
    pub wins: u32,
    pub own_rules: u32,
    /// How many results of a day's sea there are.
    pub seas: u32,
    /// How many games Admiral remembers.
    pub games_learned: u32,
    pub players: Vec<Profile>,
}

impl Archive {
    /// Adds a finished game, once.
    pub fn add(&mut self, game: &GameEntry) {
        if !self.settings.roster.counts(game.seats) {
            return;
        }
        self.settings.add(game, &self.history);
        self.habits.add(game, &self.history);
        self.history.add(game);
    }

    pub fn summary(&self) -> ExportSummary {
        let totals = self.history.careers.values().map(|career| career.totals);
        let sum = |of: fn(Totals) -> u32| totals.clone().map(of).fold(0, u32::saturating_add);
        let learned = self.habits.memories.values().map(|memory| memory.encounters().len() as u32);
        ExportSummary {
            // A game for two is in both players' totals.
            games: sum(|it| it.games).saturating_sub(sum(|it| it.two_player_games) / 2),
            wins: sum(|it| it.wins),
            own_rules: self.settings.options.own_rules.len() as u32,
            seas: self.history.careers.values().map(|career| career.day_results.0.len() as u32).sum(),
            games_learned: learned.sum(),
            players: Profile::all(&self.settings.roster),
        }
    }
}
