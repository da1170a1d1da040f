//! Numbers the places of one ship from 0: those across, row by row, and then those down, column by column.

use sjoslag_rules::{Cell, Direction, Ship};

/// How many places a ship of `length` has on a board of `size`.
pub(crate) fn place_count(size: u8, length: u8) -> u32 {
    let directions = if length == 1 { 1 } else { 2 };
    directions * u32::from(size) * starts(size, length)
}

pub(crate) fn place_number(size: u8, ship: Ship) -> u32 {
    let (row, column) = (ship.start().row(), ship.start().column());
    let (line, along) = match ship.direction() {
        Direction::Across => (row, column),
        Direction::Down => (size + column, row),
    };
    u32::from(line) * starts(size, ship.length()) + u32::from(along)
}

/// `number` must be below the [`place_count`].
pub(crate) fn numbered_place(size: u8, length: u8, number: u32) -> Ship {
    let (line, along) = ((number / starts(size, length)) as u8, (number % starts(size, length)) as u8);
    match line.checked_sub(size) {
        None => Ship::new(Cell::new(line, along), length, Direction::Across),
        Some(column) => Ship::new(Cell::new(along, column), length, Direction::Down),
    }
}

/// How many places there are in one row or column.
fn starts(size: u8, length: u8) -> u32 {
    u32::from(size - length + 1)
}
