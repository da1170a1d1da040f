//! Lenses that set a place beside earlier games: where the ships lay, and where the computer looked.

use sjoslag_rules::{CellSet, Ship};

use super::super::lens_context::Precedent;
use super::LensContext;
use super::measures::Bands;
use crate::Heat;

/// The mean cell has a use of 1.
const MEAN_USE: Bands = Bands { from: 0.0, to: 3.5, count: 7 };
/// Of the square root, which tells "never" from "seldom".
const LEAST_USE: Bands = Bands { from: 0.0, to: 2.0, count: 6 };
const LATENESS_LAST_GAME: Bands = Bands { from: 0.0, to: 1.0, count: 5 };
/// Few ships lie wholly on cells that are always searched early.
const USUAL_LATENESS: Bands = Bands { from: 0.3, to: 1.0, count: 7 };
/// From this many found ships on, a fleet that has them all is no coincidence.
const TELLING_MATCH: usize = 2;

/// How often the ship's cells have held a ship of late.
pub(super) fn mean_use(ship: Ship, context: &LensContext) -> usize {
    after_a_game(context, MEAN_USE.of(mean(ship, &context.past.used)))
}

/// How often the least used of the ship's cells has held a ship of late.
pub(super) fn least_use(ship: Ship, context: &LensContext) -> usize {
    after_a_game(context, LEAST_USE.of(least(ship, &context.past.used).sqrt()))
}

pub(super) fn overlap_with_last_fleet(ship: Ship, context: &LensContext) -> usize {
    after_a_game(context, overlap(ship, context.past.last_fleet))
}

pub(super) fn overlap_with_fleet_before_last(ship: Ship, context: &LensContext) -> usize {
    after_a_game(context, overlap(ship, context.past.fleet_before_last))
}

/// When a ship here would have been hit in the last game.
pub(super) fn when_searched_last_game(ship: Ship, context: &LensContext) -> usize {
    after_a_game(context, LATENESS_LAST_GAME.of(least(ship, &context.past.searched_last)))
}

pub(super) fn when_usually_searched(ship: Ship, context: &LensContext) -> usize {
    after_a_game(context, USUAL_LATENESS.of(mean(ship, &context.past.searched)))
}

/// Whether an earlier fleet had this ship and all the found ones, and how many those are.
pub(super) fn in_a_matching_fleet(ship: Ship, context: &LensContext) -> usize {
    context.precedent(ship) as usize + Precedent::COUNT * context.found.len().min(TELLING_MATCH)
}

/// Kind 0 is for the first game, when these lenses have nothing to go by.
fn after_a_game(context: &LensContext, kind: usize) -> usize {
    if context.past.games() == 0 { 0 } else { 1 + kind }
}

fn mean(ship: Ship, heat: &Heat) -> f64 {
    ship.cells().map(|cell| heat[cell]).sum::<f64>() / f64::from(ship.length())
}

fn least(ship: Ship, heat: &Heat) -> f64 {
    ship.cells().map(|cell| heat[cell]).fold(f64::MAX, f64::min)
}

fn overlap(ship: Ship, cells: CellSet) -> usize {
    enum Overlap {
        Clear,
        OneCell,
        SeveralCells,
        Whole,
    }
    (match ship.cells().filter(|&cell| cells.contains(cell)).count() {
        shared if shared == ship.length().into() => Overlap::Whole,
        0 => Overlap::Clear,
        1 => Overlap::OneCell,
        _ => Overlap::SeveralCells,
    }) as usize
}
