//! The earlier games, summed up for the lenses.

use sjoslag_rules::{Cell, CellSet, MAX_LENGTH, Ship};

use super::Encounter;
use super::distances::{FAR, centre, steps};
use crate::Heat;

/// How much a game counts beside the one after it.
const FADE: f64 = 0.85;
/// How late a game's last shot counts. It stays well short of 1, which is for cells never shot.
const LATENESS_OF_LAST_SHOT: f64 = 0.8;
/// The ways to turn and mirror a square.
pub(super) const SYMMETRIES: usize = 8;

/// The earlier games on one size of board.
#[derive(Debug)]
pub(super) struct Past {
    pub size: u8,
    /// Each fleet in its eight mirror images, the true one first. The oldest fleet comes first.
    pub fleets: Vec<[Vec<Ship>; SYMMETRIES]>,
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
