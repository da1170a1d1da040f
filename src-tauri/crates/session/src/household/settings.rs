use serde::{Deserialize, Serialize};

use crate::career::Scoreboard;
use crate::options::Options;
use crate::play::{Mode, PlayerId, Seats};
use crate::players::Roster;

/// The options, the players and the scoreboard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

    /// The same settings, for players who go by other ids.
    pub fn with_ids(self, new_id: impl Fn(PlayerId) -> PlayerId) -> Self {
        Self { roster: self.roster.with_ids(&new_id), scoreboard: self.scoreboard.with_ids(&new_id), ..self }
    }

    /// Whether settings from a file could have come from play.
    pub fn is_sound(&self) -> bool {
        self.options.is_sound() && self.scoreboard.is_sound()
    }
}
