//! The games in hand: every unfinished one, and the one that was played last.

use std::sync::Arc;

use super::{ActiveGame, GameId, Seats};

/// In the order in which they were last played. A game is only copied when it changes.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct SavedGames(pub Vec<Arc<ActiveGame>>);

impl SavedGames {
    pub fn last(&self) -> Option<&ActiveGame> {
        self.0.last().map(Arc::as_ref)
    }

    pub fn last_mut(&mut self) -> Option<&mut ActiveGame> {
        self.0.last_mut().map(Arc::make_mut)
    }

    pub fn get(&self, id: GameId) -> Option<&ActiveGame> {
        self.0.iter().map(Arc::as_ref).find(|active| active.entry().id == id)
    }

    /// The last played comes first.
    pub fn unfinished(&self) -> impl Iterator<Item = &ActiveGame> {
        self.0.iter().rev().map(Arc::as_ref).filter(|active| !active.is_finished())
    }

    /// Those of the same people, and of the same kind: battles or hunts.
    pub fn unfinished_of(&self, seats: Seats) -> impl Iterator<Item = &ActiveGame> {
        self.unfinished().filter(move |active| active.seats().is_same_kind(seats))
    }

    pub fn discard(&mut self, is_unwanted: impl Fn(&ActiveGame) -> bool) {
        self.0.retain(|active| !is_unwanted(active));
    }

    /// Makes a new or a saved game the last one.
    pub fn take_up(&mut self, game: ActiveGame) {
        self.discard(|active| active.is_finished() || active.entry().id == game.entry().id);
        self.0.push(Arc::new(game));
    }
}
