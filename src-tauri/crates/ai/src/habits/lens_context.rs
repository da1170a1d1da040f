//! What is known when a ship is looked for: the earlier games, and the ships already found.

use sjoslag_rules::{Cell, CellSet, MAX_LENGTH, Ship};

use super::Encounter;
use crate::Heat;

/// How much a game counts beside the one after it.
const FADE: f64 = 0.85;
/// How late a game's last shot counts. It stays well short of 1, which is for cells never shot.
const LATENESS_OF_LAST_SHOT: f64 = 0.8;
/// The ways to turn and mirror a square.
pub(super) const SYMMETRIES: usize = 8;
/// How many [`LensContext::surroundings`] there are.
const RINGS: usize = 6;
const FAR: usize = 6;

/// The earlier games on one size of board.
#[derive(Debug)]
pub(super) struct Past {
    pub size: u8,
    /// Each fleet in its eight mirror images, the true one first. The oldest fleet comes first.
    fleets: Vec<[Vec<Ship>; SYMMETRIES]>,
    pub last_fleet: CellSet,
    pub fleet_before_last: CellSet,
    /// How often each cell has held a ship of late, where 1 is the mean.
    pub used: Heat,
    /// When the computer reached each cell, from 0 (first shot) to 1 (never): last time, and of late.
    pub searched_last: Heat,
    pub searched: Heat,
    pub searched_by_opponent: Heat,
    pub last_centre: [f64; 2],
    /// By ship length, then by place.
    uses: Vec<[PlaceUse; Ship::SLOTS]>,
    weight: f64,
}

#[derive(Clone, Copy, Debug)]
struct PlaceUse {
    /// The number of the last game with a ship here.
    game: Option<u8>,
    steps_from_used: u8,
}

impl Past {
    pub fn new(size: u8) -> Self {
        let [used, searched_last, searched, searched_by_opponent] = [1.0; 4].map(Heat::filled);
        Self {
            size,
            fleets: Vec::new(),
            last_fleet: CellSet::EMPTY,
            fleet_before_last: CellSet::EMPTY,
            used,
            searched_last,
            searched,
            searched_by_opponent,
            last_centre: [0.0; 2],
            uses: vec![[PlaceUse { game: None, steps_from_used: FAR as u8 }; _]; usize::from(MAX_LENGTH) + 1],
            weight: 0.0,
        }
    }

    pub fn add(&mut self, game: &Encounter) {
        let (board, hulls) =
            (CellSet::board(self.size), game.fleet.iter().flat_map(|ship| ship.cells()).collect());
        self.fleet_before_last = std::mem::replace(&mut self.last_fleet, hulls);
        self.fleets.push(std::array::from_fn(|symmetry| {
            game.fleet.iter().map(|ship| ship.mirrored(self.size, symmetry as u8)).collect()
        }));
        self.last_centre = centre(&game.fleet, self.size);
        for &ship in &game.fleet {
            let uses = &mut self.uses[usize::from(ship.length())];
            uses[ship.slot()].game = Some(self.fleets.len() as u8);
            for place in Ship::all_within(board, ship.length()) {
                let nearest = &mut uses[place.slot()].steps_from_used;
                *nearest = (*nearest).min(steps(place, ship) as u8);
            }
        }
        self.searched_last = lateness(&game.outgoing);
        let by_opponent = lateness(&game.incoming);

        self.weight = self.weight * FADE + 1.0;
        let per_hull = board.len() as f64 / hulls.len() as f64;
        for cell in board.iter() {
            self.used[cell] += (f64::from(hulls.contains(cell)) * per_hull - self.used[cell]) / self.weight;
            self.searched[cell] += (self.searched_last[cell] - self.searched[cell]) / self.weight;
            self.searched_by_opponent[cell] +=
                (by_opponent[cell] - self.searched_by_opponent[cell]) / self.weight;
        }
    }

    /// The last fleet in its mirror images.
    pub fn last(&self) -> Option<&[Vec<Ship>; SYMMETRIES]> {
        self.fleets.last()
    }

    pub fn steps_from_used(&self, ship: Ship) -> usize {
        self.uses[usize::from(ship.length())][ship.slot()].steps_from_used.into()
    }

    pub fn games_since_used(&self, ship: Ship) -> usize {
        let game = self.uses[usize::from(ship.length())][ship.slot()].game;
        game.map_or(usize::MAX, |game| self.games() - usize::from(game))
    }

    pub fn games(&self) -> usize {
        self.fleets.len()
    }
}

fn lateness(shots: &[Cell]) -> Heat {
    let mut lateness = Heat::filled(1.0);
    for (at, &cell) in shots.iter().enumerate() {
        lateness[cell] = at as f64 / shots.len() as f64 * LATENESS_OF_LAST_SHOT;
    }
    lateness
}

/// How far the farther end of a ship moves between two places, up to [`FAR`].
pub(super) fn steps(one: Ship, other: Ship) -> usize {
    let apart =
        |one: Cell, other: Cell| one.row().abs_diff(other.row()).max(one.column().abs_diff(other.column()));
    let turn = u8::from(one.direction() != other.direction());
    usize::from(apart(one.start(), other.start()).max(apart(one.end(), other.end())) + turn).min(FAR)
}

/// 0 for ships that touch, if only by a corner.
pub(super) fn cells_between(one: Ship, other: Ship) -> u8 {
    let apart = |axis: fn(Cell) -> u8| {
        axis(one.start())
            .saturating_sub(axis(other.end()))
            .max(axis(other.start()).saturating_sub(axis(one.end())))
    };
    apart(Cell::row).max(apart(Cell::column)).saturating_sub(1)
}

/// The mean row and column of the ships' middles, from -1 to 1.
pub(super) fn centre(ships: &[Ship], size: u8) -> [f64; 2] {
    [Cell::row, Cell::column].map(|axis| {
        let ends: f64 = ships.iter().map(|ship| f64::from(axis(ship.start()) + axis(ship.end()))).sum();
        ends / (ships.len().max(1) as f64 * f64::from(size - 1)) - 1.0
    })
}

/// Whether a ship lay in a place in an earlier fleet that also had all the found ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precedent {
    Never,
    Shifted,
    Mirrored,
    Once,
    Repeatedly,
}

impl Precedent {
    pub const COUNT: usize = Self::Repeatedly as usize + 1;
}

pub(super) struct LensContext<'a> {
    pub past: &'a Past,
    pub found: &'a [Ship],
    /// All other ships are found.
    pub is_last: bool,
    /// The found ship that is farthest from any other.
    pub loneliest: Option<Ship>,
    /// The cells of the found ships, then those within a side, a corner, 2, 3 and 4 cells of them.
    pub surroundings: [CellSet; RINGS],
    pub found_centre: [f64; 2],
    /// The cells of the found ships upside down, left for right, and both.
    pub found_images: [CellSet; 3],
    /// By ship length, then by place.
    precedents: Vec<[Precedent; Ship::SLOTS]>,
}

impl<'a> LensContext<'a> {
    pub fn new(past: &'a Past, found: &'a [Ship], is_last: bool) -> Self {
        let mut precedents = vec![[Precedent::Never; Ship::SLOTS]; usize::from(MAX_LENGTH) + 1];
        for (symmetry, fleet) in past.fleets.iter().flat_map(|images| images.iter().enumerate()) {
            if found.iter().all(|ship| fleet.contains(ship)) {
                for ship in fleet {
                    let precedent = &mut precedents[usize::from(ship.length())][ship.slot()];
                    *precedent = match *precedent {
                        known if symmetry > 0 => known.max(Precedent::Mirrored),
                        Precedent::Never | Precedent::Shifted | Precedent::Mirrored => Precedent::Once,
                        Precedent::Once | Precedent::Repeatedly => Precedent::Repeatedly,
                    };
                }
            }
        }

        for [fleet, ..] in &past.fleets {
            let Some(&first) = found.first() else { break };
            for &twin in fleet
                .iter()
                .filter(|ship| (ship.length(), ship.direction()) == (first.length(), first.direction()))
            {
                let moved =
                    || fleet.iter().filter_map(|&ship| shifted(ship, twin.start(), first.start(), past.size));
                if found.iter().all(|&ship| moved().any(|other| other == ship)) {
                    for ship in moved() {
                        let precedent = &mut precedents[usize::from(ship.length())][ship.slot()];
                        *precedent = (*precedent).max(Precedent::Shifted);
                    }
                }
            }
        }

        let board = CellSet::board(past.size);
        let mut surroundings = [found.iter().flat_map(|ship| ship.cells()).collect::<CellSet>(); RINGS];
        surroundings[1] = surroundings[0].with_sides() & board;
        surroundings[2] = surroundings[0].with_halo() & board;
        (3..RINGS).for_each(|ring| surroundings[ring] = surroundings[ring - 1].with_halo() & board);
        let found_images = [1, 2, 3]
            .map(|symmetry| surroundings[0].iter().map(|cell| cell.mirrored(past.size, symmetry)).collect());
        let room = |ship: &Ship| {
            found.iter().filter(|&other| other != ship).map(|&other| cells_between(*ship, other)).min()
        };
        let loneliest = found.iter().copied().max_by_key(room);
        Self {
            past,
            found,
            is_last,
            loneliest,
            surroundings,
            found_centre: centre(found, past.size),
            found_images,
            precedents,
        }
    }

    pub fn precedent(&self, ship: Ship) -> Precedent {
        self.precedents[usize::from(ship.length())][ship.slot()]
    }
}

/// The ship moved as far as `to` is from `from`, unless that takes it off the board.
fn shifted(ship: Ship, from: Cell, to: Cell, size: u8) -> Option<Ship> {
    let moved = |cell: Cell| {
        let [row, column] = [Cell::row, Cell::column]
            .map(|axis| (axis(cell) + axis(to)).checked_sub(axis(from)).filter(|&line| line < size));
        Some(Cell::new(row?, column?))
    };
    Ship::between(moved(ship.start())?, moved(ship.end())?)
}
