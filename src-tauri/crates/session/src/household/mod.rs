//! All that a device's screens are drawn from: its settings, each player's sums and the games in hand. That is
//! little however many games there have been, so it is kept in memory.

mod arrivals;
mod merging;
mod settings;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

pub(crate) use self::arrivals::Ids;
pub use self::arrivals::{Arrival, Fate};
pub(crate) use self::settings::Settings;
use crate::career::Career;
use crate::play::{ActiveGame, Draft, GameEntry, PlayerId, SavedGames};
use crate::refusal::Refusal;

/// Cheap to clone and to compare, since what has not changed is shared.
#[derive(Clone, PartialEq)]
pub(crate) struct Household {
    pub settings: Settings,
    pub careers: BTreeMap<PlayerId, Arc<Career>>,
    pub saved: SavedGames,
    /// Games that have ended and are in the sums, but are not yet stored.
    pub finished: Vec<GameEntry>,
}

impl Household {
    pub fn new(settings: Settings) -> Self {
        Self { settings, careers: BTreeMap::new(), saved: SavedGames::default(), finished: Vec::new() }
    }

    /// Empty for the guest.
    pub fn career(&self, player: PlayerId) -> &Career {
        static EMPTY: LazyLock<Career> = LazyLock::new(Career::default);
        self.careers.get(&player).map_or(&EMPTY, Arc::as_ref)
    }

    /// For the person who is placing, if they have a fleet that these rules allow.
    pub fn last_fleet(&self, active: &ActiveGame) -> Option<Draft> {
        self.career(active.seats().player(active.viewer())?).last_fleets.under(active.game().rules())
    }

    /// Makes a move in the game that was played last, and counts the game if that ends it.
    pub fn play<T>(
        &mut self,
        make: impl FnOnce(&mut ActiveGame) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let active = self.saved.last_mut().ok_or(Refusal::NotNow)?;
        let was_finished = active.is_finished();
        let made = make(active)?;
        if !was_finished && let Some(entry) = self.last_result() {
            self.settings.scoreboard.add(&entry);
            for (side, player) in entry.seats.people().zip(entry.seats.players()) {
                Arc::make_mut(self.careers.entry(player).or_default()).add(&entry, side, true);
            }
            self.finished.push(entry);
        }
        Ok(made)
    }

    /// The game that was played last, if it is finished and counts.
    pub fn last_result(&self) -> Option<GameEntry> {
        let last =
            self.saved.last().filter(|last| last.is_finished() && self.settings.roster.counts(last.seats()));
        last.map(|last| last.entry().clone())
    }

    /// With their scores, sums and saved games.
    pub fn remove_player(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.settings.roster.remove(player)?;
        self.settings.scoreboard.keep_only(|other| other != player);
        self.careers.remove(&player);
        self.saved.discard(|active| active.seats().has(player));
        Ok(())
    }
}
