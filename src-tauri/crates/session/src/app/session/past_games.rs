//! Finding a finished game, without giving a fleet away to somebody who has yet to hunt it.

use sjoslag_ai::Memory;
use sjoslag_game::Side;

use super::Session;
use crate::career::{remembers, seen_of};
use crate::play::{GameEntry, GameId};
use crate::refusal::Refusal;
use crate::screen::Finished;

impl Session {
    pub fn past_game(&mut self, id: GameId) -> Result<Finished, Refusal> {
        let entry = self.finished_game(id)?;
        Finished::new(&entry, &self.store.household).ok_or(Refusal::NoSuchGame)
    }

    pub fn finished_game(&mut self, id: GameId) -> Result<GameEntry, Refusal> {
        let found = self.store.finished_game(id)?.ok_or(Refusal::NoSuchGame)?;
        self.check_no_spoiler(&found).map(|()| found)
    }

    /// What the opponent had seen of the person on `side` by the end of a finished game.
    pub fn known_to_opponent(&mut self, entry: &GameEntry, side: Side) -> Result<Memory, Refusal> {
        let Some(player) = entry
            .seats
            .player(side)
            .filter(|_| entry.is_scored() && remembers(entry.seats.both()[side.other()]))
        else {
            return Ok(Memory::default());
        };
        let earlier = self.store.games_before(entry, side, Memory::GAMES as u32)?;
        let seen =
            earlier.iter().chain([entry]).filter_map(|game| seen_of(game, game.seats.side_of(player)?));
        Ok(seen.collect::<Vec<_>>().into())
    }

    /// A finished hunt shows its fleet. That is for its own hunter, and for a player who has seen it already.
    pub(super) fn check_no_spoiler(&self, entry: &GameEntry) -> Result<(), Refusal> {
        let chosen = self.settings().roster.chosen().first;
        let is_on_show = self.open_game().is_some_and(|open| open.entry().id == entry.id);
        let is_of_another = entry.game.outcome().is_some() && !entry.seats.has(chosen) && !is_on_show;
        let fleet = entry.fleet_name().filter(|_| is_of_another);
        let is_new_to_them = fleet.is_some_and(|fleet| !self.store.household.has_seen(chosen, &fleet));
        if is_new_to_them { Err(Refusal::Spoiler) } else { Ok(()) }
    }
}
