//! One player's sums over all their games.

use serde::{Deserialize, Serialize};
use sjoslag_ai::Level;
use sjoslag_game::Side;
use sjoslag_rules::Setup;
use specta::Type;

use super::{History, Logbook, Medals};
use crate::play::{GameEntry, Matchup};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Career {
    pub totals: Totals,
    /// The last played comes first.
    pub pairings: Vec<Pairing>,
    /// At most so many of the player's last games are listed. An older one may be kept for its other player.
    pub listed: usize,
    pub logbook: Logbook,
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
pub(crate) struct Pairing {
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
    let Matchup::AgainstComputer { player, .. } = entry.seats.matchup() else { return None };
    (entry.game.outcome()?.winner == player).then(|| entry.game.chart(player).shots().len() as u32)
}

impl Default for Career {
    fn default() -> Self {
        Self {
            totals: Totals::default(),
            pairings: Vec::new(),
            listed: History::GAMES,
            logbook: Logbook::default(),
            medals: Medals::default(),
        }
    }
}

impl Career {
    /// How many pairings of a level and rules have totals. The one longest unplayed gives way.
    pub const PAIRINGS: usize = 500;

    pub(super) fn add(&mut self, entry: &GameEntry, side: Side) {
        let add = |total: &mut u32, more: u32| *total = total.saturating_add(more);
        self.listed = History::GAMES.min(self.listed + 1);
        self.logbook.add(entry);
        self.medals.add(entry, side, &self.logbook);
        if entry.seats.is_hunt() {
            return;
        }
        add(&mut self.totals.games, 1);
        let Matchup::AgainstComputer { level, .. } = entry.seats.matchup() else {
            return add(&mut self.totals.two_player_games, 1);
        };

        let setup = entry.game.rules().setup().clone();
        let mut pairing =
            match self.pairings.iter().position(|known| known.level == level && known.setup == setup) {
                Some(at) => self.pairings.remove(at),
                None => Pairing {
                    level,
                    setup,
                    rules_name: None,
                    games: 0,
                    wins: 0,
                    winning_shots: 0,
                    fewest_shots: None,
                },
            };
        pairing.rules_name.clone_from(&entry.rules_name);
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
