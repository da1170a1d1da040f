//! The ways into a hunt.

use sjoslag_hunt::{BadCode, Day, HiddenFleet};

use super::Session;
use crate::play::{ActiveGame, FleetName, GameId, Hunt, Mode};
use crate::refusal::Refusal;

/// A message with more new codes is asked about the first so many.
const MOST_CODES_OFFERED: usize = 8;

impl Session {
    pub(super) fn hunt_sea(&mut self, day: Day, today: Day) -> Result<(), Refusal> {
        if !Hunt::is_in_reach(day, today) {
            return Err(Refusal::DayOutOfReach);
        }
        let hidden = HiddenFleet::for_day(day);
        self.hunt(Hunt::Sea { day, par: hidden.par(), is_late: day < today }, &hidden, FleetName::Sea(day))
    }

    /// Of a message's `codes`, it takes the one that is new to the player.
    pub(super) fn hunt_challenge(
        &mut self,
        codes: Vec<String>,
        flaw: Option<BadCode>,
    ) -> Result<(), Refusal> {
        let hidden = HiddenFleet::from_code(&self.code_meant(codes, flaw)?)?;
        self.hunt(Hunt::Challenge, &hidden, FleetName::Code(hidden.code()))
    }

    fn hunt(&mut self, hunt: Hunt, hidden: &HiddenFleet, name: FleetName) -> Result<(), Refusal> {
        self.go_to_menu()?;
        if let Some(id) = self.begun_hunt(&name) {
            return self.resume(id);
        }
        let seats = self.settings().seats_for(Mode::Hunt);
        let mut new =
            ActiveGame::hunting(self.new_game(seats, hidden.rules().clone()), hunt, hidden, &mut self.dice);
        if self.store.household.may_have_seen(self.settings().roster.chosen().first, &name) {
            new.mark_as_seen();
        }
        // With no shot fired, a hunt gives way to one of the same fleet, and a sea to any other, since the
        // calendar has it. A code may be nowhere else.
        let gives_way = |old: &ActiveGame| match (old.entry().fleet_name(), &name) {
            _ if old.entry().hunt.is_none() || old.has_begun() => false,
            (Some(FleetName::Sea(_)), FleetName::Sea(_)) => true,
            (old_name, _) => old_name.as_ref() == Some(&name),
        };
        self.store.household.saved.discard(|old| old.seats() == seats && gives_way(old));
        self.begin(new);
        Ok(())
    }

    /// A reply often quotes an older code. A new one goes before one that is begun, and that before one that is seen.
    fn code_meant(&self, mut codes: Vec<String>, flaw: Option<BadCode>) -> Result<String, Refusal> {
        let hunter = self.settings().roster.chosen().first;
        let has_seen = |code: &String| self.store.household.has_seen(hunter, &FleetName::Code(code.clone()));
        let age = |code: &String| (has_seen(code), self.begun_hunt(&FleetName::Code(code.clone())).is_some());
        let newest = codes.iter().map(age).min();
        codes.retain(|code| Some(age(code)) == newest);
        codes.truncate(MOST_CODES_OFFERED);
        match (&codes[..], flaw) {
            ([code], None) => Ok(code.clone()),
            ([code, ..], Some(flaw)) if has_seen(code) => Err(flaw.into()),
            _ => Err(Refusal::WhichCode { codes, flaw }),
        }
    }

    /// Of the first chosen player.
    fn begun_hunt(&self, name: &FleetName) -> Option<GameId> {
        let mut hunts = self.store.household.saved.unfinished_of(self.settings().seats_for(Mode::Hunt));
        let begun = hunts.find(|old| old.has_begun() && old.entry().fleet_name().as_ref() == Some(name));
        begun.map(|old| old.entry().id)
    }
}
