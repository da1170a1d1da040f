//! Easy and Medium.

use rand::RngExt;
use sjoslag_rules::{Cell, CellSet, Chart, Dice};

use crate::heat::any_of;

/// How often Medium remembers to search on the checkerboard.
const CHECKERBOARD_SHARE: f64 = 0.2;

pub(crate) fn at_random(chart: &Chart, count: usize, dice: &mut Dice) -> Vec<Cell> {
    volley(chart.targets(), count, |open| any_of(open, dice))
}

pub(crate) fn near_hits(chart: &Chart, count: usize, dice: &mut Dice) -> Vec<Cell> {
    let neighbours = chart.hits().with_sides();
    volley(chart.sensible_targets(), count, |open| {
        let preferred = if open.meets(neighbours) {
            open & neighbours
        } else if dice.random_bool(CHECKERBOARD_SHARE) {
            open.iter().filter(|cell| cell.colour() == 0).collect()
        } else {
            open
        };
        any_of(preferred, dice).or_else(|| any_of(open, dice))
    })
}

fn volley(mut open: CellSet, count: usize, mut pick: impl FnMut(CellSet) -> Option<Cell>) -> Vec<Cell> {
    std::iter::from_fn(|| pick(open).inspect(|&cell| open.remove(cell))).take(count).collect()
}
