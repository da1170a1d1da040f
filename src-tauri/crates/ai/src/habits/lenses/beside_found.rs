//! Lenses that set a place beside the ships already found in this game.

use sjoslag_rules::{Cell, CellSet, Ship};

use super::LensContext;
use super::measures::{Bands, insets_of_ends, middle};

/// In halves of the board.
const DISTANCE: Bands = Bands { from: 0.0, to: 1.6, count: 7 };

/// If only by a corner. It is the commonest habit of shape, and a lens with two kinds finds it soonest.
pub(super) fn touching(ship: Ship, context: &LensContext) -> Option<usize> {
    among_found(context, || ship.cells().any(|cell| context.surroundings[2].contains(cell)).into())
}

/// How many rings round the found ships lie clear of this one.
pub(super) fn gap(ship: Ship, context: &LensContext) -> Option<usize> {
    among_found(context, || {
        let rings = context.surroundings[1..].iter();
        rings.take_while(|ring| !ship.cells().any(|cell| ring.contains(cell))).count()
    })
}

pub(super) fn same_direction(ship: Ship, context: &LensContext) -> Option<usize> {
    among_found(context, || share(context, |other| other.direction() == ship.direction()))
}

/// Whether the ship shares a row with a found ship, a column, and the line that it starts on.
pub(super) fn alignment(ship: Ship, context: &LensContext) -> Option<usize> {
    let shares = |axis: fn(Cell) -> u8| {
        let overlaps =
            |other: &Ship| axis(other.start()) <= axis(ship.end()) && axis(ship.start()) <= axis(other.end());
        context.found.iter().any(overlaps)
    };
    let starts_level = |other: &Ship| {
        other.start().row() == ship.start().row() || other.start().column() == ship.start().column()
    };
    among_found(context, || {
        usize::from(shares(Cell::row))
            | usize::from(shares(Cell::column)) << 1
            | usize::from(context.found.iter().any(starts_level)) << 2
    })
}

/// From the middle of the found ships.
pub(super) fn distance_to_found(ship: Ship, context: &LensContext) -> Option<usize> {
    let [rows, columns] = offset(ship, context);
    among_found(context, || DISTANCE.band((rows * rows + columns * columns).sqrt()))
}

pub(super) fn rows_from_found(ship: Ship, context: &LensContext) -> Option<usize> {
    among_found(context, || DISTANCE.band(offset(ship, context)[0].abs()))
}

pub(super) fn columns_from_found(ship: Ship, context: &LensContext) -> Option<usize> {
    among_found(context, || DISTANCE.band(offset(ship, context)[1].abs()))
}

/// Whether the ship lies mostly on a found ship's image: upside down, left for right, and both.
pub(super) fn mirrors_found(ship: Ship, context: &LensContext) -> Option<usize> {
    let is_on = |image: &CellSet| ship.cells().filter(|&cell| image.contains(cell)).count() > 1;
    among_found(context, || context.found_images.iter().position(is_on).map_or(0, |image| 1 + image))
}

/// How many of the found ships touch the rim, and whether this one does.
pub(super) fn on_rim_like_found(ship: Ship, context: &LensContext) -> Option<usize> {
    let on_rim = |ship| insets_of_ends(ship, context).as_flattened().contains(&0);
    among_found(context, || share(context, on_rim) << 1 | usize::from(on_rim(ship)))
}

fn among_found(context: &LensContext, kind: impl Fn() -> usize) -> Option<usize> {
    (!context.found.is_empty()).then(kind)
}

fn offset(ship: Ship, context: &LensContext) -> [f64; 2] {
    let [row, column] = middle(ship, context);
    [row - context.found_centre[0], column - context.found_centre[1]]
}

/// How many of the found ships are `alike`.
fn share(context: &LensContext, alike: impl Fn(Ship) -> bool) -> usize {
    enum Share {
        None,
        Few,
        Most,
        All,
    }
    (match context.found.iter().filter(|&&other| alike(other)).count() {
        0 => Share::None,
        count if count == context.found.len() => Share::All,
        count if 2 * count > context.found.len() => Share::Most,
        _ => Share::Few,
    }) as usize
}
