//! Who has seen a fleet that can be hunted. A hunt of it is then no first try for them.

use std::collections::BTreeSet;
use std::sync::Arc;

use sjoslag_game::Side;

use super::Household;
use crate::play::{FleetName, PlayerId};

/// Those that no finished game tells of: the fleets that a player has hidden, and all that the guest has seen.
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

    /// After a move in the game that was played last, which may have brought its fleet into view.
    pub(super) fn note_sighting(&mut self) {
        let Some(last) =
            self.saved.last().filter(|last| last.is_finished() || last.entry().is_own_challenge())
        else {
            return;
        };
        let (Some(player), Some(fleet)) = (last.seats().player(Side::First), last.entry().fleet_name())
        else {
            return;
        };
        let is_hunted = last.is_finished();
        // It may have been seen in another hunt since this one began.
        if is_hunted && self.may_have_seen(player, &fleet) {
            self.saved.last_mut().into_iter().for_each(|last| last.mark_as_seen());
        }
        if !is_hunted || player == PlayerId::GUEST {
            Arc::make_mut(&mut self.sightings).insert((player, fleet));
        }
    }
}
