//! Going from screen to screen: to the menu, to a saved game, or to a new one.

use sjoslag_ai::{Level, Memory};
use sjoslag_game::Side;
use sjoslag_hunt::{HiddenFleet, hunt_setup};
use sjoslag_rules::Rules;

use super::{Session, State};
use crate::app::{Go, HuntRequest};
use crate::options::RulesDraft;
use crate::play::{ActiveGame, BySide, GameEntry, GameId, Hunt, Mode, NewGame, ScreenKind, Seats};
use crate::refusal::Refusal;

impl Session {
    pub(super) fn go(&mut self, to: Go) -> Result<(), Refusal> {
        let is_at_menu = matches!(self.state, State::Menu);
        let result = self.open_game().filter(|game| game.is_finished()).map(ActiveGame::entry);
        // A result leads on to other games, but an unfinished game is only left through the menu.
        match (to, result) {
            (Go::Menu, _) if !is_at_menu => self.go_to_menu(),
            (Go::TakeDevice, _) => self.play(|active, _| active.take_device()),
            (Go::RulesEditor, _) if is_at_menu => {
                self.state = State::RulesEditor(RulesDraft::new(&self.settings().options));
                Ok(())
            }
            (Go::Start { discard }, _) if is_at_menu => self.start(discard),
            (Go::Resume { game }, _) if is_at_menu => self.resume(game),
            (Go::PlayAgain, Some(last)) if !last.seats.is_hunt() => self.play_again(last.clone()),
            (Go::Hunt { request }, _) if is_at_menu || result.is_some() => self.hunt(request),
            (Go::MakeChallenge, _) if is_at_menu || result.is_some() => self.make_challenge(),
            (Go::CloseChallenge, _) => self.close_challenge(),
            _ => Err(Refusal::NotNow),
        }
    }

    fn go_to_menu(&mut self) -> Result<(), Refusal> {
        if let State::RulesEditor(draft) = std::mem::replace(&mut self.state, State::Menu) {
            draft.close(&mut self.store.household.settings.options);
        }
        // A challenge with no ship placed is not worth coming back to.
        self.store.household.saved.discard(|active| {
            let is_empty = active.draft().places().iter().all(Option::is_none);
            active.entry().is_own_challenge() && active.screen_kind() == ScreenKind::Placing && is_empty
        });
        Ok(())
    }

    fn resume(&mut self, id: GameId) -> Result<(), Refusal> {
        let mut active = self.store.household.saved.get(id).ok_or(Refusal::NoSuchGame)?.clone();
        self.check_no_spoiler(active.entry())?;
        // The result of a hunt leads to the chosen player's calendar, so the hunter must be that player.
        let is_unfinished_hunt = active.entry().hunt.is_some() && !active.is_finished();
        if is_unfinished_hunt && let Some(hunter) = active.seats().player(Side::First) {
            // An older release's import may have replaced them.
            let _ = self.store.household.settings.roster.choose(Side::First, hunter);
        }
        active.cover();
        self.take_up(active);
        Ok(())
    }

    fn start(&mut self, discard: bool) -> Result<(), Refusal> {
        let settings = self.settings();
        let (seats, rules) = (settings.seats(), Rules::new(settings.options.rules.clone())?);
        let rules_name = settings.options.rules_name();
        let new = NewGame { rules_name, ..self.new_game(seats, rules) };
        let in_the_way = self.store.household.saved.unfinished_of(seats).next().cloned();
        match in_the_way {
            Some(_) if !discard => return Err(Refusal::GameInProgress),
            Some(old) if old.is_lost_by_starting_over() => {
                self.store.household.saved.take_up(old);
                self.store.household.play(|old| old.give_up(old.viewer()))?;
            }
            Some(old) => self.store.household.saved.discard(|active| active.entry().id == old.entry().id),
            None => {}
        }
        self.begin_battle(new);
        Ok(())
    }

    fn play_again(&mut self, last: GameEntry) -> Result<(), Refusal> {
        let GameEntry { game, seats, names, rules_name, .. } = last;
        // The old rules may hold a fleet of that game, which "Random" could take after.
        let rules = Rules::new(game.rules().setup().clone())?;
        let names = self.settings().roster.names_at(seats, &names);
        let loser = game.outcome().map(|outcome| outcome.winner.other()).filter(|_| seats.share_device());
        let new = NewGame { rules_name, names, loser, ..self.new_game(seats, rules) };
        self.begin_battle(new);
        Ok(())
    }

    fn hunt(&mut self, request: HuntRequest) -> Result<(), Refusal> {
        let (hunt, hidden) = match request {
            HuntRequest::Sea { day, today } if Hunt::is_in_reach(day, today) => {
                let hidden = HiddenFleet::for_day(day);
                (Hunt::Sea { day, par: hidden.par(), is_late: day != today }, hidden)
            }
            HuntRequest::Sea { .. } => return Err(Refusal::DayOutOfReach),
            HuntRequest::Code { text } => (Hunt::Challenge, HiddenFleet::find_in(&text)?),
        };
        let seats = self.settings().seats_for(Mode::Hunt);
        let new = self.new_game(seats, hidden.rules().clone());
        let new = ActiveGame::hunting(new, hunt, &hidden, &mut self.dice);
        let is_begun = |old: &&ActiveGame| old.has_begun() && old.entry().is_same_hunt(new.entry());
        let begun = self.store.household.saved.unfinished_of(seats).find(is_begun).map(|old| old.entry().id);
        if let Some(id) = begun {
            return self.resume(id);
        }
        // A hunt with no shot fired is only a fleet, which its day or its code gives again.
        let is_unbegun = |old: &ActiveGame| old.entry().hunt.is_some() && !old.has_begun();
        self.store.household.saved.discard(|old| old.seats() == seats && is_unbegun(old));
        self.begin(new);
        Ok(())
    }

    fn make_challenge(&mut self) -> Result<(), Refusal> {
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

    fn close_challenge(&mut self) -> Result<(), Refusal> {
        let made = self.open_game().filter(|open| open.screen_kind() == ScreenKind::Challenge);
        let id = made.ok_or(Refusal::NotNow)?.entry().id;
        self.store.household.saved.discard(|active| active.entry().id == id);
        self.go_to_menu()
    }

    fn new_game(&self, seats: Seats, rules: Rules) -> NewGame {
        let settings = self.settings();
        let names = settings.roster.names_at(seats, &BySide::default());
        let head_start = settings.scoreboard.between(seats.both()).head_start;
        NewGame { rules, rules_name: None, seats, names, loser: None, head_start }
    }

    fn begin_battle(&mut self, new: NewGame) {
        let memory = self.memory_for(new.seats);
        let active = ActiveGame::new(new, &memory, &mut self.dice);
        self.begin(active);
    }

    fn begin(&mut self, active: ActiveGame) {
        // Two runs with one seed draw the same ids, and each game needs its own.
        let mut id = active.entry().id;
        while self.store.has_game(id) {
            id.0 += 1;
        }
        self.take_up(active.with_id(id));
    }

    fn take_up(&mut self, active: ActiveGame) {
        self.store.household.saved.take_up(active);
        self.state = State::Game { computer: None };
    }

    /// Of the levels, only Admiral has a use for it.
    pub(super) fn memory_for(&self, seats: Seats) -> Memory {
        match (seats.computer(), seats.players().next()) {
            (Some((_, Level::Admiral)), Some(player)) => self.store.household.career(player).memory.clone(),
            _ => Memory::default(),
        }
    }
}
