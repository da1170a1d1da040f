//! What each file holds. The settings have ways of their own, in `settings_file`.

use serde::{Deserialize, Serialize};

use super::disk::Stored;
use crate::play::ActiveGame;
use crate::records::{Habits, History};

#[derive(Serialize, Deserialize)]
pub(super) struct GameFile {
    #[serde(flatten)]
    pub active: ActiveGame,
    /// The finished game is safely in the scoreboard, the history and Admiral's memory.
    #[serde(rename = "settled")]
    pub is_settled: bool,
}

impl Stored for GameFile {
    const FILE: &str = "game.json";

    fn is_sound(&self) -> bool {
        self.active.is_sound() && (!self.is_settled || self.active.is_finished())
    }
}

impl Stored for History {
    const FILE: &str = "history.json";
    const MAX_MEBIBYTES: u64 = 16;

    fn is_sound(&self) -> bool {
        self.games.iter().all(|entry| entry.game.outcome().is_some())
    }
}

impl Stored for Habits {
    const FILE: &str = "habits.json";
}
