//! What one player's finished games add up to. Each game is added as it ends, so no screen has to read them all.

use serde::{Deserialize, Serialize};
use sjoslag_ai::Memory;
use sjoslag_game::Side;
use sjoslag_rules::Setup;
use sjoslag_voyage::Logbook;
use specta::Type;
use strum::VariantArray;

use super::{BoardHabits, DayResults, LastFleets, LevelStats, Medal, Medals, Met, seen_of, winning_shots};
use crate::play::{GameEntry, GameId};

const TREND_GAMES: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Career {
    pub totals: Totals,
    pub level_stats: Vec<LevelStats>,
    pub day_results: DayResults,
    pub medals: Medals,
    /// The shots of the last wins that compare with the levels' means, oldest first.
    pub trend: Vec<u32>,
    /// The board that was played last comes last.
    pub boards: Vec<BoardHabits>,
    pub last_fleets: LastFleets,
    /// What Admiral has seen of the player, in games against any level.
    pub memory: Memory,
    /// Games are added to it apart, since it must also have those that a baseline covers.
    #[serde(default, skip_serializing_if = "Met::is_empty")]
    pub met: Met,
    #[serde(default, skip_serializing_if = "Logbook::is_empty")]
    pub voyage: Logbook,
}

/// Wins and streaks are against the computer, and hunts and the voyage are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    pub games: u32,
    pub two_player_games: u32,
    pub wins: u32,
    pub streak: u32,
    pub best_streak: u32,
}

impl Career {
    /// Adds a finished game that the player had on `side`. Admiral only sees it if it `is_learned`.
    pub fn add(&mut self, entry: &GameEntry, side: Side, is_learned: bool) {
        self.last_fleets.add(&entry.game, side);
        if let Some(leg) = &entry.voyage {
            return self.voyage.add(&leg.orders.battle, leg.stars);
        }
        self.day_results.add(entry);
        self.medals.add(entry, side, &self.day_results);
        if entry.seats.is_hunt() {
            return;
        }
        let Some(stats) = LevelStats::from_game(entry) else {
            return self.totals.add(Totals { games: 1, two_player_games: 1, ..Totals::default() });
        };
        let streak = if stats.wins > 0 { self.totals.streak.saturating_add(1) } else { 0 };
        self.totals.add(Totals { games: 1, wins: stats.wins, best_streak: streak, ..Totals::default() });
        self.totals.streak = streak;
        self.add_to_trend(winning_shots(entry).filter(|_| compares_with_levels(&stats.setup)));
        stats.add_to(&mut self.level_stats);
        BoardHabits::from_game(&entry.game, side).add_to(&mut self.boards);
        if is_learned {
            self.memory.extend(seen_of(entry, side));
        }
    }

    /// Adds the sums of other games than these.
    pub(super) fn add_sums(&mut self, other: Self) {
        self.add_honours(&other);
        self.totals.add(other.totals);
        self.add_to_trend(other.trend);
        other.level_stats.into_iter().for_each(|stats| stats.add_to(&mut self.level_stats));
        other.boards.into_iter().for_each(|board| board.add_to(&mut self.boards));
        self.last_fleets.add_all(other.last_fleets);
        self.memory.extend(other.memory.encounters().iter().cloned());
    }

    /// Adds what cannot be counted twice: medals, and each day's result.
    pub(super) fn add_honours(&mut self, other: &Self) {
        self.day_results.add_all(&other.day_results);
        self.medals.add_all(&other.medals, &self.day_results);
    }

    /// Nothing until the `medal` is earned, and then the game that earned it, if that is known.
    pub(super) fn earning_of(&self, medal: Medal) -> Option<Option<GameId>> {
        let Some(days) = medal.streak() else { return self.medals.earned.get(&medal).copied() };
        let earning = self.day_results.streaks().find(|(streak, result)| *streak >= days && !result.was_seen);
        earning.map(|(_, result)| Some(result.game))
    }

    pub fn medals_from(&self, game: GameId) -> Vec<Medal> {
        Medal::VARIANTS.iter().copied().filter(|&medal| self.earning_of(medal) == Some(Some(game))).collect()
    }

    /// They have finished no game of any kind.
    pub fn is_newcomer(&self) -> bool {
        self.totals.games == 0
            && self.day_results.0.is_empty()
            && self.met.is_empty()
            && self.voyage.is_empty()
    }

    /// Whether sums from a file can be shown.
    pub fn is_sound(&self) -> bool {
        self.level_stats.iter().all(|stats| stats.setup.clone().within_limits().is_ok())
            && self.boards.iter().all(BoardHabits::is_sound)
    }

    fn add_to_trend(&mut self, wins: impl IntoIterator<Item = u32>) {
        self.trend.extend(wins);
        self.trend.drain(..self.trend.len().saturating_sub(TREND_GAMES));
    }
}

impl Totals {
    /// The streak that is running is left as it is.
    fn add(&mut self, more: Self) {
        self.games = self.games.saturating_add(more.games);
        self.two_player_games = self.two_player_games.saturating_add(more.two_player_games);
        self.wins = self.wins.saturating_add(more.wins);
        self.best_streak = self.best_streak.max(more.best_streak);
    }
}

fn compares_with_levels(setup: &Setup) -> bool {
    setup.has_classic_sea() && !setup.no_touching && !setup.salvo
}
