//! Who has seen a fleet that can be hunted. A hunt of it is then no first try for them.

use std::collections::BTreeSet;
use std::sync::Arc;

use sjoslag_game::Side;

use super::Household;
use crate::play::{FleetName, PlayerId};

/// Those that no finished game tells of: all that the guest has seen, and the challenges that older releases made.
pub(crate) type Sightings = BTreeSet<(PlayerId, FleetName)>;

impl Household {
    pub fn has_seen(&self, player: PlayerId, fleet: &FleetName) -> bool {
        let career = self.career(player);
        self.sightings.contains(&(player, fleet.clone()))
            || match fleet {
                FleetName::Sea(day) => career.day_results.on(*day).is_some(),
                FleetName::Code(code) => career.met.codes.contains_key(code),
            }
    }

    /// The guest may be anybody, so what the guest has seen counts for all, and the other way round.
    pub fn may_have_seen(&self, hunter: PlayerId, fleet: &FleetName) -> bool {
        let players = self.settings.roster.players().iter().map(|player| player.id);
        let mut same_person = players.filter(|&player| [player, PlayerId::GUEST].contains(&hunter));
        self.has_seen(PlayerId::GUEST, fleet) || same_person.any(|player| self.has_seen(player, fleet))
    }

    /// After a move in the game that was played last, which may have ended a hunt.
    pub(super) fn note_sighting(&mut self) {
        let Some(last) = self.saved.last().filter(|last| last.is_finished()) else { return };
        let (Some(player), Some(fleet)) = (last.seats().player(Side::First), last.entry().fleet_name())
        else {
            return;
        };
        // It may have been seen in another hunt since this one began.
        if self.may_have_seen(player, &fleet) {
            self.saved.last_mut().into_iter().for_each(|last| last.mark_as_seen());
        }
        if player == PlayerId::GUEST {
            Arc::make_mut(&mut self.sightings).insert((player, fleet));
        }
    }
}
