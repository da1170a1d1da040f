//! The games in hand: every unfinished one, each that owes a letter, and the one that was played last.

use std::sync::Arc;

use super::{ActiveGame, GameEntry, GameId, PlayerId, Seats};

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
        self.all().find(|active| active.entry().id == id)
    }

    /// The last played comes first.
    pub fn all(&self) -> impl Iterator<Item = &ActiveGame> {
        self.0.iter().rev().map(Arc::as_ref)
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &ActiveGame> {
        self.all().filter(|active| !active.is_finished())
    }

    /// Those of the same people, and of the same kind: battles or hunts. None is of the voyage.
    pub fn unfinished_of(&self, seats: Seats) -> impl Iterator<Item = &ActiveGame> {
        self.unfinished()
            .filter(move |active| active.seats().is_same_kind(seats) && active.orders().is_none())
    }

    /// The player's unfinished try at a `battle` of the voyage.
    pub fn try_at(&self, battle: &str, player: PlayerId) -> Option<&ActiveGame> {
        let mut own = self.unfinished().filter(|active| active.seats().has(player));
        own.find(|active| active.orders().is_some_and(|orders| orders.battle == battle))
    }

    pub fn discard(&mut self, is_unwanted: impl Fn(&ActiveGame) -> bool) {
        self.0.retain(|active| !is_unwanted(active));
    }

    /// Makes a new or a saved game the last one.
    pub fn take_up(&mut self, game: ActiveGame) {
        self.discard(|active| {
            (active.is_finished() && !active.owes_letter()) || active.entry().id == game.entry().id
        });
        self.0.push(Arc::new(game));
    }

    /// Takes in a game from another device. If it is here too, the one that has come further holds, and
    /// this device's if they have parted ways.
    pub fn admit(&mut self, theirs: Arc<ActiveGame>) {
        match self.0.iter_mut().find(|ours| ours.entry().id == theirs.entry().id) {
            Some(ours) if ours.entry().leads_to(theirs.entry()) && ours.game() != theirs.game() => {
                *ours = theirs
            }
            Some(_) => {}
            None => self.0.insert(0, theirs),
        }
    }

    /// Lets go of a game that another device has `finished`. True if it stays, since it has gone another way here.
    pub fn parts_with(&mut self, finished: &GameEntry) -> bool {
        self.discard(|ours| !ours.is_finished() && ours.entry().leads_to(finished));
        self.get(finished.id).is_some_and(|ours| !ours.is_finished())
    }
}
