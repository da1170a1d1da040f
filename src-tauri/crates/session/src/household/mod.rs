//! All that a device's screens are drawn from: its settings, each player's sums and the games in hand. That is
//! little however many games there have been, so it is kept in memory.

mod arrivals;
mod merging;
mod settings;
mod sightings;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use sjoslag_ai::Form;
use sjoslag_game::{HeadStart, Side};
use sjoslag_rules::Setup;

pub(crate) use self::arrivals::Ids;
pub use self::arrivals::{Arrival, Fate};
pub(crate) use self::settings::Settings;
pub(crate) use self::sightings::Sightings;
use crate::career::Career;
use crate::play::{ActiveGame, Draft, GameEntry, PlayerId, SavedGames, Seats};
use crate::players::Player;
use crate::refusal::Refusal;

/// Cheap to clone and to compare, since what has not changed is shared.
#[derive(Clone, PartialEq)]
pub(crate) struct Household {
    pub settings: Settings,
    pub careers: BTreeMap<PlayerId, Arc<Career>>,
    pub saved: SavedGames,
    pub sightings: Arc<Sightings>,
    /// Games that have ended and are in the sums, but are not yet stored.
    pub finished: Vec<GameEntry>,
}

impl Household {
    pub fn new(settings: Settings) -> Self {
        let (careers, saved, sightings, finished) = Default::default();
        Self { settings, careers, saved, sightings, finished }
    }

    /// Empty for the guest.
    pub fn career(&self, player: PlayerId) -> &Career {
        static EMPTY: LazyLock<Career> = LazyLock::new(Career::default);
        self.careers.get(&player).map_or(&EMPTY, Arc::as_ref)
    }

    /// The guest leaves no record, and so could never open a battle of the voyage. All are open to them.
    pub fn may_sail(&self, player: PlayerId, battle: &str) -> bool {
        player == PlayerId::GUEST || self.career(player).voyage.is_open(battle)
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
        if was_finished {
            return Ok(made);
        }
        self.note_sighting();
        if let Some(entry) = self.last_result() {
            self.settings.scoreboard.add(&entry);
            for (side, player) in entry.seats.people().zip(entry.seats.players()) {
                let career = Arc::make_mut(self.careers.entry(player).or_default());
                career.add(&entry, side, true);
                career.met.add(&entry, side);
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

    /// For a person who has lost enough games running, unless their games tell that it is not needed.
    pub fn head_start_offer(&self, seats: Seats, setup: &Setup) -> Option<HeadStart> {
        let score = self.settings.scoreboard.between(seats.both());
        let loser = seats.people().find(|&side| score.losses[side] >= HeadStart::LOSSES);
        let loser = loser.filter(|_| seats.rival().is_none())?;
        let form = self.career(seats.player(loser)?).met.form_against(seats.both()[loser.other()])?;
        HeadStart::offer(loser, form.turns_behind(setup)?, setup, score.head_start_under(setup))
    }

    /// By the two sides' games, or until those tell, by the computer's level alone. The computer gets none.
    pub fn even_head_start(&self, seats: Seats, setup: &Setup) -> HeadStart {
        let side = seats.people().next().unwrap_or(Side::First);
        let (player, rival) = (seats.player(side), seats.both()[side.other()]);
        let by_games = player.and_then(|it| self.career(it).met.form_against(rival)?.turns_behind(setup));
        let behind = by_games.or(rival.level().map(|level| Form::guess(level, setup))).unwrap_or(0.0);
        HeadStart::evening_out(side, if seats.share_device() { behind } else { behind.max(0.0) }, setup)
    }

    /// The unnamed players who have left no trace. Each makes way for a new player.
    pub fn blank_players(&self) -> impl Iterator<Item = PlayerId> {
        let unnamed = self.settings.roster.players().iter().filter(|player| !player.is_named());
        unnamed.map(|player| player.id).filter(|&id| {
            *self.career(id) == Career::default()
                && self.settings.scoreboard.wins_of(id) == Default::default()
                && self.saved.0.iter().all(|active| !active.seats().has(id))
                && self.sightings.iter().all(|&(who, _)| who != id)
        })
    }

    /// They take the seat on `side`. Of the blank players, the one who has it is the first to make way.
    pub fn add_player(&mut self, player: Player, side: Side) -> Result<(), Refusal> {
        let seated = self.settings.roster.chosen()[side];
        let leaving = self.blank_players().min_by_key(|&id| id != seated);
        self.settings.roster.add(player, side, leaving)?;
        leaving.inspect(|&player| self.forget(player));
        Ok(())
    }

    /// With their scores, sums and saved games.
    pub fn remove_player(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.settings.roster.remove(player).map(|()| self.forget(player))
    }

    fn forget(&mut self, player: PlayerId) {
        self.settings.scoreboard.keep_only(|other| other != player);
        self.careers.remove(&player);
        self.saved.discard(|active| active.seats().has(player));
        Arc::make_mut(&mut self.sightings).retain(|&(who, _)| who != player);
    }
}
