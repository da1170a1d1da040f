//! Hard: the cell that the most placements of the remaining ships cover.
//!
//! Each ship is counted as if it were alone, so this is not the exact chance; see [`crate::Odds`].

use sjoslag_rules::{Cell, CellSet, Chart, Dice, Ship};

use crate::Heat;
use crate::heat::any_of;

/// How many free placements a placement is worth for each hit that it explains.
const HIT_WEIGHT: f64 = 60.0;
/// What is left of a placement's weight once a shot of the same salvo bets on it.
const BET_ON: f64 = 0.3;

/// The cells that Hard draws its next shot from. Every day's par follows from them, so they must not change.
pub fn hard_choices(chart: &Chart) -> CellSet {
    coverage(chart).hottest(chart.sensible_targets())
}

pub(crate) fn coverage(chart: &Chart) -> Heat {
    Heat::covering(weighted_places(chart))
}

fn weighted_places(chart: &Chart) -> Vec<(Ship, f64)> {
    let hits = chart.hits();
    let mut places: Vec<(Ship, f64)> = Vec::new();
    for twins in chart.afloat().chunk_by(u8::eq) {
        places.extend(chart.places(twins[0]).map(|ship| {
            let explained = ship.cells().filter(|&cell| hits.contains(cell));
            (ship, explained.fold(twins.len() as f64, |weight, _| weight * HIT_WEIGHT))
        }));
    }
    places
}

pub(crate) fn aim(chart: &Chart, count: usize, dice: &mut Dice) -> Vec<Cell> {
    let (mut places, mut volley, mut open) = (weighted_places(chart), Vec::new(), chart.sensible_targets());
    while volley.len() < count {
        if let Some(&last) = volley.last() {
            let bet_on = places.iter_mut().filter(|(ship, _)| ship.covers(last));
            bet_on.for_each(|(_, weight)| *weight *= BET_ON);
        }
        let Some(cell) = any_of(Heat::covering(places.iter().copied()).hottest(open), dice) else { break };
        open.remove(cell);
        volley.push(cell);
    }
    volley
}
