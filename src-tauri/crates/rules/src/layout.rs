//! Drawing ships and mines at random.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::packing::Packer;
use crate::{Cell, CellSet, Dice, Direction, Layout, Rules, Ship};

/// How many ships may be thrown before a fleet counts as too crowded for a uniform draw.
/// The Russian fleet needs about 20,000 on average.
const THROWS: u32 = 500_000;
const STIRS: usize = 12;

/// A whole fleet, longest ship first: uniform over all layouts unless it is too crowded for that.
pub(crate) fn random_layout(rules: &Rules, dice: &mut Dice) -> Vec<Ship> {
    complete_layout(rules, &Layout::default(), rules.lengths(), dice).unwrap_or_else(|| {
        let symmetry = rules.land().random_symmetry(rules.size(), dice);
        let ships = rules.witness().iter().map(|ship| ship.mirrored(rules.size(), symmetry)).collect();
        stirred(rules, rules.water(), ships, dice)
    })
}

/// Places for ships of `lengths` (longest first) beside the legal pieces `fixed`, if any are found.
/// On a crowded board they may lie on its mines.
pub fn complete_layout(rules: &Rules, fixed: &Layout, lengths: &[u8], dice: &mut Dice) -> Option<Vec<Ship>> {
    let Layout { ships: fixed, mines } = fixed;
    let water = water_beside(rules, rules.water() - mines.iter().copied().collect(), fixed.iter());
    thrown(rules, water, lengths, dice).or_else(|| {
        let mut ships =
            Packer::new(rules.size(), rules.land(), rules.no_touching(), fixed, lengths)?.solve(dice)?;
        if fixed.is_empty() {
            let symmetry = rules.land().random_symmetry(rules.size(), dice);
            ships.iter_mut().for_each(|ship| *ship = ship.mirrored(rules.size(), symmetry));
        }
        Some(stirred(rules, water, ships, dice))
    })
}

/// Up to `count` different cells of `water`.
pub fn scatter_mines(water: CellSet, count: usize, dice: &mut Dice) -> Vec<Cell> {
    water.iter().sample(dice, count)
}

/// Throws every ship anew after a clash between two. Keeping the earlier ships would favour some layouts.
/// Land is the same in every layout, so a ship that runs aground is thrown again alone.
fn thrown(rules: &Rules, water: CellSet, lengths: &[u8], dice: &mut Dice) -> Option<Vec<Ship>> {
    let (size, land, no_touching) = (rules.size(), rules.land(), rules.no_touching());
    let (mut ships, mut free) = (Vec::with_capacity(lengths.len()), water);
    for _ in 0..THROWS {
        let Some(&length) = lengths.get(ships.len()) else { return Some(ships) };
        let (lane, along) = (dice.random_range(0..size), dice.random_range(0..=size - length));
        let ship = if dice.random() {
            Ship::new(Cell::new(lane, along), length, Direction::Across)
        } else {
            Ship::new(Cell::new(along, lane), length, Direction::Down)
        };
        if ship.cells().all(|cell| free.contains(cell)) {
            free = free - ship.claim(no_touching);
            ships.push(ship);
        } else if ship.cells().all(|cell| !land.contains(cell)) {
            ships.clear();
            free = water;
        }
    }
    None
}

/// Moves each ship to a random free place, again and again, to undo the search's tidy packing.
fn stirred(rules: &Rules, water: CellSet, mut ships: Vec<Ship>, dice: &mut Dice) -> Vec<Ship> {
    for moved in (0..ships.len()).cycle().take(STIRS * ships.len()) {
        ships[moved] = moves(rules, water, &ships, moved).choose(dice).unwrap_or(ships[moved]);
    }
    ships
}

/// Moves each ship `sweeps` times, to a free place drawn by its `weight` beside the other ships.
pub fn lean_layout(
    rules: &Rules,
    ships: &mut [Ship],
    sweeps: usize,
    dice: &mut Dice,
    weight: impl Fn(Ship, &[Ship]) -> f64,
) {
    for moved in (0..ships.len()).cycle().take(sweeps * ships.len()) {
        let others = [&ships[..moved], &ships[moved + 1..]].concat();
        let places: Vec<_> =
            moves(rules, rules.water(), ships, moved).map(|ship| (ship, weight(ship, &others))).collect();
        ships[moved] = places.choose_weighted(dice, |place| place.1).map_or(ships[moved], |place| place.0);
    }
}

/// The places in `water` that the other ships leave to the one that is `moved`.
fn moves(rules: &Rules, water: CellSet, ships: &[Ship], moved: usize) -> impl Iterator<Item = Ship> + use<> {
    let others = ships[..moved].iter().chain(&ships[moved + 1..]);
    Ship::all_within(water_beside(rules, water, others), ships[moved].length())
}

fn water_beside<'a>(rules: &Rules, water: CellSet, ships: impl Iterator<Item = &'a Ship>) -> CellSet {
    ships.fold(water, |water, ship| water - ship.claim(rules.no_touching()))
}
