use sjoslag_ai::Level;
use sjoslag_game::{Game, Side};
use strum::VariantArray;

use super::{BySide, Duel, FleetName, GameId, Hunt, Leg, Seats};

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
    /// Nothing in a battle, or on the voyage.
    pub hunt: Option<Hunt>,
    /// The hunter may have seen the fleet before, so this is no first try.
    pub was_seen: bool,
    /// Such a game counts towards the voyage, and towards nothing else.
    pub voyage: Option<Leg>,
    pub duel: Option<Duel>,
    pub game: Game,
}

impl GameEntry {
    /// The level after the one that a person has beaten in this game.
    pub fn next_opponent(&self) -> Option<Level> {
        let (side, beaten) = self.seats.computer().filter(|_| self.is_scored())?;
        self.game.outcome().filter(|outcome| outcome.winner != side)?;
        Level::VARIANTS.iter().copied().skip_while(|&level| level != beaten).nth(1)
    }

    /// A challenge's code, which gives its fleet away.
    pub fn code(&self) -> Option<String> {
        let fleet = self.game.fleet(Side::Second).filter(|_| self.hunt == Some(Hunt::Challenge))?;
        Some(sjoslag_hunt::code_of(self.game.rules(), fleet))
    }

    /// The answer to an invitation is a hunt, whose end is not yet the duel's.
    pub fn is_finished(&self) -> bool {
        let is_answer = self.duel.is_some() && self.game.hunted().is_some();
        self.game.outcome().is_some_and(|outcome| outcome.gave_up || !is_answer)
    }

    /// Nobody fires back, for now at least.
    pub fn is_hunt(&self) -> bool {
        self.seats.is_hunt() || (self.game.hunted().is_some() && !self.is_finished())
    }

    /// It only holds the player's fleet. Each answer becomes a game of its own.
    pub fn is_invitation(&self) -> bool {
        self.duel.is_some() && self.game.fleet(Side::Second).is_none()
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
        // An answerer's record begins anew with the result, and a duel counts once however it went on.
        let stage = |it: &Self| Some((it.is_finished(), it.duel.as_ref()?.recorded.first.is_some()));
        let goes_on = later.game.record().actions.starts_with(&self.game.record().actions);
        self.id == later.id && (goes_on || stage(self) < stage(later))
    }

    /// Of the fleet that is hunted.
    pub fn fleet_name(&self) -> Option<FleetName> {
        match self.hunt? {
            Hunt::Sea { day, .. } => Some(FleetName::Sea(day)),
            Hunt::Challenge => self.code().map(FleetName::Code),
        }
    }
}
