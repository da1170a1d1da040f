//! One player's figures, ready to be drawn.

use std::collections::BTreeMap;

use serde::Serialize;
use sjoslag_ai::{Heat, Level};
use sjoslag_rules::{Cell, Preset, Setup};
use specta::Type;
use strum::VariantArray;

use super::GamePage;
use crate::career::{BoardHabits, LevelStats, MedalProgress, Totals};
use crate::coach::by_rows;
use crate::household::{Household, Settings};
use crate::play::{BySide, GameId, PlayerId, Seat, Way};
use crate::players::Profile;
use crate::refusal::StorageError;
use crate::store::{GameList, Store};

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Statistics {
    pub player: Profile,
    /// Against each level, each other player and each rival, unless it is 0 – 0.
    pub scores: Vec<RivalScore>,
    pub totals: Totals,
    /// Nothing if an older release has dropped some of those games.
    pub wins_against_people: Option<u32>,
    pub rows: Vec<LevelRow>,
    /// The shots of the last wins that compare with the levels' means, oldest first.
    pub trend: Vec<u32>,
    pub maps: Option<HeatMaps>,
    /// Admiral remembers games of theirs. What it has learned is slow to work out, so it is asked for apart.
    pub is_studied: bool,
    pub games: GamePage,
    pub hunts: GamePage,
    pub medals: Vec<MedalProgress>,
}

/// A score, with the player first.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct RivalScore {
    pub rival: Seat,
    pub wins: BySide<u32>,
    /// Somebody who is elsewhere, and the last game with them.
    pub elsewhere: Option<(Profile, GameId)>,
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

impl Statistics {
    pub(crate) fn new(player: PlayerId, store: &mut Store) -> Result<Self, StorageError> {
        let games = GamePage::new(player, GameList::Battles, 0, store)?;
        let hunts = GamePage::new(player, GameList::Hunts, 0, store)?;
        let (career, settings) = (store.household.career(player), &store.household.settings);
        let mut rows: Vec<LevelRow> =
            career.level_stats.iter().map(|stats| LevelRow::new(stats, settings)).collect();
        rows.sort_by_key(|row| (row.preset.is_none(), row.preset, row.level));
        Ok(Self {
            player: Profile::new(player, &settings.roster),
            scores: RivalScore::all(player, &store.household),
            totals: career.totals,
            wins_against_people: career.met.wins_against_people(career.totals.two_player_games),
            rows,
            trend: career.trend.clone(),
            maps: career.boards.iter().max_by_key(|board| board.games).map(HeatMaps::new),
            is_studied: !career.memory.encounters().is_empty(),
            games,
            hunts,
            medals: MedalProgress::all(career),
        })
    }
}

impl RivalScore {
    fn all(player: PlayerId, household: &Household) -> Vec<Self> {
        let settings = &household.settings;
        let people = settings.roster.players().iter().map(|other| Seat::Person { player: other.id });
        let here = Level::VARIANTS.iter().map(|&level| Seat::Computer { level }).chain(people);
        let elsewhere =
            [Way::Duel, Way::OwnBoards].into_iter().flat_map(|way| Self::elsewhere(player, way, household));
        let scores = here.map(|rival| Self::new(player, rival, settings)).chain(elsewhere);
        scores.filter(|score| score.wins != BySide::default()).collect()
    }

    /// The last met comes first.
    pub(super) fn elsewhere(player: PlayerId, way: Way, household: &Household) -> Vec<Self> {
        let (settings, own) = (&household.settings, Profile::new(player, &household.settings.roster));
        let rivals = household.career(player).met.elsewhere().filter(|(rival, _)| rival.way == way);
        let scores = rivals.map(|(rival, (game, name))| Self {
            elsewhere: Some((Profile::of_rival(rival, name, &own), *game)),
            ..Self::new(player, Seat::Rival(rival), settings)
        });
        scores.collect()
    }

    fn new(player: PlayerId, rival: Seat, settings: &Settings) -> Self {
        let wins = settings.scoreboard.between(BySide { first: Seat::Person { player }, second: rival }).wins;
        Self { rival, wins, elsewhere: None }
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
    fn new(&BoardHabits { size, games, ref hiding, ref first_shots }: &BoardHabits) -> Self {
        let map = |counts: &BTreeMap<Cell, u32>| {
            let mut heat = Heat::filled(0.0);
            counts.iter().for_each(|(&cell, &count)| heat[cell] = f64::from(count) / f64::from(games));
            by_rows(size, &heat)
        };
        let shots_counted = BoardHabits::FIRST_SHOTS as u32;
        Self { size, games, hiding: map(hiding), first_shots: map(first_shots), shots_counted }
    }
}
