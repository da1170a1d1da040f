//! Where ships lie beside each other.

use sjoslag_rules::{Cell, Ship};

pub(super) const FAR: usize = 6;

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
