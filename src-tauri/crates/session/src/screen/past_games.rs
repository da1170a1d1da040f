//! A player's finished games, a page at a time.

use serde::Serialize;
use sjoslag_game::Side;
use specta::Type;

use super::Terms;
use crate::play::{GameEntry, GameId, PlayerId};
use crate::refusal::StorageError;
use crate::store::{GameList, Store};

const PAGE: u32 = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct GamePage {
    /// Newest first.
    pub games: Vec<PastGame>,
    /// Where the next page begins, if there is one.
    pub next: Option<u32>,
    /// A game on this page cannot be read, and is left out.
    pub has_damaged: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PastGame {
    pub id: GameId,
    /// Among the player's battles. A hunt has 0.
    pub number: u32,
    pub terms: Terms,
    pub winner: Side,
    pub gave_up: bool,
    /// The winner's.
    pub shots: u32,
}

impl GamePage {
    pub(crate) fn new(
        player: PlayerId,
        list: GameList,
        from: u32,
        store: &mut Store,
    ) -> Result<Self, StorageError> {
        // One more than a page tells whether another follows.
        let mut found = store.page(player, list, from, PAGE + 1)?;
        let next = (found.len() > PAGE as usize).then(|| from.saturating_add(PAGE));
        found.truncate(PAGE as usize);
        let newest = if list == GameList::Battles { store.household.career(player).totals.games } else { 0 };
        let past_game = |(entry, age): (&Option<GameEntry>, u32)| {
            let (entry, outcome) = entry.as_ref().and_then(|entry| Some((entry, entry.game.outcome()?)))?;
            Some(PastGame {
                id: entry.id,
                number: newest.saturating_sub(from).saturating_sub(age),
                terms: Terms::new(entry, &store.household.settings),
                winner: outcome.winner,
                gave_up: outcome.gave_up,
                shots: entry.game.shots_fired(outcome.winner),
            })
        };
        let games = found.iter().zip(0..).filter_map(past_game).collect();
        Ok(Self { games, next, has_damaged: found.contains(&None) })
    }
}
