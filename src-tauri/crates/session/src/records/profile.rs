//! What a person is called and looks like, as replies have it.

use serde::Serialize;
use sjoslag_ai::Level;
use specta::Type;

use super::{Look, Roster};
use crate::play::PlayerId;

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
}

impl Profile {
    pub(crate) fn of(id: PlayerId, roster: &Roster) -> Self {
        let Some(player) = roster.get(id) else { return Self { id, name: SideName::Guest, look: None } };
        let name = if player.name.is_empty() {
            SideName::Numbered { number: number_of(id, roster) }
        } else {
            SideName::Named { name: player.name.clone() }
        };
        Self { id, name, look: Some(player.look) }
    }

    pub(crate) fn all(roster: &Roster) -> Vec<Self> {
        roster.players().iter().map(|player| Self::of(player.id, roster)).collect()
    }
}

/// The first two keep their numbers, whoever is removed.
fn number_of(id: PlayerId, roster: &Roster) -> u8 {
    let mut added = roster.players().iter().filter(|player| player.id > PlayerId::TWO);
    added.position(|player| player.id == id).map_or(id.0 as u8, |at| at as u8 + 3)
}
