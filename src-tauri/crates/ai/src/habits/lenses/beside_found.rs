//! Lenses that set a place beside the ships already found in this game.

use sjoslag_rules::{Cell, Ship};

use super::super::lens_context::RINGS;
use super::LensContext;
use super::measures::{Bands, insets_of_ends, middle};

/// With more found ships than this, a small gap is common by chance alone.
const FEW_FOUND: usize = 2;
/// In halves of the board.
const DISTANCE: Bands = Bands { from: 0.0, to: 1.2, count: 3 };

/// How many rings round the found ships lie clear of this one.
pub(super) fn gap(ship: Ship, context: &LensContext) -> usize {
    among_found(context, || {
        let rings = context.surroundings[1..].iter();
        let clear_rings = rings.take_while(|ring| !ship.cells().any(|cell| ring.contains(cell))).count();
        clear_rings + RINGS * usize::from(context.found.len() > FEW_FOUND)
    })
}

pub(super) fn same_direction(ship: Ship, context: &LensContext) -> usize {
    among_found(context, || share(context, |other| other.direction() == ship.direction()))
}

/// Whether the ship shares a row with a found ship, a column, and the line that it starts on.
pub(super) fn alignment(ship: Ship, context: &LensContext) -> usize {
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

/// How far the ship is from the middle of the found ships: up or down, and sideways.
pub(super) fn distance_to_found(ship: Ship, context: &LensContext) -> usize {
    among_found(context, || {
        let [rows, columns] = [0, 1].map(|axis| {
            let found = context.found.iter().map(|&other| middle(other, context)[axis]);
            let centre = found.sum::<f64>() / context.found.len() as f64;
            DISTANCE.of((middle(ship, context)[axis] - centre).abs())
        });
        rows * DISTANCE.count + columns
    })
}

/// How many of the found ships touch the rim, and whether this one does.
pub(super) fn on_rim_like_found(ship: Ship, context: &LensContext) -> usize {
    let on_rim = |ship| insets_of_ends(ship, context).as_flattened().contains(&0);
    among_found(context, || share(context, on_rim) << 1 | usize::from(on_rim(ship)))
}

/// Kind 0 is for the first ship, when these lenses have nothing to go by.
fn among_found(context: &LensContext, kind: impl Fn() -> usize) -> usize {
    if context.found.is_empty() { 0 } else { 1 + kind() }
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
