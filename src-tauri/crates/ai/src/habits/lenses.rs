//! Ways to sort the places of a ship into kinds. None names a habit: a habit is whichever kinds
//! an opponent turns out to favour, through however many lenses it takes.

use sjoslag_rules::{Cell, CellSet, Direction, Ship};

use super::lens_context::LensContext;
use crate::Heat;

pub(super) type Lens = fn(Ship, &LensContext) -> usize;

/// Every kind is below this.
pub(super) const KINDS: usize = Ship::SLOTS + 4;

/// The first lenses look at the place alone, so their kinds are the same in every game.
pub(super) const OF_PLACE_ALONE: usize = 22;

pub(super) const LENSES: [Lens; 34] = [
    // The place alone.
    |ship, _| ship.direction() as usize,
    |ship, at| depths(ship, at).min().unwrap_or(0),
    |ship, at| depths(ship, at).max().unwrap_or(0),
    |ship, at| ends(ship, at).into_iter().map(|[row, column]| row + column).min().unwrap_or(0) / 2,
    |ship, at| band(middle(ship, at)[0].hypot(middle(ship, at)[1]), 0.0, 1.42, 7),
    |ship, at| half(ship, at, Cell::row),
    |ship, at| half(ship, at, Cell::column),
    |ship, at| band(middle(ship, at)[0], -1.0, 1.0, 7),
    |ship, at| band(middle(ship, at)[1], -1.0, 1.0, 7),
    |ship, at| region(ship, at, 2),
    |ship, at| region(ship, at, 3),
    |ship, at| region(ship, at, 5),
    |ship, at| band(middle(ship, at)[0] + middle(ship, at)[1], -2.0, 2.0, 8),
    |ship, at| band(middle(ship, at)[0] - middle(ship, at)[1], -2.0, 2.0, 8),
    |ship, at| band((middle(ship, at)[0].abs() - middle(ship, at)[1].abs()).abs(), 0.0, 1.0, 5),
    |ship, _| lane(ship) * 2 + ship.direction() as usize,
    |ship, _| lane(ship) % 2 * 2 + ship.direction() as usize,
    |ship, _| ship.start().colour().into(),
    |ship, _| usize::from(ship.start().row() % 2 * 2 + ship.start().column() % 2),
    |ship, _| ship.start().index(),
    |ship, at| (0..8).map(|symmetry| ship.mirrored(at.past.size, symmetry).slot()).min().unwrap_or(0),
    |ship, _| ship.slot(),
    // The place beside earlier games.
    |ship, at| after_a_game(at, band(mean(ship, &at.past.used), 0.0, 3.5, 7)),
    |ship, at| after_a_game(at, band(least(ship, &at.past.used).sqrt(), 0.0, 2.0, 6)),
    |ship, at| after_a_game(at, overlap(ship, at.past.hulls[0])),
    |ship, at| after_a_game(at, overlap(ship, at.past.hulls[1])),
    |ship, at| after_a_game(at, band(least(ship, &at.past.searched_last), 0.0, 1.0, 5)),
    |ship, at| after_a_game(at, band(mean(ship, &at.past.searched), 0.3, 1.0, 7)),
    |ship, at| at.vouched(ship) + 4 * at.found.len().min(2),
    // The place beside the ships already found.
    |ship, at| among_found(at, || gap(ship, at) + 6 * usize::from(at.found.len() > 2)),
    |ship, at| among_found(at, || share(at, |other| other.direction() == ship.direction())),
    |ship, at| among_found(at, || alignment(ship, at)),
    |ship, at| among_found(at, || distance_to_found(ship, at)),
    |ship, at| among_found(at, || share(at, |other| on_rim(other, at)) * 2 + usize::from(on_rim(ship, at))),
];

fn band(value: f64, low: f64, high: f64, bands: usize) -> usize {
    (((value - low) / (high - low) * bands as f64) as usize).min(bands - 1)
}

/// The row and the column of the ship's middle, from -1 to 1.
fn middle(ship: Ship, at: &LensContext) -> [f64; 2] {
    [Cell::row, Cell::column]
        .map(|axis| f64::from(axis(ship.start()) + axis(ship.end())) / f64::from(at.past.size - 1) - 1.0)
}

/// For each end of the ship, its distance to the nearest edge, up or down and sideways.
fn ends(ship: Ship, at: &LensContext) -> [[usize; 2]; 2] {
    [ship.start(), ship.end()].map(|cell| inset(cell, at))
}

fn inset(cell: Cell, at: &LensContext) -> [usize; 2] {
    [cell.row(), cell.column()].map(|line| line.min(at.past.size - 1 - line).into())
}

/// How far each of the ship's cells is from the rim.
fn depths(ship: Ship, at: &LensContext) -> impl Iterator<Item = usize> {
    ship.cells().map(|cell| inset(cell, at)).map(|[row, column]| row.min(column))
}

fn on_rim(ship: Ship, at: &LensContext) -> bool {
    ends(ship, at).as_flattened().contains(&0)
}

/// Wholly in the first half, in both, or wholly in the second.
fn half(ship: Ship, at: &LensContext, axis: fn(Cell) -> u8) -> usize {
    [ship.start(), ship.end()].into_iter().filter(|&end| axis(end) >= at.past.size / 2).count()
}

fn region(ship: Ship, at: &LensContext, bands: usize) -> usize {
    let [row, column] = middle(ship, at).map(|line| band(line, -1.0, 1.0, bands));
    row * bands + column
}

/// The row or the column that the ship lies along.
fn lane(ship: Ship) -> usize {
    if ship.direction() == Direction::Across {
        ship.start().row().into()
    } else {
        ship.start().column().into()
    }
}

fn mean(ship: Ship, heat: &Heat) -> f64 {
    ship.cells().map(|cell| heat[cell]).sum::<f64>() / f64::from(ship.length())
}

fn least(ship: Ship, heat: &Heat) -> f64 {
    ship.cells().map(|cell| heat[cell]).fold(f64::MAX, f64::min)
}

/// Clear of `cells`, on one of them, on several, or wholly on them.
fn overlap(ship: Ship, cells: CellSet) -> usize {
    let shared = ship.cells().filter(|&cell| cells.contains(cell)).count();
    if shared == ship.length().into() { 3 } else { shared.min(2) }
}

fn after_a_game(at: &LensContext, kind: usize) -> usize {
    if at.past.games() == 0 { 0 } else { 1 + kind }
}

fn among_found(at: &LensContext, kind: impl Fn() -> usize) -> usize {
    if at.found.is_empty() { 0 } else { 1 + kind() }
}

fn gap(ship: Ship, at: &LensContext) -> usize {
    at.surroundings[1..].iter().take_while(|near| !ship.cells().any(|cell| near.contains(cell))).count()
}

/// Whether none, a few, most or all of the found ships are `alike`.
fn share(at: &LensContext, alike: impl Fn(Ship) -> bool) -> usize {
    match at.found.iter().filter(|&&other| alike(other)).count() {
        0 => 0,
        count if count == at.found.len() => 3,
        count => 1 + usize::from(2 * count > at.found.len()),
    }
}

/// Whether the ship shares a row with a found ship, a column, and the line that it starts on.
fn alignment(ship: Ship, at: &LensContext) -> usize {
    let shares = |axis: fn(Cell) -> u8| {
        at.found
            .iter()
            .any(|other| axis(other.start()) <= axis(ship.end()) && axis(ship.start()) <= axis(other.end()))
    };
    let level = |other: &Ship| {
        other.start().row() == ship.start().row() || other.start().column() == ship.start().column()
    };
    usize::from(shares(Cell::row))
        + 2 * usize::from(shares(Cell::column))
        + 4 * usize::from(at.found.iter().any(level))
}

/// How far the ship is from the middle of the found ships: up or down, and sideways.
fn distance_to_found(ship: Ship, at: &LensContext) -> usize {
    let [rows, columns] = [0, 1].map(|axis| {
        let centre =
            at.found.iter().map(|&other| middle(other, at)[axis]).sum::<f64>() / at.found.len() as f64;
        band((middle(ship, at)[axis] - centre).abs(), 0.0, 1.2, 3)
    });
    rows * 3 + columns
}
