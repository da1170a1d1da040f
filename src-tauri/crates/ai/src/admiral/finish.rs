//! Finishes one ship at the least cost, by trying every order of shots.

use sjoslag_rules::{Cell, CellSet, Ship};

use crate::Heat;

/// A place of the ship: its cells that are not yet hit, and its chance.
type Place = (CellSet, f64);

/// For each shot next to `hits`, what the misses are expected to cost until the ship is sunk.
pub(super) fn openings(places: &[(Ship, f64)], hits: CellSet, miss_cost: &Heat) -> Vec<(Cell, f64)> {
    let places: Vec<Place> = places.iter().map(|&(ship, chance)| (ship.body() - hits, chance)).collect();
    costs(&places, hits, miss_cost)
}

fn costs(places: &[Place], hits: CellSet, miss_cost: &Heat) -> Vec<(Cell, f64)> {
    let open = places.iter().fold(CellSet::EMPTY, |open, place| open | place.0) & hits.with_sides();
    let least = |places: &[Place], hits| {
        if places.len() < 2 {
            0.0
        } else {
            costs(places, hits, miss_cost).into_iter().map(|shot| shot.1).fold(f64::MAX, f64::min)
        }
    };
    let cost = |cell: Cell| {
        let shot = CellSet::from_iter([cell]);
        let (mut struck, missed): (Vec<Place>, Vec<Place>) =
            places.iter().partition(|place| place.0.contains(cell));
        struck.iter_mut().for_each(|place| place.0.remove(cell));
        struck.retain(|place| !place.0.is_empty());
        missed.iter().map(|place| place.1).sum::<f64>() * miss_cost[cell]
            + least(&missed, hits)
            + least(&struck, hits | shot)
    };
    open.iter().map(|cell| (cell, cost(cell))).collect()
}
