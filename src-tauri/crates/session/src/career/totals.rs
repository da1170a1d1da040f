//! One player's sums over all their games.

use serde::{Deserialize, Serialize};
use sjoslag_ai::Level;
use sjoslag_game::Side;
use sjoslag_rules::Setup;
use specta::Type;

use super::{DayResults, History, Medals};
use crate::play::GameEntry;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Career {
    pub totals: Totals,
    /// The last played comes first.
    pub level_stats: Vec<LevelStats>,
    /// At most so many of the player's last games are listed. An older one may be kept for its other player.
    pub listed: usize,
    pub day_results: DayResults,
    pub medals: Medals,
}

/// Wins and streaks are against the computer, and hunts are left out.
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
pub(crate) struct LevelStats {
    pub level: Level,
    pub setup: Setup,
    /// As in the last of these games.
    pub rules_name: Option<String>,
    pub games: u32,
    pub wins: u32,
    /// The shots of all wins together. A loss says nothing of how many it would have taken.
    pub winning_shots: u32,
    pub fewest_shots: Option<u32>,
}

/// The player's shots, if the player beat the computer.
pub(crate) fn winning_shots(entry: &GameEntry) -> Option<u32> {
    let (player, _) = entry.seats.against_computer()?;
    (entry.game.outcome()?.winner == player).then(|| entry.game.chart(player).shots().len() as u32)
}

impl Default for Career {
    fn default() -> Self {
        Self {
            totals: Totals::default(),
            level_stats: Vec::new(),
            listed: History::GAMES,
            day_results: DayResults::default(),
            medals: Medals::default(),
        }
    }
}

impl Career {
    /// How many pairs of a level and rules have totals. The one longest unplayed gives way.
    pub const MAX_LEVEL_STATS: usize = 500;

    pub(super) fn add(&mut self, entry: &GameEntry, side: Side) {
        let add = |total: &mut u32, more: u32| *total = total.saturating_add(more);
        self.listed = History::GAMES.min(self.listed + 1);
        self.day_results.add(entry);
        self.medals.add(entry, side, &self.day_results);
        if entry.seats.is_hunt() {
            return;
        }
        add(&mut self.totals.games, 1);
        let Some((_, level)) = entry.seats.computer() else {
            return add(&mut self.totals.two_player_games, 1);
        };

        let setup = entry.game.rules().setup().clone();
        let mut stats =
            match self.level_stats.iter().position(|known| known.level == level && known.setup == setup) {
                Some(at) => self.level_stats.remove(at),
                None => LevelStats {
                    level,
                    setup,
                    rules_name: None,
                    games: 0,
                    wins: 0,
                    winning_shots: 0,
                    fewest_shots: None,
                },
            };
        stats.rules_name.clone_from(&entry.rules_name);
        add(&mut stats.games, 1);
        if let Some(shots) = winning_shots(entry) {
            for total in [&mut stats.wins, &mut self.totals.wins, &mut self.totals.streak] {
                add(total, 1);
            }
            add(&mut stats.winning_shots, shots);
            stats.fewest_shots = Some(shots.min(stats.fewest_shots.unwrap_or(shots)));
            self.totals.best_streak = self.totals.best_streak.max(self.totals.streak);
        } else {
            self.totals.streak = 0;
        }
        self.level_stats.insert(0, stats);
        self.level_stats.truncate(Self::MAX_LEVEL_STATS);
    }
}
