//! What a person is called and looks like, as replies have it.

use serde::Serialize;
use sjoslag_ai::Level;
use specta::Type;

use super::{Look, Player, Roster};
use crate::play::{PlayerId, Rival};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Profile {
    pub id: PlayerId,
    pub name: SideName,
    /// Nothing for the guest, and for a player who is gone.
    pub look: Option<Look>,
}

/// What a side is called.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SideName {
    /// The only person at the device.
    You,
    Computer {
        level: Level,
    },
    Named {
        name: String,
    },
    /// "Player 1", "Player 2" and so on.
    Numbered {
        number: u8,
    },
    Guest,
    /// The fleet of a hunt.
    Hunted,
    /// It plays some battles of the voyage in the place of an animal.
    Pirate,
    /// Somebody elsewhere, who has given no name.
    Rival,
}

impl Profile {
    pub(crate) fn new(id: PlayerId, roster: &Roster) -> Self {
        roster.get(id).map_or(Self { id, name: SideName::Guest, look: None }, Player::profile)
    }

    /// Their look follows from their id, and gives way to that of the `player` whom they meet.
    pub(crate) fn of_rival(Rival { id, .. }: Rival, name: &str, player: &Self) -> Self {
        let name = if name.is_empty() { SideName::Rival } else { SideName::Named { name: name.into() } };
        Self { id, name, look: Some(Look::numbered(id.0 as usize, player.look.as_slice())) }
    }

    pub(crate) fn all(roster: &Roster) -> Vec<Self> {
        roster.players().iter().map(Player::profile).collect()
    }
}

impl Player {
    pub fn profile(&self) -> Profile {
        let Self { id, number, look, .. } = *self;
        let name = if self.is_named() {
            SideName::Named { name: self.name.clone() }
        } else {
            SideName::Numbered { number }
        };
        Profile { id, name, look: Some(look) }
    }
}
