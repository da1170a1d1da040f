//! Finding a finished game, without giving a day's fleet away to somebody who has yet to hunt it.

use sjoslag_ai::Memory;
use sjoslag_game::Side;

use super::Session;
use crate::career::known_to_opponent;
use crate::play::{GameEntry, Hunt};
use crate::refusal::Refusal;
use crate::screen::Finished;

impl Session {
    pub fn past_game(&mut self, id: u32) -> Result<Finished, Refusal> {
        let entry = self.finished_game(id)?;
        self.saved.read_ahead();
        Finished::new(&entry, &self.saved).ok_or(Refusal::NoSuchGame)
    }

    pub fn finished_game(&mut self, id: u32) -> Result<GameEntry, Refusal> {
        // The last game is found without reading the history.
        let last = self.saved.game().filter(|last| last.entry().id == id && last.is_finished());
        let found = last.map(|last| last.entry().clone()).or_else(|| {
            self.saved.load_history();
            self.saved.history().games.iter().rfind(|entry| entry.id == id).cloned()
        });
        let found = found.ok_or(Refusal::NoSuchGame)?;
        self.check_no_spoiler(&found).map(|()| found)
    }

    pub fn known_to_opponent(&mut self, entry: &GameEntry, side: Side) -> Memory {
        self.saved.read_ahead();
        let history = self.saved.known_history();
        history.map(|history| known_to_opponent(entry, side, &history)).unwrap_or_default()
    }

    /// A finished sea shows its fleet. That is for its own hunter, and for a player who has that day's result.
    pub(super) fn check_no_spoiler(&mut self, entry: &GameEntry) -> Result<(), Refusal> {
        let chosen = self.saved.settings().roster.chosen().first;
        let is_on_show = self.open_game().is_some_and(|open| open.entry().id == entry.id);
        let is_of_another = entry.game.outcome().is_some() && !entry.seats.has(chosen) && !is_on_show;
        let Some(Hunt::Sea { day, .. }) = entry.hunt.filter(|_| is_of_another) else { return Ok(()) };
        self.saved.load_history();
        self.saved.history().day_result(chosen, day).map(|_| ()).ok_or(Refusal::Spoiler)
    }
}
