use sjoslag_ai::Level;

use crate::play::{BySide, Matchup};

/// Wins for each side. Against the computer, the player is the first side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scoreboard {
    pub easy: BySide<u32>,
    pub medium: BySide<u32>,
    pub hard: BySide<u32>,
    pub admiral: BySide<u32>,
    pub two_players: BySide<u32>,
}

impl Scoreboard {
    pub fn of(mut self, matchup: Matchup) -> BySide<u32> {
        *self.of_mut(matchup)
    }

    pub fn of_mut(&mut self, matchup: Matchup) -> &mut BySide<u32> {
        match matchup {
            Matchup::AgainstComputer { level: Level::Easy, .. } => &mut self.easy,
            Matchup::AgainstComputer { level: Level::Medium, .. } => &mut self.medium,
            Matchup::AgainstComputer { level: Level::Hard, .. } => &mut self.hard,
            Matchup::AgainstComputer { level: Level::Admiral, .. } => &mut self.admiral,
            Matchup::TwoPeople => &mut self.two_players,
        }
    }
}
