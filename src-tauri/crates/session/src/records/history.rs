//! The last games, and totals over all games.

use serde::{Deserialize, Serialize};
use sjoslag_ai::Level;
use sjoslag_rules::Setup;
use specta::Type;

use super::Counted;
use crate::play::{GameEntry, Matchup};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    /// Oldest first.
    pub games: Vec<GameEntry>,
    pub totals: Totals,
    /// The last played comes first.
    pub pairings: Vec<Pairing>,
    pub counted: Counted,
}

/// Wins and streaks are against the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    pub games: u32,
    pub two_player_games: u32,
    pub wins: u32,
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pairing {
    pub level: Level,
    pub setup: Setup,
    pub games: u32,
    pub wins: u32,
    /// The shots of all wins together. A loss says nothing of how many it would have taken.
    pub winning_shots: u32,
    pub fewest_shots: Option<u32>,
}

/// The player's shots, if the player beat the computer.
pub(crate) fn winning_shots(entry: &GameEntry) -> Option<u32> {
    let Matchup::AgainstComputer { player, .. } = entry.seats.matchup() else { return None };
    (entry.game.outcome()?.winner == player).then(|| entry.game.chart(player).shots().len() as u32)
}

impl History {
    pub const GAMES: usize = 200;
    /// How many pairings of a level and rules have totals. The one longest unplayed gives way.
    pub const PAIRINGS: usize = 500;

    /// The history of these finished games alone.
    pub fn of(games: Vec<GameEntry>) -> Self {
        let counted = Counted::from(games.iter().rev().map(|entry| entry.id).collect::<Vec<_>>());
        let mut sums = Self::default();
        games.iter().for_each(|entry| sums.add_to_sums(entry));
        Self { games, counted, ..sums }
    }

    /// Adds a finished game, once. True if it was new.
    pub fn add(&mut self, entry: &GameEntry) -> bool {
        let is_new = self.counted.admit(entry.id);
        if is_new {
            self.games.push(entry.clone());
            self.games.drain(..self.games.len().saturating_sub(Self::GAMES));
            self.add_to_sums(entry);
        }
        is_new
    }

    /// Those that are kept of the last `count` games, oldest first.
    pub fn latest(&self, count: usize) -> impl Iterator<Item = &GameEntry> {
        self.games.iter().filter(move |entry| self.counted.ids().take(count).any(|id| id == entry.id))
    }

    fn add_to_sums(&mut self, entry: &GameEntry) {
        let add = |total: &mut u32, more: u32| *total = total.saturating_add(more);
        add(&mut self.totals.games, 1);
        let Matchup::AgainstComputer { level, .. } = entry.seats.matchup() else {
            return add(&mut self.totals.two_player_games, 1);
        };

        let setup = entry.game.rules().setup().clone();
        let mut pairing =
            match self.pairings.iter().position(|known| known.level == level && known.setup == setup) {
                Some(at) => self.pairings.remove(at),
                None => Pairing { level, setup, games: 0, wins: 0, winning_shots: 0, fewest_shots: None },
            };
        add(&mut pairing.games, 1);
        if let Some(shots) = winning_shots(entry) {
            for total in [&mut pairing.wins, &mut self.totals.wins, &mut self.totals.streak] {
                add(total, 1);
            }
            add(&mut pairing.winning_shots, shots);
            pairing.fewest_shots = Some(shots.min(pairing.fewest_shots.unwrap_or(shots)));
            self.totals.best_streak = self.totals.best_streak.max(self.totals.streak);
        } else {
            self.totals.streak = 0;
        }
        self.pairings.insert(0, pairing);
        self.pairings.truncate(Self::PAIRINGS);
    }
}
