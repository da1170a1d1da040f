use super::record::{restore_finished, restore_setup, store_entry, store_setup};
use super::v1;
use super::version::{Number, Stored};
use crate::records::{Counted, History, Pairing, Totals};
use crate::store::json::Flaws;

impl Stored for History {
    type Latest = v1::HistoryFile;
    const MAX_BYTES: u64 = 16 << 20;

    fn to_file(&self) -> v1::HistoryFile {
        let Totals { games, two_player_games, wins, streak, best_streak } = self.totals;
        let totals = v1::Totals {
            games: games.into(),
            two_player_games: two_player_games.into(),
            wins: wins.into(),
            streak: streak.into(),
            best_streak: best_streak.into(),
        };
        let data = v1::History {
            totals: totals.into(),
            pairings: self.pairings.iter().map(store_pairing).collect(),
            counted: self.counted.ids().collect(),
            games: self.games.iter().map(store_entry).collect(),
        };
        v1::HistoryFile { version: Number, data }
    }

    /// A sum that is lost is worked out again from the games that are kept.
    fn from_file(v1::HistoryFile { data, .. }: v1::HistoryFile, flaws: &mut Flaws) -> Option<Self> {
        let games = flaws.take_entries("games", data.games, Self::GAMES, restore_finished);
        let totals = flaws.take("totals", data.totals);
        if games.is_none() && totals.is_none() {
            return None;
        }
        let mut history = Self::of(games.unwrap_or_default());
        if let Some(stored) = totals {
            let Totals { games, two_player_games, wins, streak, best_streak } = &mut history.totals;
            for (total, stored) in [
                (games, stored.games),
                (two_player_games, stored.two_player_games),
                (wins, stored.wins),
                (streak, stored.streak),
                (best_streak, stored.best_streak),
            ] {
                *total = flaws.take("totals", stored).unwrap_or(*total);
            }
        }
        if let Some(pairings) = flaws.take_entries("pairings", data.pairings, Self::PAIRINGS, restore_pairing)
        {
            history.pairings = pairings;
        }
        // Release 1.0 listed only the last eight as counted.
        let mut counted = flaws.take_entries("counted", data.counted, usize::MAX, Some).unwrap_or_default();
        let unlisted: Vec<u32> = history.counted.ids().filter(|id| !counted.contains(id)).collect();
        counted.extend(unlisted);
        history.counted = Counted::from(counted);
        Some(history)
    }
}

fn store_pairing(pairing: &Pairing) -> v1::Pairing {
    let &Pairing { level, ref setup, games, wins, winning_shots, fewest_shots } = pairing;
    v1::Pairing { level: level.into(), setup: store_setup(setup), games, wins, winning_shots, fewest_shots }
}

fn restore_pairing(stored: v1::Pairing) -> Option<Pairing> {
    let v1::Pairing { level, setup, games, wins, winning_shots, fewest_shots } = stored;
    Some(Pairing {
        level: level.into(),
        setup: restore_setup(setup)?,
        games,
        wins,
        winning_shots,
        fewest_shots,
    })
}
