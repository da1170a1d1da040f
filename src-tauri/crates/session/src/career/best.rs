use serde::Serialize;
use specta::Type;

use super::{History, winning_shots};
use crate::play::GameEntry;

/// The player's fewest shots to win against a game's level, under its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PersonalBest {
    pub shots: u32,
    /// It was set in this game.
    pub is_new: bool,
}

impl PersonalBest {
    /// Nothing between two people, or before the first win.
    pub(crate) fn beside(entry: &GameEntry, history: &History) -> Option<Self> {
        let (player, level) = entry.seats.against_computer()?;
        let setup = entry.game.rules().setup();
        let level_stats = &history.careers.get(&entry.seats.player(player)?)?.level_stats;
        let stats = level_stats.iter().find(|known| known.level == level && known.setup == *setup)?;
        let shots = stats.fewest_shots?;
        let first_to_reach_it = history.games.iter().find(|old| {
            old.seats == entry.seats && old.game.rules().setup() == setup && winning_shots(old) == Some(shots)
        });
        Some(Self { shots, is_new: first_to_reach_it.is_some_and(|old| old.id == entry.id) })
    }
}
