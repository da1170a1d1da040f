//! Lenses that set a place beside earlier games: where the ships lay, and where the computer looked.

use sjoslag_rules::{CellSet, Ship};

use super::super::distances::steps;
use super::super::past::SYMMETRIES;
use super::super::precedents::Precedent;
use super::LensContext;
use super::measures::{Bands, middle};
use crate::Heat;

/// The mean cell has a use of 1.
const MEAN_USE: Bands = Bands { from: 0.0, to: 3.5, count: 7 };
/// Of the square root, which tells "never" from "seldom".
const LEAST_USE: Bands = Bands { from: 0.0, to: 2.0, count: 6 };
const LATENESS_LAST_GAME: Bands = Bands { from: 0.0, to: 1.0, count: 5 };
/// Few ships lie wholly on cells that are always searched early.
const USUAL_LATENESS: Bands = Bands { from: 0.3, to: 1.0, count: 7 };
/// In halves of the board.
const DISTANCE: Bands = Bands { from: 0.0, to: 1.8, count: 6 };
const LONG_AGO: usize = 5;
/// From this many found ships on, a fleet that has them all is no coincidence.
const TELLING_MATCH: usize = 2;

/// How often the ship's cells have held a ship of late.
pub(super) fn mean_use(ship: Ship, context: &LensContext) -> Option<usize> {
    after_a_game(context, MEAN_USE.band(mean(ship, &context.past.used)))
}

/// How often the least used of the ship's cells has held a ship of late.
pub(super) fn least_use(ship: Ship, context: &LensContext) -> Option<usize> {
    after_a_game(context, LEAST_USE.band(least(ship, &context.past.used).sqrt()))
}

pub(super) fn overlap_with_last_fleet(ship: Ship, context: &LensContext) -> Option<usize> {
    after_a_game(context, overlap(ship, context.past.last_fleet))
}

pub(super) fn overlap_with_fleet_before_last(ship: Ship, context: &LensContext) -> Option<usize> {
    after_a_game(context, overlap(ship, context.past.fleet_before_last))
}

/// When a ship here would have been hit in the last game.
pub(super) fn when_searched_last_game(ship: Ship, context: &LensContext) -> Option<usize> {
    after_a_game(context, LATENESS_LAST_GAME.band(least(ship, &context.past.searched_last)))
}

pub(super) fn when_usually_searched(ship: Ship, context: &LensContext) -> Option<usize> {
    after_a_game(context, USUAL_LATENESS.band(mean(ship, &context.past.searched)))
}

/// Many people hide where they would look last themselves.
pub(super) fn when_opponent_searches(ship: Ship, context: &LensContext) -> Option<usize> {
    after_a_game(context, USUAL_LATENESS.band(mean(ship, &context.past.searched_by_opponent)))
}

pub(super) fn steps_from_last_place(ship: Ship, context: &LensContext) -> Option<usize> {
    let twins = context.past.last()?[0].iter().filter(|other| other.length() == ship.length());
    twins.map(|&other| steps(ship, other)).min()
}

/// From the nearest place that a ship of this length has had.
pub(super) fn steps_from_earlier_places(ship: Ship, context: &LensContext) -> Option<usize> {
    after_a_game(context, context.past.steps_from_used(ship))
}

/// 0 for a place that was used in the last game.
pub(super) fn games_since_used(ship: Ship, context: &LensContext) -> Option<usize> {
    after_a_game(context, context.past.games_since_used(ship).min(LONG_AGO))
}

pub(super) fn distance_to_last_fleet(ship: Ship, context: &LensContext) -> Option<usize> {
    let ([row, column], [last_row, last_column]) = (middle(ship, context), context.past.last_centre);
    after_a_game(context, DISTANCE.band(((row - last_row).powi(2) + (column - last_column).powi(2)).sqrt()))
}

/// How many quarter turns round the middle of the board the ship is from the last fleet.
pub(super) fn turned_from_last_fleet(ship: Ship, context: &LensContext) -> Option<usize> {
    let ([row, column], [last_row, last_column]) = (middle(ship, context), context.past.last_centre);
    let (along, across) = (row * last_row + column * last_column, row * last_column - column * last_row);
    let turns = if along.abs() > across.abs() {
        2 * usize::from(along < 0.0)
    } else {
        1 + 2 * usize::from(across < 0.0)
    };
    after_a_game(context, turns)
}

/// Whether an earlier fleet had this ship and all the found ones, and how many those are.
pub(super) fn in_a_matching_fleet(ship: Ship, context: &LensContext) -> Option<usize> {
    after_a_game(
        context,
        context.precedents.at(ship) as usize + Precedent::COUNT * context.found.len().min(TELLING_MATCH),
    )
}

/// Which of the last fleet's mirror images has the ship, if any.
pub(super) fn in_last_fleet_mirrored(ship: Ship, context: &LensContext) -> Option<usize> {
    Some(context.past.last()?.iter().position(|image| image.contains(&ship)).unwrap_or(SYMMETRIES))
}

fn after_a_game(context: &LensContext, kind: usize) -> Option<usize> {
    (context.past.games() > 0).then_some(kind)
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
