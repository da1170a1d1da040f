//! The options and the scoreboard, as the store plugin keeps them. The database has a numbered copy.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::folder::{Folder, PREFERENCES};
use crate::career::Scoreboard;
use crate::household::Settings;
use crate::options::Options;
use crate::play::{BySide, PlayerId};
use crate::players::{Player, Roster};

/// The plugin shows its values to the web view, so no fleet may be among them.
#[derive(Serialize, Deserialize)]
pub(super) struct Preferences {
    pub stamp: Stamp,
    options: Options,
    chosen: BySide<PlayerId>,
    scoreboard: Scoreboard,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Stamp {
    /// How many times the preferences have been saved. It tells which of two copies is behind.
    pub saves: u32,
    /// How many finished games the database had then, so that a loss can be told.
    pub games: u32,
}

impl Preferences {
    pub fn new(Settings { options, roster, scoreboard }: Settings, stamp: Stamp) -> Self {
        Self { stamp, options, chosen: roster.chosen(), scoreboard }
    }

    pub fn with_players(self, players: Vec<Player>) -> Option<(Settings, Stamp)> {
        let Self { stamp, options, chosen, scoreboard } = self;
        let settings = Settings { options, roster: Roster::stored(players, chosen)?, scoreboard };
        settings.is_sound().then_some((settings, stamp))
    }

    pub fn read(folder: &Folder) -> Option<Self> {
        Self::deserialize(Value::Object(folder.storage.read_entries(&folder.path(PREFERENCES)))).ok()
    }

    /// False if that fails, which costs nothing: the database has all of it.
    pub fn write(&self, folder: &Folder) -> bool {
        let Ok(Value::Object(entries)) = serde_json::to_value(self) else { return false };
        folder.storage.write_entries(&folder.path(PREFERENCES), entries).is_ok()
    }
}
