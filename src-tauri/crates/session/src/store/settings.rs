//! The options, the players and the scoreboard. The store plugin keeps all but the players.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Outcome;
use super::folder::{Folder, PREFERENCES};
use crate::career::Scoreboard;
use crate::options::Options;
use crate::play::{BySide, Mode, PlayerId, Seats};
use crate::players::Roster;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub options: Options,
    pub roster: Roster,
    pub scoreboard: Scoreboard,
}

impl Settings {
    /// The seats of the next game.
    pub fn seats(&self) -> Seats {
        self.seats_for(self.options.mode())
    }

    pub fn seats_for(&self, mode: Mode) -> Seats {
        Seats::new(mode, self.roster.chosen())
    }
}

/// What the plugin holds. It shows its values to the web view, so no fleet may be among them.
#[derive(Serialize, Deserialize)]
pub(super) struct Preferences {
    /// How many times they have been saved. The database's copy tells by this whether the plugin is behind.
    pub number: u32,
    /// How many finished games the database had, so that a loss can be told.
    pub games: u32,
    pub options: Options,
    pub chosen: BySide<PlayerId>,
    pub scoreboard: Scoreboard,
}

impl Preferences {
    pub fn read(folder: &Folder) -> Option<Self> {
        let entries = folder.storage.read_entries(&folder.path(PREFERENCES));
        Self::deserialize(Value::Object(entries))
            .ok()
            .filter(|it| it.options.is_sound() && it.scoreboard.is_sound())
    }

    pub fn write(&self, folder: &Folder) -> Outcome {
        let Ok(Value::Object(entries)) = serde_json::to_value(self) else { return Ok(()) };
        Ok(folder.storage.write_entries(&folder.path(PREFERENCES), entries)?)
    }
}
