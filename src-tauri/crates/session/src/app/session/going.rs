//! Going from screen to screen: to the menu, to a saved game, or to a new one.

use sjoslag_ai::{Level, Memory};
use sjoslag_game::Side;
use sjoslag_hunt::{HiddenFleet, hunt_setup};
use sjoslag_rules::Rules;

use super::{Session, State};
use crate::app::{Go, HuntRequest};
use crate::options::RulesDraft;
use crate::play::{ActiveGame, BySide, GameEntry, Hunt, Mode, NewGame, Seats};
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
                self.state = State::RulesEditor(RulesDraft::new(self.saved.options()));
                Ok(())
            }
            (Go::Start { discard }, _) if is_at_menu => self.start(discard),
            (Go::Resume { game }, _) if is_at_menu => self.resume(game),
            (Go::PlayAgain, Some(last)) if !last.seats.is_hunt() => self.play_again(last.clone()),
            (Go::Hunt { request, discard }, _) if is_at_menu || result.is_some() => {
                self.hunt(request, discard)
            }
            (Go::MakeChallenge, _) if is_at_menu || result.is_some() => self.make_challenge(),
            _ => Err(Refusal::NotNow),
        }
    }

    fn go_to_menu(&mut self) -> Result<(), Refusal> {
        if let State::RulesEditor(draft) = std::mem::replace(&mut self.state, State::Menu) {
            self.saved.update_options(|options| draft.close(options));
        }
        Ok(())
    }

    fn resume(&mut self, id: u32) -> Result<(), Refusal> {
        let entry = self.saved.games().get(id).ok_or(Refusal::NoSuchGame)?.entry().clone();
        self.check_no_spoiler(&entry)?;
        // The result of a hunt leads to the chosen player's calendar, so the hunter must be that player.
        let is_unfinished_hunt = entry.hunt.is_some() && entry.game.outcome().is_none();
        if is_unfinished_hunt && let Some(hunter) = entry.seats.player(Side::First) {
            // After an import, they may no longer be here.
            let _ = self.saved.update_settings(|settings| settings.roster.choose(Side::First, hunter));
        }
        self.saved.games_mut().take_in_hand(id);
        self.saved.games_mut().cover();
        self.saved.read_ahead();
        self.state = State::Game { computer: None };
        Ok(())
    }

    fn start(&mut self, discard: bool) -> Result<(), Refusal> {
        let (seats, options) = (self.saved.settings().seats(), self.saved.options());
        let new = NewGame {
            rules_name: options.rules_name(),
            ..self.new_game(seats, Rules::new(options.rules.clone())?)
        };
        if let Some(old) = self.saved.games().unfinished_of(seats) {
            let id = old.entry().id;
            if !discard {
                return Err(Refusal::GameInProgress);
            } else if old.is_lost_by_starting_over() {
                self.saved.games_mut().take_in_hand(id);
                self.saved.play(|old| old.give_up(old.viewer()))?;
            } else {
                self.saved.games_mut().discard(id);
            }
        }
        self.begin_battle(new);
        Ok(())
    }

    fn play_again(&mut self, last: GameEntry) -> Result<(), Refusal> {
        let GameEntry { game, seats, names, rules_name, .. } = last;
        // The old rules may hold a fleet of that game, which "Random" could take after.
        let rules = Rules::new(game.rules().setup().clone())?;
        let names = self.saved.settings().roster.names_at(seats, &names);
        let loser = game.outcome().map(|outcome| outcome.winner.other()).filter(|_| seats.share_device());
        let new = NewGame { rules_name, names, loser, ..self.new_game(seats, rules) };
        self.begin_battle(new);
        Ok(())
    }

    fn hunt(&mut self, request: HuntRequest, discard: bool) -> Result<(), Refusal> {
        let (hunt, hidden) = match request {
            HuntRequest::Sea { day, today } if Hunt::is_in_reach(day, today) => {
                let hidden = HiddenFleet::for_day(day);
                (Hunt::Sea { day, par: hidden.par(), is_late: day != today }, hidden)
            }
            HuntRequest::Sea { .. } => return Err(Refusal::DayOutOfReach),
            HuntRequest::Code { text } => (Hunt::Challenge, HiddenFleet::find_in(&text)?),
        };
        let seats = self.saved.settings().seats_for(Mode::Hunt);
        let new = self.new_game(seats, hidden.rules().clone());
        let new = ActiveGame::hunting(new, hunt, &hidden, &mut self.dice);
        if let Some(old) = self.saved.games().unfinished_of(seats) {
            let id = old.entry().id;
            if old.has_begun() && old.entry().is_same_hunt(new.entry()) {
                return self.resume(id);
            } else if old.has_begun() && !discard {
                return Err(Refusal::GameInProgress);
            }
            self.saved.games_mut().discard(id);
        }
        self.begin(new);
        Ok(())
    }

    fn make_challenge(&mut self) -> Result<(), Refusal> {
        let seats = self.saved.settings().seats_for(Mode::Hunt);
        let new = self.new_game(seats, Rules::new(hunt_setup(&self.saved.options().rules))?);
        self.saved.read_ahead();
        self.state = State::Challenge(Box::new(ActiveGame::new(new, &Memory::default(), &mut self.dice)));
        Ok(())
    }

    fn new_game(&self, seats: Seats, rules: Rules) -> NewGame {
        let settings = self.saved.settings();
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
        // Once the old game is counted, its file can be used again.
        if self.saved.game().is_some_and(ActiveGame::is_finished) {
            self.saved.sync();
        }
        // The id that was drawn may be an earlier game's, and this one would then never be counted.
        let id = self.saved.free_id(active.entry().id);
        self.saved.games_mut().begin(active.with_id(id));
        self.state = State::Game { computer: None };
    }

    /// Only Admiral has a use for the file, so it is not read for the others.
    pub(super) fn memory_for(&mut self, seats: Seats) -> Memory {
        match (seats.computer(), seats.players().next()) {
            (Some((_, Level::Admiral)), Some(player)) => self.saved.memory(player),
            _ => Memory::default(),
        }
    }
}
