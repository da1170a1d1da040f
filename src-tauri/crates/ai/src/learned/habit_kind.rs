//! The habits that have a name, and how each is counted in a fleet.

use rustc_hash::FxHashSet;
use serde::Serialize;
use sjoslag_rules::{Cell, CellSet, Direction, Ship};
use strum::VariantArray;

use crate::Encounter;

/// A corner, and the computer's first shots, are a fifth of the side and of the board.
const FIFTH: u8 = 5;

/// Each is counted in ships, but for [`HabitKind::OneWay`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray, specta::Type)]
#[serde(rename_all = "camelCase")]
pub enum HabitKind {
    /// Just where a ship lay in an earlier game.
    SamePlaces,
    /// Where a ship would lie if the last fleet were turned or mirrored.
    Mirrored,
    /// Clear of the last fleet.
    NewPlaces,
    /// Clear of the computer's first shots in the last game.
    Dodging,
    /// Touching the edge.
    Edge,
    Inland,
    Corners,
    /// Wholly in one half.
    Top,
    Bottom,
    Left,
    Right,
    Across,
    Down,
    /// Games in which all ships lie the same way.
    OneWay,
    /// Touching no other ship, where the rules would allow it.
    Apart,
    Together,
}

/// Two habits with one topic would mostly say the same thing twice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    EarlierGames,
    Depth,
    UpOrDown,
    Sideways,
    Direction,
    Spacing,
}

/// What the earlier games were like.
#[derive(Default)]
pub(super) struct Before {
    places: FxHashSet<Ship>,
    last_mirrored: FxHashSet<Ship>,
    last_fleet: CellSet,
    first_shots: CellSet,
}

impl Before {
    pub fn add(&mut self, game: &Encounter) {
        let images = |ship: Ship| (1..8).map(move |symmetry| ship.mirrored(game.size, symmetry));
        let first_shots = usize::from(game.size).pow(2) / usize::from(FIFTH);
        self.places.extend(&game.fleet);
        self.last_mirrored = game.fleet.iter().copied().flat_map(images).collect();
        self.last_fleet = hulls(&game.fleet);
        self.first_shots = game.outgoing.iter().copied().take(first_shots).collect();
    }
}

impl HabitKind {
    pub(super) fn topic(self) -> Topic {
        match self {
            Self::SamePlaces | Self::Mirrored | Self::NewPlaces | Self::Dodging => Topic::EarlierGames,
            Self::Edge | Self::Inland | Self::Corners => Topic::Depth,
            Self::Top | Self::Bottom => Topic::UpOrDown,
            Self::Left | Self::Right => Topic::Sideways,
            Self::Across | Self::Down | Self::OneWay => Topic::Direction,
            Self::Apart | Self::Together => Topic::Spacing,
        }
    }

    /// How many times the habit could show in a game, if it could at all.
    pub(super) fn occasions(self, game: &Encounter, before: &Before) -> Option<usize> {
        let turnable = turnable(&game.fleet).count();
        match self.topic() {
            Topic::EarlierGames if before.places.is_empty() => None,
            Topic::Spacing if game.no_touching || game.fleet.len() < 2 => None,
            Topic::Direction if self == Self::OneWay => (turnable > 1).then_some(1),
            Topic::Direction => Some(turnable),
            _ => Some(game.fleet.len()),
        }
    }

    pub(super) fn times(self, fleet: &[Ship], size: u8, before: &Before) -> usize {
        let count = |shows: &dyn Fn(Ship) -> bool| fleet.iter().filter(|&&ship| shows(ship)).count();
        let lying = |way: Direction| turnable(fleet).filter(|ship| ship.direction() == way).count();
        let clear_of = |cells: CellSet| count(&|ship| !ship.cells().any(|cell| cells.contains(cell)));
        let insets = |cell: Cell| [cell.row(), cell.column()].map(|line| line.min(size - 1 - line));
        let has_end = |test: &dyn Fn([u8; 2]) -> bool| {
            count(&|ship| test(insets(ship.start())) || test(insets(ship.end())))
        };
        let (first_half, second_half) = (0..size / 2, size.div_ceil(2)..size);
        match self {
            Self::SamePlaces => count(&|ship| before.places.contains(&ship)),
            Self::Mirrored => count(&|ship| before.last_mirrored.contains(&ship)),
            Self::NewPlaces => clear_of(before.last_fleet),
            Self::Dodging => clear_of(before.first_shots),
            Self::Edge => has_end(&|insets| insets.contains(&0)),
            Self::Inland => fleet.len() - Self::Edge.times(fleet, size, before),
            Self::Corners => has_end(&|insets| insets.iter().all(|&inset| inset < size / FIFTH)),
            Self::Top => count(&|ship| first_half.contains(&ship.end().row())),
            Self::Bottom => count(&|ship| second_half.contains(&ship.start().row())),
            Self::Left => count(&|ship| first_half.contains(&ship.end().column())),
            Self::Right => count(&|ship| second_half.contains(&ship.start().column())),
            Self::Across => lying(Direction::Across),
            Self::Down => lying(Direction::Down),
            Self::OneWay => Direction::BOTH.map(lying).contains(&0).into(),
            Self::Apart => fleet.len() - Self::Together.times(fleet, size, before),
            Self::Together => {
                let hulls = hulls(fleet);
                count(&|ship| ship.claim(true).meets(hulls - ship.body()))
            }
        }
    }
}

/// A ship of 1 has no direction.
fn turnable(fleet: &[Ship]) -> impl Iterator<Item = &Ship> {
    fleet.iter().filter(|ship| ship.length() > 1)
}

fn hulls(fleet: &[Ship]) -> CellSet {
    fleet.iter().flat_map(|ship| ship.cells()).collect()
}
