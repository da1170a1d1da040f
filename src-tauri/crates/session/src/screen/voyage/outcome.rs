use serde::Serialize;
use sjoslag_game::Side;
use sjoslag_voyage::VOYAGE;
use specta::Type;

use crate::household::Household;
use crate::play::GameEntry;

/// How a battle of the voyage went, and where it leads.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct VoyageOutcome {
    /// None for a loss.
    pub stars: u8,
    /// What was counted against them, by the goal's measure.
    pub count: u32,
    /// The battle or puzzle that follows, if it is open.
    pub next: Option<String>,
    /// The last battle is won.
    pub ends_voyage: bool,
    /// Of all the player's battles.
    pub all_stars: u32,
}

impl VoyageOutcome {
    pub(crate) fn new(entry: &GameEntry, household: &Household) -> Option<Self> {
        let (leg, player) = (entry.voyage.as_ref()?, entry.seats.player(Side::First)?);
        let id = &leg.orders.battle;
        let next = VOYAGE.after(id).filter(|next| household.may_sail(player, &next.id));
        Some(Self {
            stars: leg.stars,
            count: leg.orders.goal.tally(&entry.game, entry.hints).count,
            next: next.map(|next| next.id.clone()),
            ends_voyage: leg.stars > 0 && VOYAGE.ends_with(id),
            all_stars: household.career(player).voyage.stars(),
        })
    }
}
