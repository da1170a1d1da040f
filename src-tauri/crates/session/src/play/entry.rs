use sjoslag_ai::Level;
use sjoslag_game::{Game, Side};
use strum::VariantArray;

use super::{BySide, FleetName, GameId, Hunt, Leg, Seats};

/// A game, and who played it. This much of it is kept after it has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameEntry {
    pub id: GameId,
    pub seats: Seats,
    /// As they were at the start. Empty for a side with no name of its own.
    pub names: BySide<String>,
    /// The names do not follow the players', who may be other people. Only games from older releases
    /// are so, since names could go with the seats there.
    pub names_are_fixed: bool,
    /// What own rules were called at the start.
    pub rules_name: Option<String>,
    pub hints: u32,
    /// Nothing in a battle, on the voyage, or while a challenge's own fleet is placed.
    pub hunt: Option<Hunt>,
    /// The hunter may have seen the fleet before, so this is no first try.
    pub was_seen: bool,
    /// Such a game counts towards the voyage, and towards nothing else.
    pub voyage: Option<Leg>,
    pub game: Game,
}

impl GameEntry {
    /// The level after the one that a person has beaten in this game.
    pub fn next_opponent(&self) -> Option<Level> {
        let (side, beaten) = self.seats.computer().filter(|_| self.is_scored())?;
        self.game.outcome().filter(|outcome| outcome.winner != side)?;
        Level::VARIANTS.iter().copied().skip_while(|&level| level != beaten).nth(1)
    }

    /// The challenge code of a side's fleet, which gives that fleet away.
    pub fn code_of(&self, owner: Side) -> Option<String> {
        self.game.fleet(owner).map(|fleet| sjoslag_hunt::code_of(self.game.rules(), fleet))
    }

    /// A fleet is placed for somebody else to hunt, so nobody ever fires.
    pub fn is_own_challenge(&self) -> bool {
        self.seats.is_hunt() && self.hunt.is_none() && self.voyage.is_none()
    }

    /// A hunt has no score, and nor has the voyage.
    pub fn is_scored(&self) -> bool {
        !self.seats.is_hunt() && self.voyage.is_none()
    }

    /// The odds know nothing of sonar or counts, so the coach stays away from a game that had them.
    pub fn has_clues(&self) -> bool {
        Side::BOTH.iter().any(|&side| !self.game.chart(side).clues().is_empty())
    }

    /// The level whose animal is the opponent. A pirate has none.
    pub fn animal(&self) -> Option<Level> {
        let is_pirate = self.voyage.as_ref().is_some_and(|leg| leg.orders.against_pirate);
        self.seats.computer().map(|(_, level)| level).filter(|_| !is_pirate)
    }

    /// Whether `later` is this game, with any number of further moves.
    pub fn leads_to(&self, later: &Self) -> bool {
        self.id == later.id && later.game.record().actions.starts_with(&self.game.record().actions)
    }

    /// Of the fleet that is hunted, or that has been placed for somebody else to hunt.
    pub fn fleet_name(&self) -> Option<FleetName> {
        match self.hunt {
            Some(Hunt::Sea { day, .. }) => Some(FleetName::Sea(day)),
            Some(Hunt::Challenge) => self.code_of(Side::Second).map(FleetName::Code),
            None if self.is_own_challenge() => self.code_of(Side::First).map(FleetName::Code),
            None => None,
        }
    }
}
