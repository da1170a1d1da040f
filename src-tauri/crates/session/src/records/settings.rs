use serde::{Deserialize, Serialize};

use super::CheckedOptions;
use super::counted::Counted;
use super::scoreboard::Scoreboard;
use crate::play::GameEntry;

/// The little that the menu needs: the options and the scoreboard.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub options: CheckedOptions,
    pub scoreboard: Scoreboard,
    counted: Counted,
}

impl Settings {
    /// Adds a finished game to the scoreboard, once. True if it was new.
    pub fn add(&mut self, entry: &GameEntry) -> bool {
        let Some(outcome) = entry.game.outcome().filter(|_| self.counted.admit(entry.id)) else {
            return false;
        };
        let wins = &mut self.scoreboard.of_mut(entry.seats.matchup())[outcome.winner];
        *wins = wins.saturating_add(1);
        true
    }
}
