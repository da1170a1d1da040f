//! The last games, and each player's sums over all games.

use std::collections::{BTreeMap, BTreeSet};

use sjoslag_hunt::Day;
use sjoslag_rules::Preset;

use super::{Career, CountedGames, DayResult, winning_shots};
use crate::play::{GameEntry, PlayerId};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    /// Oldest first.
    pub games: Vec<GameEntry>,
    pub careers: BTreeMap<PlayerId, Career>,
    /// How many games have been added. Removing a player does not lower it.
    pub added: u32,
    pub counted: CountedGames,
}

impl History {
    /// For each player. The device's last so many are always kept.
    pub const GAMES: usize = 200;
    /// For all players together, so that the file stays quick to read and within its limit.
    pub const GAMES_IN_ALL: usize = 600;

    /// The history of these finished games alone.
    pub fn from_games(games: Vec<GameEntry>) -> Self {
        let counted = CountedGames::from(games.iter().rev().map(|entry| entry.id).collect::<Vec<_>>());
        let mut sums = Self::default();
        games.iter().for_each(|entry| sums.add_to_sums(entry));
        Self { games, counted, ..sums }
    }

    /// Adds a finished game, once. True if it was new.
    pub fn add(&mut self, entry: &GameEntry) -> bool {
        let is_new = self.counted.admit(entry.id);
        if is_new {
            self.games.push(entry.clone());
            self.add_to_sums(entry);
            self.drop_unlisted();
            while self.games.len() > Self::GAMES_IN_ALL && self.shorten_longest_list() {
                self.drop_unlisted();
            }
        }
        is_new
    }

    /// A game for two stays for its other player. True if there was anything to forget.
    pub fn forget(&mut self, player: PlayerId) -> bool {
        let was_known = self.careers.remove(&player).is_some();
        self.drop_unlisted();
        was_known
    }

    /// For sums from before there were medals, which may have wins that are no longer kept. Those that
    /// are known to have had a head start earn nothing.
    pub fn grant_medals_for_sums(&mut self) {
        for (&player, Career { level_stats, medals, .. }) in &mut self.careers {
            for stats in level_stats {
                let with_head_start = self.games.iter().filter(|entry| {
                    let is_of_stats = entry.seats.has(player)
                        && entry.seats.computer().is_some_and(|(_, level)| level == stats.level)
                        && *entry.game.rules().setup() == stats.setup;
                    is_of_stats && winning_shots(entry).is_some() && entry.game.head_start().is_some()
                });
                if stats.wins as usize > with_head_start.count() {
                    medals.add_win(Some(stats.level), Preset::matching(&stats.setup), None);
                }
            }
        }
    }

    pub fn day_result(&self, player: PlayerId, day: Day) -> Option<DayResult> {
        self.careers.get(&player)?.day_results.0.get(&day).copied()
    }

    /// A player's last games, newest first.
    pub fn games_of(&self, player: PlayerId) -> impl Iterator<Item = &GameEntry> + Clone {
        self.places_of(player).map(|at| &self.games[at])
    }

    /// Those that are kept of the last `count` games, oldest first.
    pub fn latest(&self, count: usize) -> impl Iterator<Item = &GameEntry> {
        self.games.iter().filter(move |entry| self.counted.ids().take(count).any(|id| id == entry.id))
    }

    fn places_of(&self, player: PlayerId) -> impl Iterator<Item = usize> + Clone {
        let listed = self.careers.get(&player).map_or(0, |career| career.listed);
        (0..self.games.len()).rev().filter(move |&at| self.games[at].seats.has(player)).take(listed)
    }

    fn add_to_sums(&mut self, entry: &GameEntry) {
        self.added = self.added.saturating_add(1);
        for (side, player) in entry.seats.people().zip(entry.seats.players()) {
            self.careers.entry(player).or_default().add(entry, side);
        }
    }

    fn drop_unlisted(&mut self) {
        let listed: BTreeSet<usize> =
            self.careers.keys().flat_map(|&player| self.places_of(player)).collect();
        let mut places = 0..;
        self.games.retain(|_| places.next().is_some_and(|at| listed.contains(&at)));
    }

    /// The player with the most games from before the device's last ones gives up the oldest.
    fn shorten_longest_list(&mut self) -> bool {
        let recent = self.games.len().saturating_sub(Self::GAMES);
        let older = |&player: &PlayerId| self.places_of(player).filter(|&at| at < recent).count();
        let Some(player) = self.careers.keys().copied().max_by_key(older).filter(|it| older(it) > 0) else {
            return false;
        };
        let listed = self.places_of(player).count() - 1;
        self.careers.entry(player).or_default().listed = listed;
        true
    }
}
