//! Hard: the cell that the most placements of the remaining ships cover.
//!
//! Each ship is counted as if it were alone, so this is not the exact chance; see [`crate::Odds`].

use sjoslag_rules::{Cell, Chart, Dice, Ship};

use crate::Heat;
use crate::heat::any_of;

/// How many free placements a placement is worth for each hit that it explains.
const HIT_WEIGHT: f64 = 60.0;
/// What is left of a placement's weight once a shot of the same salvo bets on it.
const BET_ON: f64 = 0.3;

pub(crate) fn aim(chart: &Chart, count: usize, dice: &mut Dice) -> Vec<Cell> {
    let hits = chart.hits();
    let mut places: Vec<(Ship, f64)> = Vec::new();
    for twins in chart.afloat().chunk_by(u8::eq) {
        places.extend(chart.places(twins[0]).map(|ship| {
            let explained = ship.cells().filter(|&cell| hits.contains(cell));
            (ship, explained.fold(twins.len() as f64, |weight, _| weight * HIT_WEIGHT))
        }));
    }

    let (mut volley, mut open) = (Vec::new(), chart.sensible_targets());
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
