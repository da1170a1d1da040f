//! The ways into a hunt, and into making a challenge.

use sjoslag_ai::Memory;
use sjoslag_hunt::{Codes, Day, HiddenFleet, hunt_setup};
use sjoslag_rules::Rules;

use super::Session;
use crate::app::HuntRequest;
use crate::play::{ActiveGame, FleetName, GameId, Hunt, Mode, ScreenKind};
use crate::refusal::Refusal;

/// A message with more new codes is asked about the first so many.
const MOST_CODES_OFFERED: usize = 8;

impl Session {
    pub(super) fn hunt(&mut self, request: HuntRequest, today: Day) -> Result<(), Refusal> {
        let (hunt, hidden, name) = match request {
            HuntRequest::Sea { day } if Hunt::is_in_reach(day, today) => {
                let hidden = HiddenFleet::for_day(day);
                (Hunt::Sea { day, par: hidden.par(), is_late: day < today }, hidden, FleetName::Sea(day))
            }
            HuntRequest::Sea { .. } => return Err(Refusal::DayOutOfReach),
            HuntRequest::Code { text } => {
                let hidden = HiddenFleet::from_code(&self.code_meant_in(&text)?)?;
                let name = FleetName::Code(hidden.code());
                (Hunt::Challenge, hidden, name)
            }
        };
        self.go_to_menu()?;
        if let Some(id) = self.begun_hunt(&name) {
            return self.resume(id);
        }
        let seats = self.settings().seats_for(Mode::Hunt);
        let mut new =
            ActiveGame::hunting(self.new_game(seats, hidden.rules().clone()), hunt, &hidden, &mut self.dice);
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
    fn code_meant_in(&self, text: &str) -> Result<String, Refusal> {
        let Codes { sound: mut codes, flaw } = Codes::find_in(text)?;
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

    pub(super) fn make_challenge(&mut self) -> Result<(), Refusal> {
        let seats = self.settings().seats_for(Mode::Hunt);
        let rules = Rules::new(hunt_setup(&self.settings().options.rules))?;
        // Of a hunt's seats, only a challenge has a fleet to place.
        let is_draft =
            |old: &&ActiveGame| old.screen_kind() == ScreenKind::Placing && *old.game().rules() == rules;
        let draft = self.store.household.saved.unfinished_of(seats).find(is_draft).map(|old| old.entry().id);
        if let Some(id) = draft {
            return self.resume(id);
        }
        let new = ActiveGame::new(self.new_game(seats, rules), &Memory::default(), &mut self.dice);
        self.begin(new);
        Ok(())
    }

    pub(super) fn close_challenge(&mut self) -> Result<(), Refusal> {
        let made = self.open_game().filter(|open| open.screen_kind() == ScreenKind::Challenge);
        let id = made.ok_or(Refusal::NotNow)?.entry().id;
        self.store.household.saved.discard(|active| active.entry().id == id);
        self.go_to_menu()
    }
}
