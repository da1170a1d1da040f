//! Going from screen to screen: to the menu, to a saved game, or to a new one.

use sjoslag_ai::{Level, Memory};
use sjoslag_game::Side;
use sjoslag_hunt::Day;
use sjoslag_rules::Rules;

use super::{Session, State};
use crate::app::Go;
use crate::options::RulesDraft;
use crate::play::{ActiveGame, BySide, GameEntry, GameId, Mode, NewGame, ScreenKind, Seats};
use crate::refusal::Refusal;

impl Session {
    pub(super) fn go(&mut self, to: Go, today: Day) -> Result<(), Refusal> {
        let is_at_menu = matches!(self.state, State::Menu);
        // A letter that was read before leads to its duel, from wherever it was shared to the game.
        if let Go::Resume { game } = to
            && let Some(duel) = self.find_duel(game)
        {
            return self.go_to_menu().map(|()| self.take_up(duel));
        }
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
            (Go::PlayAgain, Some(last)) if last.duel.is_some() => self.rematch(),
            (Go::PlayAgain, Some(last)) if last.is_scored() => self.play_again(last.clone()),
            (Go::NextOpponent, Some(last)) => self.meet_next_opponent(last.clone()),
            // Another app can share a code at any time.
            (Go::Message { text, despite_flaw }, _) => self.open_message(&text, despite_flaw),
            (Go::Sea { day }, _) if is_at_menu || result.is_some() => self.hunt_sea(day, today),
            (Go::NewDuel, _) if is_at_menu || result.is_some() => self.new_duel(),
            (Go::Voyage { battle }, _) if is_at_menu || result.is_some() => self.sail(&battle),
            _ => Err(Refusal::NotNow),
        }
    }

    pub(super) fn go_to_menu(&mut self) -> Result<(), Refusal> {
        if let State::RulesEditor(draft) = std::mem::replace(&mut self.state, State::Menu) {
            draft.close(&mut self.store.household.settings.options);
        }
        // An invitation with no ship placed is not worth coming back to.
        self.store.household.saved.discard(|active| {
            let is_empty = active.draft().places().iter().all(Option::is_none);
            active.entry().is_invitation() && active.screen_kind() == ScreenKind::Placing && is_empty
        });
        Ok(())
    }

    pub(super) fn resume(&mut self, id: GameId) -> Result<(), Refusal> {
        let mut active = self.store.household.saved.get(id).ok_or(Refusal::NoSuchGame)?.clone();
        self.check_no_spoiler(active.entry())?;
        // A hunt leads on to the chosen player's calendar, and the voyage to their chart, so it must be theirs.
        let is_unfinished_hunt = active.seats().is_hunt() && !active.is_finished();
        if (is_unfinished_hunt || active.orders().is_some())
            && let Some(player) = active.seats().player(Side::First)
        {
            // An older release's import may have replaced them.
            let _ = self.store.household.settings.roster.choose(Side::First, player);
        }
        active.cover();
        self.take_up(active);
        Ok(())
    }

    fn start(&mut self, discard: bool) -> Result<(), Refusal> {
        let settings = self.settings();
        let (seats, rules) = (settings.seats(), Rules::new(settings.options.rules.clone())?);
        let rules_name = settings.options.rules_name();
        let mut new = NewGame { rules_name, ..self.new_game(seats, rules) };
        if seats.rival().is_some() {
            new.names.second.clone_from(&settings.options.rival);
        }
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

    fn meet_next_opponent(&mut self, last: GameEntry) -> Result<(), Refusal> {
        let (level, winner) = last.next_opponent().zip(last.seats.players().next()).ok_or(Refusal::NotNow)?;
        let seats = Seats::new(Mode::Computer { level }, BySide::from_fn(|_| winner));
        self.play_again(GameEntry { seats, ..last })?;
        self.store.household.settings.options.level = level;
        Ok(())
    }

    pub(super) fn new_game(&self, seats: Seats, rules: Rules) -> NewGame {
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

    pub(super) fn begin(&mut self, active: ActiveGame) {
        // Two runs with one seed draw the same ids, and each game needs its own.
        let mut id = active.entry().id;
        while self.store.has_game(id) {
            id.0 += 1;
        }
        self.take_up(active.with_id(id));
    }

    pub(super) fn take_up(&mut self, active: ActiveGame) {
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
