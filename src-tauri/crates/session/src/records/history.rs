//! The last games, and totals over all games.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use sjoslag_ai::Level;
use sjoslag_rules::Setup;
use specta::Type;

use super::counted::Counted;
use crate::play::{GameEntry, Matchup};

/// How many pairings of a level and rules have totals. The one longest unplayed gives way.
const PAIRINGS: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct History {
    /// Oldest first.
    #[serde(deserialize_with = "few_games")]
    pub games: Vec<GameEntry>,
    pub totals: Totals,
    /// The last played comes first.
    pub pairings: Vec<Pairing>,
    counted: Counted,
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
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

    /// Adds a finished game, once.
    pub fn add(&mut self, entry: &GameEntry) {
        if !self.counted.admit(entry.id) {
            return;
        }
        self.games.push(entry.clone());
        self.games.drain(..self.games.len().saturating_sub(Self::GAMES));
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
        self.pairings.truncate(PAIRINGS);
    }
}

/// Counts the games before it replays any, so that a file with too many is refused quickly.
fn few_games<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<GameEntry>, D::Error> {
    let games = Vec::<&RawValue>::deserialize(deserializer)?;
    if games.len() > History::GAMES {
        return Err(Error::custom("too many games"));
    }
    games.iter().map(|game| serde_json::from_str(game.get()).map_err(Error::custom)).collect()
}
