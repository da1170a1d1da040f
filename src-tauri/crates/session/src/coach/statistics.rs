//! The player's own figures, ready to be drawn.

use serde::Serialize;
use sjoslag_ai::{Heat, Level};
use sjoslag_game::Side;
use sjoslag_rules::{Cell, CellSet, Preset, Setup};
use specta::Type;

use super::chances::permille;
use crate::play::{GameEntry, Matchup};
use crate::records::{History, Pairing, Terms, Totals, winning_shots};

const TREND_GAMES: usize = 30;
/// How many shots of each game the map of first shots counts.
const FIRST_SHOTS: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Statistics {
    pub totals: Totals,
    pub rows: Vec<Row>,
    /// The shots of the last wins that compare with the levels' means, oldest first.
    pub trend: Vec<u32>,
    pub maps: Option<Maps>,
    /// Newest first.
    pub games: Vec<PastGame>,
}

/// The games against one level under one set of rules.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Row {
    pub level: Level,
    pub setup: Setup,
    pub preset: Option<Preset>,
    pub games: u32,
    pub wins: u32,
    pub fewest_shots: Option<u32>,
    pub mean_shots_in_tenths: Option<u32>,
}

/// For each cell, row by row, the share of the games in thousandths, on the board most played
/// against the computer.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Maps {
    pub size: u8,
    pub games: u32,
    pub hiding: Vec<u16>,
    pub first_shots: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PastGame {
    pub id: u32,
    pub number: u32,
    pub terms: Terms,
    pub winner: Side,
    pub gave_up: bool,
    /// The winner's.
    pub shots: u32,
}

impl Statistics {
    pub(crate) fn of(history: &History) -> Self {
        let classic = Setup::default();
        let compares = |entry: &&GameEntry| {
            let Setup { size, fleet, no_touching, salvo, .. } = entry.game.rules().setup();
            *size == classic.size && *fleet == classic.fleet && !no_touching && !salvo
        };
        let mut trend: Vec<u32> = history.games.iter().filter(compares).filter_map(winning_shots).collect();
        trend.drain(..trend.len().saturating_sub(TREND_GAMES));

        let past_game = |(entry, age): (&GameEntry, u32)| {
            let outcome = entry.game.outcome()?;
            Some(PastGame {
                id: entry.id,
                number: history.totals.games.saturating_sub(age),
                terms: Terms::of(entry),
                winner: outcome.winner,
                gave_up: outcome.gave_up,
                shots: entry.game.chart(outcome.winner).shots().len() as u32,
            })
        };
        let mut rows: Vec<Row> = history.pairings.iter().map(Row::of).collect();
        rows.sort_by_key(|row| (row.preset.is_none(), row.preset, row.level));
        let games = history.games.iter().rev().zip(0..).filter_map(past_game).collect();
        Self { totals: history.totals, rows, trend, maps: Maps::of(&history.games), games }
    }
}

impl Row {
    fn of(pairing: &Pairing) -> Self {
        let &Pairing { level, games, wins, fewest_shots, .. } = pairing;
        let mean =
            (wins > 0).then(|| (f64::from(pairing.winning_shots) * 10.0 / f64::from(wins)).round() as u32);
        let (setup, preset) = (pairing.setup.clone(), Preset::of(&pairing.setup));
        Self { level, setup, preset, games, wins, fewest_shots, mean_shots_in_tenths: mean }
    }
}

impl Maps {
    fn of(games: &[GameEntry]) -> Option<Self> {
        let games = games.iter().filter_map(|entry| match entry.seats.matchup() {
            Matchup::AgainstComputer { player, .. } => Some((&entry.game, player)),
            Matchup::TwoPeople => None,
        });
        let on_board = |size: u8| games.clone().filter(move |(game, _)| game.rules().size() == size);
        let size =
            games.clone().map(|(game, _)| game.rules().size()).max_by_key(|&size| on_board(size).count())?;
        let count = on_board(size).count();
        let map = |cells: &mut dyn Iterator<Item = Cell>| {
            let mut heat = Heat::filled(0.0);
            cells.for_each(|cell| heat[cell] += 1.0 / count as f64);
            CellSet::board(size).iter().map(|cell| permille(heat[cell])).collect()
        };
        let fleets = on_board(size).filter_map(|(game, player)| game.fleet(player));
        let first_shots =
            on_board(size).flat_map(|(game, player)| game.chart(player).shots().iter().take(FIRST_SHOTS));
        Some(Self {
            size,
            games: count as u32,
            hiding: map(&mut fleets.flat_map(|fleet| fleet.layout().hulls().iter())),
            first_shots: map(&mut first_shots.map(|shot| shot.cell)),
        })
    }
}
