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
    /// The fleet of a hunt.
    Hunted,
}

impl Profile {
    pub(crate) fn new(id: PlayerId, roster: &Roster) -> Self {
        let name = match (roster.name_of(id), number_of(id, roster)) {
            (name, _) if !name.is_empty() => SideName::Named { name },
            (_, Some(number)) => SideName::Numbered { number },
            (_, None) => SideName::Guest,
        };
        Self { id, name, look: roster.get(id).map(|player| player.look) }
    }

    pub(crate) fn all(roster: &Roster) -> Vec<Self> {
        roster.players().iter().map(|player| Self::new(player.id, roster)).collect()
    }
}

/// The first two keep their numbers, whoever is removed.
fn number_of(id: PlayerId, roster: &Roster) -> Option<u8> {
    let mut added = roster.players().iter().filter(|player| player.id > PlayerId::TWO);
    match id {
        PlayerId::ONE | PlayerId::TWO => Some(id.0 as u8),
        _ => added.position(|player| player.id == id).map(|at| at as u8 + 3),
    }
}
