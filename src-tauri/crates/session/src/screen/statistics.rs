//! One player's figures, ready to be drawn.

use std::cmp::Reverse;

use serde::Serialize;
use sjoslag_ai::{Heat, Level};
use sjoslag_game::Side;
use sjoslag_rules::{Cell, Preset, Setup};
use specta::Type;
use strum::VariantArray;

use super::Terms;
use crate::career::{History, LevelStats, MedalProgress, Totals, winning_shots};
use crate::coach::by_rows;
use crate::play::{BySide, GameEntry, PlayerId, Seat};
use crate::players::Profile;
use crate::store::Settings;

const TREND_GAMES: usize = 30;
/// How many shots of each game the map of first shots counts.
const FIRST_SHOTS: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Statistics {
    pub player: Profile,
    /// Against each level and each other player, unless it is 0 – 0.
    pub scores: Vec<RivalScore>,
    pub totals: Totals,
    pub rows: Vec<LevelRow>,
    /// The shots of the last wins that compare with the levels' means, oldest first.
    pub trend: Vec<u32>,
    pub maps: Option<HeatMaps>,
    /// Newest first.
    pub games: Vec<PastGame>,
    /// Newest first, and numbered 0.
    pub hunts: Vec<PastGame>,
    pub medals: Vec<MedalProgress>,
}

/// A score, with the player first.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct RivalScore {
    pub rival: Seat,
    pub wins: BySide<u32>,
}

/// The games against one level under one set of rules.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct LevelRow {
    pub level: Level,
    pub setup: Setup,
    pub preset: Option<Preset>,
    pub rules_name: Option<String>,
    pub games: u32,
    pub wins: u32,
    pub fewest_shots: Option<u32>,
    pub mean_shots_in_tenths: Option<u32>,
}

/// For each cell, row by row, the share of the games in thousandths, on the board most played
/// against the computer.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct HeatMaps {
    pub size: u8,
    pub games: u32,
    pub hiding: Vec<u16>,
    pub first_shots: Vec<u16>,
    /// How many shots of each game count as first ones.
    pub shots_counted: u32,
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
    pub(crate) fn new(player: PlayerId, history: &History, settings: &Settings) -> Self {
        let (career, games) =
            (history.careers.get(&player).cloned().unwrap_or_default(), history.games_of(player));
        let classic = Setup::default();
        let compares = |entry: &&GameEntry| {
            let Setup { size, fleet, no_touching, salvo, .. } = entry.game.rules().setup();
            *size == classic.size && *fleet == classic.fleet && !no_touching && !salvo
        };
        let mut trend: Vec<u32> =
            games.clone().filter(compares).filter_map(winning_shots).take(TREND_GAMES).collect();
        trend.reverse();

        let past_game = |(entry, number): (&GameEntry, u32)| {
            let outcome = entry.game.outcome()?;
            Some(PastGame {
                id: entry.id,
                number,
                terms: Terms::new(entry, settings),
                winner: outcome.winner,
                gave_up: outcome.gave_up,
                shots: entry.game.chart(outcome.winner).shots().len() as u32,
            })
        };
        let numbers = (0..).map(|age| career.totals.games.saturating_sub(age));
        let battles = games.clone().filter(|entry| !entry.seats.is_hunt());
        let hunts = games.clone().filter(|entry| entry.seats.is_hunt());
        let mut rows: Vec<LevelRow> =
            career.level_stats.iter().map(|stats| LevelRow::new(stats, settings)).collect();
        rows.sort_by_key(|row| (row.preset.is_none(), row.preset, row.level));
        Self {
            player: Profile::new(player, &settings.roster),
            scores: RivalScore::all(player, settings),
            totals: career.totals,
            rows,
            trend,
            maps: HeatMaps::new(games),
            games: battles.zip(numbers).filter_map(past_game).collect(),
            hunts: hunts.filter_map(|entry| past_game((entry, 0))).collect(),
            medals: MedalProgress::all(&career),
        }
    }
}

impl RivalScore {
    fn all(player: PlayerId, settings: &Settings) -> Vec<Self> {
        let people = settings.roster.players().iter().map(|other| Seat::Person { player: other.id });
        let rivals = Level::VARIANTS.iter().map(|&level| Seat::Computer { level }).chain(people);
        let against = |second| settings.scoreboard.between(BySide { first: Seat::Person { player }, second });
        let scores = rivals.map(|rival| Self { rival, wins: against(rival).wins });
        scores.filter(|score| score.wins != BySide::default()).collect()
    }
}

impl LevelRow {
    fn new(stats: &LevelStats, settings: &Settings) -> Self {
        let &LevelStats { level, games, wins, fewest_shots, .. } = stats;
        let mean =
            (wins > 0).then(|| (f64::from(stats.winning_shots) * 10.0 / f64::from(wins)).round() as u32);
        let (setup, preset) = (stats.setup.clone(), Preset::matching(&stats.setup));
        let rules_name = stats.rules_name.clone().or_else(|| settings.options.own_name_of(&setup));
        Self { level, setup, preset, rules_name, games, wins, fewest_shots, mean_shots_in_tenths: mean }
    }
}

impl HeatMaps {
    /// `games` has the newest first.
    fn new<'a>(games: impl Iterator<Item = &'a GameEntry> + Clone) -> Option<Self> {
        let games = games.filter_map(|entry| Some((&entry.game, entry.seats.against_computer()?.0)));
        let on_board = |size: u8| games.clone().filter(move |(game, _)| game.rules().size() == size);
        let size = games
            .clone()
            .map(|(game, _)| game.rules().size())
            .min_by_key(|&size| Reverse(on_board(size).count()))?;
        let count = on_board(size).count();
        let map = |cells: &mut dyn Iterator<Item = Cell>| {
            let mut heat = Heat::filled(0.0);
            cells.for_each(|cell| heat[cell] += 1.0 / count as f64);
            by_rows(size, &heat)
        };
        let fleets = on_board(size).filter_map(|(game, player)| game.fleet(player));
        let first_shots =
            on_board(size).flat_map(|(game, player)| game.chart(player).shots().iter().take(FIRST_SHOTS));
        Some(Self {
            size,
            games: count as u32,
            hiding: map(&mut fleets.flat_map(|fleet| fleet.layout().hulls().iter())),
            first_shots: map(&mut first_shots.map(|shot| shot.cell)),
            shots_counted: FIRST_SHOTS as u32,
        })
    }
}
