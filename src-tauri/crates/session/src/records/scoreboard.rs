use serde::{Deserialize, Serialize};
use sjoslag_ai::Level;

use crate::{BySide, Mode};

/// Wins for each side. Against the computer, the player is the first side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Scoreboard {
    easy: BySide<u32>,
    medium: BySide<u32>,
    hard: BySide<u32>,
    admiral: BySide<u32>,
    two_players: BySide<u32>,
}

impl Scoreboard {
    pub fn of(mut self, mode: Mode) -> BySide<u32> {
        *self.of_mut(mode)
    }

    pub fn of_mut(&mut self, mode: Mode) -> &mut BySide<u32> {
        match mode.level() {
            Some(Level::Easy) => &mut self.easy,
            Some(Level::Medium) => &mut self.medium,
            Some(Level::Hard) => &mut self.hard,
            Some(Level::Admiral) => &mut self.admiral,
            None => &mut self.two_players,
        }
    }
}

/// The last games that a file has counted. It is written together with what it guards, so a
/// game is counted once wherever the app is stopped.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Counted(Vec<u32>);

impl Counted {
    const KEPT: usize = 8;

    /// True the first time for each game.
    pub fn admit(&mut self, game: u32) -> bool {
        let is_new = !self.0.contains(&game);
        if is_new {
            self.0.insert(0, game);
            self.0.truncate(Self::KEPT);
        }
        is_new
    }
}
