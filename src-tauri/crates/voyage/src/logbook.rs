//! How far one player has come.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Battle, VOYAGE};

/// A battle that is lost so many times opens the next too, so that nobody is stuck.
const LOSSES_TO_PASS: u32 = 2;

/// By the id of each battle or puzzle that has been played to its end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Logbook(BTreeMap<String, Standing>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// Of the best try.
    pub stars: u8,
    pub wins: u32,
    pub losses: u32,
}

impl Logbook {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A try with no star is a loss.
    pub fn add(&mut self, id: &str, stars: u8) {
        let standing = self.0.entry(id.into()).or_default();
        let tries = if stars > 0 { &mut standing.wins } else { &mut standing.losses };
        *tries = tries.saturating_add(1);
        standing.stars = standing.stars.max(stars);
    }

    pub fn standing(&self, id: &str) -> Standing {
        self.0.get(id).copied().unwrap_or_default()
    }

    /// Of the battles. A puzzle's do not count.
    pub fn stars(&self) -> u32 {
        VOYAGE.battles().map(|battle| u32::from(self.standing(&battle.id).stars)).sum()
    }

    /// One that has been played stays open, even if a new battle has come in before it.
    pub fn is_open(&self, id: &str) -> bool {
        let before = VOYAGE.battles().take_while(|battle| battle.id != id).last();
        self.0.contains_key(id) || before.is_none_or(|before| self.has_passed(before))
    }

    /// The battle after the furthest that is passed. Nothing at the end of the voyage.
    pub fn next_battle(&self) -> Option<&'static Battle> {
        let passed = VOYAGE.battles().zip(1..).filter(|(battle, _)| self.has_passed(battle)).last();
        VOYAGE.battles().nth(passed.map_or(0, |(_, number)| number))
    }

    fn has_passed(&self, battle: &Battle) -> bool {
        let Standing { wins, losses, .. } = self.standing(&battle.id);
        wins > 0 || losses >= LOSSES_TO_PASS
    }
}
