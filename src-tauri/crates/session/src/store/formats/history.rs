use super::honours::{restore_honours, store_honours};
use super::record::{restore_finished, restore_setup, store_entry, store_setup};
use super::version::{Number, Stored};
use super::{v2, v3};
use crate::career::{Career, CountedGames, History, LevelStats, Totals};
use crate::play::PlayerId;
use crate::store::json::Flaws;

impl Stored for History {
    type Latest = v3::HistoryFile;
    const MAX_BYTES: u64 = 16 << 20;

    fn to_file(&self) -> v3::HistoryFile {
        let pairings = self.careers.iter().flat_map(|(&player, career)| {
            career.level_stats.iter().map(move |pairing| store_pairing(player, pairing))
        });
        let data = v3::History {
            added: self.added.into(),
            totals: self.careers.iter().map(store_totals).collect(),
            pairings: pairings.collect(),
            honours: self.careers.iter().map(store_honours).collect(),
            counted: self.counted.ids().collect(),
            games: self.games.iter().map(store_entry).collect(),
            predates_medals: false,
        };
        v3::HistoryFile { version: Number, data }
    }

    /// A sum that is lost is worked out again from the games that are kept.
    fn from_file(v3::HistoryFile { data, .. }: v3::HistoryFile, flaws: &mut Flaws) -> Option<Self> {
        let games = flaws.take_entries("games", data.games, Self::GAMES_IN_ALL, restore_finished);
        let totals = flaws.take_entries("totals", data.totals, usize::MAX, Some);
        if games.is_none() && totals.is_none() {
            return None;
        }
        let mut history = Self::from_games(games.unwrap_or_default());
        history.added = flaws.take("added", data.added).unwrap_or(history.added);
        if let Some(totals) = totals {
            restore_totals(totals, &mut history, flaws);
        }
        if let Some(pairings) = flaws.take_entries("pairings", data.pairings, usize::MAX, restore_pairing) {
            for (player, career) in &mut history.careers {
                let own = pairings.iter().filter(|(owner, _)| owner == player).take(Career::MAX_LEVEL_STATS);
                career.level_stats = own.map(|(_, pairing)| pairing.clone()).collect();
            }
        }
        restore_honours(data.honours, &mut history, flaws);
        if data.predates_medals {
            history.grant_medals_for_sums();
        }
        // Format 1 lists only the last eight as counted.
        let mut counted = flaws.take_entries("counted", data.counted, usize::MAX, Some).unwrap_or_default();
        let unlisted: Vec<u32> = history.counted.ids().filter(|id| !counted.contains(id)).collect();
        counted.extend(unlisted);
        history.counted = CountedGames::from(counted);
        Some(history)
    }
}

fn store_totals((player, career): (&PlayerId, &Career)) -> v2::Totals {
    let Totals { games, two_player_games, wins, streak, best_streak } = career.totals;
    v2::Totals {
        player: player.0,
        games: games.into(),
        two_player_games: two_player_games.into(),
        wins: wins.into(),
        streak: streak.into(),
        best_streak: best_streak.into(),
        listed: (career.listed as u32).into(),
    }
}

/// Lays the stored totals over those that were summed from the games.
fn restore_totals(totals: Vec<v2::Totals>, History { games, careers, .. }: &mut History, flaws: &mut Flaws) {
    let has_totals = |player: PlayerId| totals.iter().any(|stored| stored.player == player.0);
    if games.iter().any(|game| !game.seats.players().any(has_totals)) {
        flaws.note("totals");
    }
    // A removed player has no totals, though a game for two is kept for the other.
    if !flaws.bad.contains("totals") && !flaws.bad.contains("syntax") {
        careers.retain(|&player, _| has_totals(player));
    }
    for stored in totals {
        let career = careers.entry(PlayerId(stored.player)).or_default();
        let Totals { games, two_player_games, wins, streak, best_streak } = &mut career.totals;
        for (total, stored) in [
            (games, stored.games),
            (two_player_games, stored.two_player_games),
            (wins, stored.wins),
            (streak, stored.streak),
            (best_streak, stored.best_streak),
        ] {
            *total = flaws.take("totals", stored).unwrap_or(*total);
        }
        let listed = flaws.take("totals", stored.listed);
        career.listed = listed.map_or(History::GAMES, |listed| History::GAMES.min(listed as usize));
    }
}

fn store_pairing(PlayerId(player): PlayerId, pairing: &LevelStats) -> v2::Pairing {
    let LevelStats { level, setup, rules_name, games, wins, winning_shots, fewest_shots } = pairing.clone();
    let (level, setup) = (level.into(), store_setup(&setup));
    v2::Pairing { level, player, setup, rules_name, games, wins, winning_shots, fewest_shots }
}

fn restore_pairing(stored: v2::Pairing) -> Option<(PlayerId, LevelStats)> {
    let v2::Pairing { level, player, setup, rules_name, games, wins, winning_shots, fewest_shots } = stored;
    let (level, setup) = (level.into(), restore_setup(setup)?);
    Some((
        PlayerId(player),
        LevelStats { level, setup, rules_name, games, wins, winning_shots, fewest_shots },
    ))
}
