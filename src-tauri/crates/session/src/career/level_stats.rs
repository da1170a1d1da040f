//! A player's games against one level under one set of rules, and the best of them.

use serde::{Deserialize, Serialize};
use sjoslag_ai::Level;
use sjoslag_rules::Setup;
use specta::Type;

use crate::play::{GameEntry, GameId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LevelStats {
    pub level: Level,
    pub setup: Setup,
    /// As in the last of these games.
    pub rules_name: Option<String>,
    pub games: u32,
    pub wins: u32,
    /// The shots of all wins together. A loss says nothing of how many it would have taken.
    pub winning_shots: u32,
    /// In a win with no head start.
    pub fewest_shots: Option<u32>,
    /// The first win with so few, if that is known.
    pub best_game: Option<GameId>,
}

/// The player's shots, if the player beat the computer.
pub(super) fn winning_shots(entry: &GameEntry) -> Option<u32> {
    let (player, _) = entry.seats.against_computer()?;
    (entry.game.outcome()?.winner == player).then(|| entry.game.chart(player).shots().len() as u32)
}

impl LevelStats {
    /// Nothing unless the game was against the computer.
    pub(super) fn from_game(entry: &GameEntry) -> Option<Self> {
        let shots = winning_shots(entry);
        let best = shots.filter(|_| entry.game.head_start().is_none());
        Some(Self {
            level: entry.seats.computer()?.1,
            setup: entry.game.rules().setup().clone(),
            rules_name: entry.rules_name.clone(),
            games: 1,
            wins: shots.is_some().into(),
            winning_shots: shots.unwrap_or(0),
            fewest_shots: best,
            best_game: best.and(Some(entry.id)),
        })
    }

    pub fn is_same_row(&self, other: &Self) -> bool {
        self.level == other.level && self.setup == other.setup
    }

    pub(super) fn add_to(self, rows: &mut Vec<Self>) {
        let Some(row) = rows.iter_mut().find(|row| row.is_same_row(&self)) else { return rows.push(self) };
        row.rules_name = self.rules_name;
        row.games = row.games.saturating_add(self.games);
        row.wins = row.wins.saturating_add(self.wins);
        row.winning_shots = row.winning_shots.saturating_add(self.winning_shots);
        if self.fewest_shots.is_some_and(|shots| row.fewest_shots.is_none_or(|best| shots < best)) {
            (row.fewest_shots, row.best_game) = (self.fewest_shots, self.best_game);
        }
    }
}

/// The player's fewest shots to win against a game's level, under its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PersonalBest {
    pub shots: u32,
    /// It was set in this game.
    pub is_new: bool,
}

impl PersonalBest {
    /// Nothing between two people, on the voyage, or before the first win that counts for it.
    pub(crate) fn beside(entry: &GameEntry, rows: &[LevelStats]) -> Option<Self> {
        let this_game = LevelStats::from_game(entry).filter(|_| entry.is_scored())?;
        let row = rows.iter().find(|row| row.is_same_row(&this_game))?;
        Some(Self { shots: row.fewest_shots?, is_new: row.best_game == Some(entry.id) })
    }
}
