//! What one player has done that is worth telling.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sjoslag_ai::Level;
use sjoslag_game::{Event, Game, Side};
use sjoslag_rules::{Answer, Preset};
use specta::Type;
use strum::VariantArray;

use super::DayResults;
use crate::play::{GameEntry, GameId, Hunt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum Medal {
    BeatEasy,
    BeatMedium,
    BeatHard,
    BeatAdmiral,
    /// A win with one cell of one's own fleet left.
    LastCell,
    /// A win after being down to one ship against three or more.
    Comeback,
    /// A win with no ship lost.
    NoShipLost,
    /// A win on the classic board and fleet in [`Medal::SHARP_SHOTS`] or fewer, with no hint.
    Sharpshooter,
    /// Wins under [`Medal::PRESETS`] different presets.
    EveryPreset,
    /// A duel is won, or the fleet of a challenge is sunk at the first try.
    Challenge,
    UnderPar,
    /// Under par on [`Medal::DAYS_UNDER_PAR`] days.
    OftenUnderPar,
    /// A streak of 30 seas.
    Streak30,
    Streak100,
}

impl Medal {
    pub const SHARP_SHOTS: u32 = 35;
    pub const PRESETS: u32 = 7;
    pub const DAYS_UNDER_PAR: u32 = 7;

    /// The days in a row that it takes. Such a medal is not stored, since the days' results tell of it.
    pub(super) fn streak(self) -> Option<u32> {
        match self {
            Self::Streak30 => Some(30),
            Self::Streak100 => Some(100),
            _ => None,
        }
    }

    fn for_beating(level: Level) -> Self {
        match level {
            Level::Easy => Self::BeatEasy,
            Level::Medium => Self::BeatMedium,
            Level::Hard => Self::BeatHard,
            Level::Admiral => Self::BeatAdmiral,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Medals {
    /// With the game that earned each, if that is known.
    pub earned: BTreeMap<Medal, Option<GameId>>,
    pub presets_won: BTreeSet<Preset>,
}

impl Medals {
    /// For the player on `side`, whose `day_results` already has the game.
    pub(super) fn add(&mut self, entry: &GameEntry, side: Side, day_results: &DayResults) {
        let GameEntry { id, game, .. } = entry;
        let has_sunk_all = game.chart(side).afloat().is_empty();
        if !has_sunk_all || game.head_start().is_some() || entry.was_seen {
            return;
        }
        let feats = match entry.hunt {
            Some(Hunt::Challenge) => vec![(Medal::Challenge, true)],
            Some(Hunt::Sea { .. }) => {
                let days = day_results.days_under_par() as u32;
                vec![(Medal::UnderPar, days > 0), (Medal::OftenUnderPar, days >= Medal::DAYS_UNDER_PAR)]
            }
            None => {
                let level = entry.seats.computer().map(|(_, level)| level);
                self.add_win(level, Preset::matching(game.rules().setup()), Some(*id));
                [&feats_in_battle(entry, side)[..], &[(Medal::Challenge, entry.duel.is_some())]].concat()
            }
        };
        feats.into_iter().filter(|&(_, is_done)| is_done).for_each(|(medal, _)| self.grant(medal, Some(*id)));
    }

    /// All that a win earns by its opponent and its rules alone.
    pub fn add_win(&mut self, level: Option<Level>, preset: Option<Preset>, game: Option<GameId>) {
        level.into_iter().for_each(|level| self.grant(Medal::for_beating(level), game));
        self.presets_won.extend(preset);
        if self.presets_won.len() as u32 >= Medal::PRESETS {
            self.grant(Medal::EveryPreset, game);
        }
    }

    /// With those that the two earn together. `day_results` are of both.
    pub(super) fn add_all(&mut self, other: &Self, day_results: &DayResults) {
        other.earned.iter().for_each(|(&medal, &game)| self.grant(medal, game));
        other.presets_won.iter().for_each(|&preset| self.add_win(None, Some(preset), None));
        if day_results.days_under_par() as u32 >= Medal::DAYS_UNDER_PAR {
            self.grant(Medal::OftenUnderPar, None);
        }
    }

    fn grant(&mut self, medal: Medal, game: Option<GameId>) {
        self.earned.entry(medal).or_insert(game);
    }
}

fn feats_in_battle(GameEntry { game, hints, .. }: &GameEntry, winner: Side) -> [(Medal, bool); 4] {
    let (rules, own) = (game.rules(), game.chart(winner.other()));
    // With a ship or two, these would come by themselves.
    let is_fleet = rules.lengths().len() >= 3;
    let cells_left = own.afloat().iter().map(|&length| usize::from(length)).sum::<usize>() - own.hits().len();
    let is_quick = game.chart(winner).shots().len() as u32 <= Medal::SHARP_SHOTS;
    [
        (Medal::LastCell, is_fleet && cells_left == 1),
        (Medal::Comeback, was_one_against_three(game, winner)),
        (Medal::NoShipLost, is_fleet && own.wrecks().is_empty()),
        (Medal::Sharpshooter, rules.setup().has_classic_sea() && is_quick && *hints == 0),
    ]
}

fn was_one_against_three(game: &Game, side: Side) -> bool {
    let mut afloat = [game.rules().lengths().len(); 2];
    game.events().iter().any(|event| {
        if let Event::Fired(by, shots) = event {
            afloat[by.other() as usize] -=
                shots.iter().filter(|it| matches!(it.answer, Answer::Sunk(_))).count();
        }
        afloat[side as usize] == 1 && afloat[side.other() as usize] >= 3
    })
}
