//! Opening a game: a saved one, a new one, or the same again.

use sjoslag_ai::{Level, Memory};
use sjoslag_rules::Rules;

use super::Session;
use crate::app::Refusal;
use crate::play::{ActiveGame, BySide, GameEntry, NewGame, Seats};

impl Session {
    pub(super) fn resume(&mut self, id: u32) -> Result<(), Refusal> {
        let entry = self.saved.games().get(id).ok_or(Refusal::NoSuchGame)?.entry().clone();
        self.check_no_spoiler(&entry)?;
        self.choose_hunter(&entry);
        self.saved.games_mut().take_in_hand(id);
        self.saved.games_mut().cover();
        self.saved.read_ahead();
        (self.at_menu, self.computer) = (false, None);
        Ok(())
    }

    pub(super) fn start_over(&mut self, discard: bool) -> Result<(), Refusal> {
        let settings = self.saved.settings();
        let seats = settings.seats();
        let new = NewGame {
            rules: Rules::new(settings.options.options().rules.clone())?,
            rules_name: settings.options.rules_name(),
            seats,
            names: settings.roster.names_at(seats, &BySide::default()),
            loser: None,
            head_start: settings.scoreboard.between(seats.both()).head_start,
        };
        if let Some(old) = self.saved.games().unfinished_of(seats) {
            let (id, is_at_stake) = (old.entry().id, old.is_at_stake());
            if !discard {
                return Err(Refusal::GameInProgress);
            }
            if is_at_stake {
                self.saved.games_mut().take_in_hand(id);
                self.saved.play(|old| old.give_up(old.viewer()))?;
            } else {
                self.saved.games_mut().discard(id);
            }
        }
        self.start(new);
        Ok(())
    }

    pub(super) fn play_again(&mut self, last: GameEntry) -> Result<(), Refusal> {
        let GameEntry { game, seats, names, rules_name, .. } = last;
        let settings = self.saved.settings();
        self.start(NewGame {
            rules: Rules::new(game.rules().setup().clone())?,
            rules_name,
            seats,
            names: settings.roster.names_at(seats, &names),
            loser: game.outcome().map(|outcome| outcome.winner.other()).filter(|_| seats.share_device()),
            head_start: settings.scoreboard.between(seats.both()).head_start,
        });
        Ok(())
    }

    fn start(&mut self, new: NewGame) {
        let memory = self.memory_for(new.seats);
        let active = ActiveGame::new(new, &memory, &mut self.dice);
        self.begin(active);
    }

    pub(super) fn begin(&mut self, active: ActiveGame) {
        // Once the old game is counted, its file can be used again.
        if self.saved.game().is_some_and(ActiveGame::is_finished) {
            self.saved.sync();
        }
        let id = self.saved.free_id(active.entry().id);
        self.saved.games_mut().begin(active.with_id(id));
        (self.at_menu, self.computer) = (false, None);
    }

    /// Only Admiral has a use for the file, so it is not read for the others.
    pub(super) fn memory_for(&mut self, seats: Seats) -> Memory {
        match (seats.computer(), seats.players().next()) {
            (Some((_, Level::Admiral)), Some(player)) => self.saved.memory(player),
            _ => Memory::default(),
        }
    }
}
