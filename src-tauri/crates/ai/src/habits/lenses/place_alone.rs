//! Lenses that look at the place and nothing else.

use sjoslag_rules::{Cell, Direction, Ship};

use super::super::past::SYMMETRIES;
use super::LensContext;
use super::measures::{Bands, inset, insets_of_ends, middle};

/// A corner is √2 from the centre.
const RINGS: Bands = Bands { from: 0.0, to: 1.42, count: 7 };
const STRIPES: Bands = Bands { from: -1.0, to: 1.0, count: 7 };
const DIAGONAL_STRIPES: Bands = Bands { from: -2.0, to: 2.0, count: 8 };
const OFF_THE_DIAGONALS: Bands = Bands { from: 0.0, to: 1.0, count: 5 };
const STEPS_IN_A_CORNER_BAND: usize = 2;

pub(super) fn direction(ship: Ship, _: &LensContext) -> usize {
    ship.direction() as usize
}

/// 0 for a ship that touches the rim.
pub(super) fn least_depth(ship: Ship, context: &LensContext) -> usize {
    depths(ship, context).min().unwrap_or(0)
}

/// 0 for a ship that lies along the rim.
pub(super) fn greatest_depth(ship: Ship, context: &LensContext) -> usize {
    depths(ship, context).max().unwrap_or(0)
}

pub(super) fn distance_to_corner(ship: Ship, context: &LensContext) -> usize {
    let steps = insets_of_ends(ship, context).map(|[rows, columns]| rows + columns);
    steps[0].min(steps[1]) / STEPS_IN_A_CORNER_BAND
}

pub(super) fn distance_to_centre(ship: Ship, context: &LensContext) -> usize {
    let [row, column] = middle(ship, context);
    RINGS.band(row.hypot(column))
}

pub(super) fn first_row(ship: Ship, context: &LensContext) -> usize {
    tenth(ship.start().row(), context)
}

pub(super) fn last_row(ship: Ship, context: &LensContext) -> usize {
    tenth(ship.end().row(), context)
}

pub(super) fn first_column(ship: Ship, context: &LensContext) -> usize {
    tenth(ship.start().column(), context)
}

pub(super) fn last_column(ship: Ship, context: &LensContext) -> usize {
    tenth(ship.end().column(), context)
}

pub(super) fn upper_or_lower_half(ship: Ship, context: &LensContext) -> usize {
    half(ship, context, Cell::row)
}

pub(super) fn left_or_right_half(ship: Ship, context: &LensContext) -> usize {
    half(ship, context, Cell::column)
}

pub(super) fn band_of_rows(ship: Ship, context: &LensContext) -> usize {
    let [row, _] = middle(ship, context);
    STRIPES.band(row)
}

pub(super) fn band_of_columns(ship: Ship, context: &LensContext) -> usize {
    let [_, column] = middle(ship, context);
    STRIPES.band(column)
}

pub(super) fn quarter(ship: Ship, context: &LensContext) -> usize {
    square(ship, context, 2)
}

pub(super) fn ninth(ship: Ship, context: &LensContext) -> usize {
    square(ship, context, 3)
}

pub(super) fn twenty_fifth(ship: Ship, context: &LensContext) -> usize {
    square(ship, context, 5)
}

/// Stripes that rise to the right.
pub(super) fn rising_diagonal(ship: Ship, context: &LensContext) -> usize {
    let [row, column] = middle(ship, context);
    DIAGONAL_STRIPES.band(row + column)
}

/// Stripes that fall to the right.
pub(super) fn falling_diagonal(ship: Ship, context: &LensContext) -> usize {
    let [row, column] = middle(ship, context);
    DIAGONAL_STRIPES.band(row - column)
}

pub(super) fn distance_to_diagonals(ship: Ship, context: &LensContext) -> usize {
    let [row, column] = middle(ship, context);
    OFF_THE_DIAGONALS.band((row.abs() - column.abs()).abs())
}

/// The row or the column that the ship lies along.
pub(super) fn lane(ship: Ship, _: &LensContext) -> usize {
    lane_number(ship) * Direction::BOTH.len() + ship.direction() as usize
}

pub(super) fn odd_or_even_lane(ship: Ship, _: &LensContext) -> usize {
    lane_number(ship) % 2 * Direction::BOTH.len() + ship.direction() as usize
}

/// As on a checkerboard.
pub(super) fn colour_of_start(ship: Ship, _: &LensContext) -> usize {
    ship.start().colour().into()
}

/// The row and the column, each for itself.
pub(super) fn odd_or_even_start(ship: Ship, _: &LensContext) -> usize {
    usize::from(ship.start().row() % 2 * 2 + ship.start().column() % 2)
}

pub(super) fn start_cell(ship: Ship, _: &LensContext) -> usize {
    ship.start().index()
}

pub(super) fn place_or_its_mirror_images(ship: Ship, context: &LensContext) -> usize {
    (0..SYMMETRIES as u8).map(|symmetry| ship.mirrored(context.past.size, symmetry).slot()).min().unwrap_or(0)
}

pub(super) fn exact_place(ship: Ship, _: &LensContext) -> usize {
    ship.slot()
}

/// How far each of the ship's cells is from the rim.
fn depths(ship: Ship, context: &LensContext) -> impl Iterator<Item = usize> {
    ship.cells().map(|cell| inset(cell, context)).map(|[rows, columns]| rows.min(columns))
}

/// A row or a column, as on a board of 10.
fn tenth(line: u8, context: &LensContext) -> usize {
    usize::from(line) * 10 / usize::from(context.past.size)
}

/// Wholly in the first half, in both, or wholly in the second.
fn half(ship: Ship, context: &LensContext, axis: fn(Cell) -> u8) -> usize {
    [ship.start(), ship.end()].into_iter().filter(|&end| axis(end) >= context.past.size / 2).count()
}

/// Which square holds the ship's middle, on a board that is cut into `across` × `across`.
fn square(ship: Ship, context: &LensContext, across: usize) -> usize {
    let [row, column] = middle(ship, context).map(|line| Bands { count: across, ..STRIPES }.band(line));
    row * across + column
}

fn lane_number(ship: Ship) -> usize {
    if ship.direction() == Direction::Across { ship.start().row() } else { ship.start().column() }.into()
}
