//! What is known when a ship is looked for: the earlier games, and the ships already found.

use sjoslag_rules::{CellSet, MAX_LENGTH, Ship};

use super::Encounter;
use crate::Heat;

/// How much a game counts beside the one after it.
const FADE: f64 = 0.85;
/// How late a game's last shot counts. It stays well short of 1, which is for cells never shot.
const LATENESS_OF_LAST_SHOT: f64 = 0.8;
/// The ways to turn and mirror a square.
pub(super) const SYMMETRIES: usize = 8;
/// How many [`LensContext::surroundings`] there are.
pub(super) const RINGS: usize = 6;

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
    weight: f64,
}

impl Past {
    pub fn new(size: u8) -> Self {
        let [used, searched_last, searched] = [1.0; 3].map(Heat::filled);
        Self {
            size,
            fleets: Vec::new(),
            last_fleet: CellSet::EMPTY,
            fleet_before_last: CellSet::EMPTY,
            used,
            searched_last,
            searched,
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
        self.searched_last = Heat::filled(1.0);
        for (at, &cell) in game.outgoing.iter().enumerate() {
            self.searched_last[cell] = at as f64 / game.outgoing.len() as f64 * LATENESS_OF_LAST_SHOT;
        }

        self.weight = self.weight * FADE + 1.0;
        let per_hull = board.len() as f64 / hulls.len() as f64;
        for cell in board.iter() {
            self.used[cell] += (f64::from(hulls.contains(cell)) * per_hull - self.used[cell]) / self.weight;
            self.searched[cell] += (self.searched_last[cell] - self.searched[cell]) / self.weight;
        }
    }

    pub fn games(&self) -> usize {
        self.fleets.len()
    }
}

/// Whether a ship lay in a place in an earlier fleet that also had all the found ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precedent {
    Never,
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
    /// The cells of the found ships, then those within a side, a corner, 2, 3 and 4 cells of them.
    pub surroundings: [CellSet; RINGS],
    /// By ship length, then by place.
    precedents: Vec<[Precedent; Ship::SLOTS]>,
}

impl<'a> LensContext<'a> {
    pub fn new(past: &'a Past, found: &'a [Ship]) -> Self {
        let mut precedents = vec![[Precedent::Never; Ship::SLOTS]; usize::from(MAX_LENGTH) + 1];
        for (symmetry, fleet) in past.fleets.iter().flat_map(|images| images.iter().enumerate()) {
            if found.iter().all(|ship| fleet.contains(ship)) {
                for ship in fleet {
                    let precedent = &mut precedents[usize::from(ship.length())][ship.slot()];
                    *precedent = match *precedent {
                        known if symmetry > 0 => known.max(Precedent::Mirrored),
                        Precedent::Never | Precedent::Mirrored => Precedent::Once,
                        Precedent::Once | Precedent::Repeatedly => Precedent::Repeatedly,
                    };
                }
            }
        }

        let board = CellSet::board(past.size);
        let mut surroundings = [found.iter().flat_map(|ship| ship.cells()).collect::<CellSet>(); RINGS];
        surroundings[1] = surroundings[0].with_sides() & board;
        surroundings[2] = surroundings[0].with_halo() & board;
        (3..RINGS).for_each(|ring| surroundings[ring] = surroundings[ring - 1].with_halo() & board);
        Self { past, found, surroundings, precedents }
    }

    pub fn precedent(&self, ship: Ship) -> Precedent {
        self.precedents[usize::from(ship.length())][ship.slot()]
    }
}
