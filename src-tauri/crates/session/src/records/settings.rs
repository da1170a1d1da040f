use super::{CheckedOptions, Counted, History, Scoreboard};
use crate::play::GameEntry;

/// The little that the menu needs: the options and the scoreboard.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Settings {
    pub options: CheckedOptions,
    pub scoreboard: Scoreboard,
    pub counted: Counted,
    /// How many times they have been saved.
    pub saves: u32,
    /// While an import can be undone, the total of games just after it.
    pub games_at_import: Option<u32>,
}

impl Settings {
    /// Adds a finished game to the scoreboard, once. True if it was new.
    pub fn add(&mut self, entry: &GameEntry, history: &History) -> bool {
        let outcome = entry.game.outcome().filter(|_| self.counted.admit_beside(&history.counted, entry.id));
        let Some(outcome) = outcome else { return false };
        let wins = &mut self.scoreboard.of_mut(entry.seats.matchup())[outcome.winner];
        *wins = wins.saturating_add(1);
        true
    }

    /// Format 1 did not count its saves. There, the newer copy is the one with a game that the other lacks.
    pub fn is_newer_than(&self, other: &Self) -> bool {
        let has_later_game = self.counted.ids().next().is_some_and(|last| !other.counted.has(last));
        self.saves > other.saves || (self.saves == other.saves && has_later_game)
    }
}
