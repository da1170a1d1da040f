//! Admiral: the odds, leaned by what it has learned, with a plan for the rest of the search.

mod covers;
mod finish;
mod hiding;
mod hunt;

use sjoslag_rules::{Cell, CellSet, Chart, Dice};

use crate::habits::Habits;
use crate::heat::any_of;
use crate::odds::{self, Whereabouts};
use crate::{Heat, density, knob};
pub(crate) use hiding::hide;
use hunt::Hunt;

/// Counting five ships takes tens of milliseconds and plays no better than an estimate.
const COUNTED_AFLOAT: usize = 4;
const SAMPLES_TO_SEARCH: usize = 150;
const SAMPLES_TO_FINISH: usize = 500;

pub(crate) fn aim(chart: &Chart, habits: &Habits, count: usize, dice: &mut Dice) -> Vec<Cell> {
    let Some(mut whereabouts) = whereabouts(chart, dice) else { return density::aim(chart, count, dice) };
    if knob("STASH", 0.) > 0. {
        crate::STASH.set(if chart.afloat().len() > 4 {
            odds::estimate(
                chart,
                if chart.hits().is_empty() { 60 } else { 400 },
                &mut sjoslag_rules::dice(rand::RngExt::random(&mut dice.clone()), 77),
            )
            .unwrap()
            .places()
            .collect()
        } else {
            whereabouts.places().collect()
        });
    }
    whereabouts.tilt(chart.hits(), habits.leaning(chart.wrecks()));
    let hunt = Hunt::plan(chart, &whereabouts, dice);

    let mut volley = finishing_shots(chart, &whereabouts, &hunt, count, dice);
    let chances = Heat::covering(whereabouts.places());
    let mut open = chart.sensible_targets() - volley.iter().copied().collect();
    let mut planned = hunt.route().iter().copied();
    while volley.len() < count
        && let Some(cell) =
            planned.find(|&cell| open.contains(cell)).or_else(|| any_of(chances.hottest(open), dice))
    {
        open.remove(cell);
        volley.push(cell);
    }
    volley
}

fn whereabouts(chart: &Chart, dice: &mut Dice) -> Option<Whereabouts> {
    if odds::can_count(chart) && chart.afloat().len() <= COUNTED_AFLOAT {
        return odds::count(chart).map(|(whereabouts, _)| whereabouts);
    }
    odds::estimate(
        chart,
        if chart.hits().is_empty() { knob("SS", 150.) as usize } else { knob("SF", 500.) as usize },
        dice,
    )
}

/// Shots at the ships that are hit. A miss costs less where the search would have fired anyway.
fn finishing_shots(
    chart: &Chart,
    whereabouts: &Whereabouts,
    hunt: &Hunt,
    count: usize,
    dice: &mut Dice,
) -> Vec<Cell> {
    let hits = chart.hits();
    let chances = Heat::covering(whereabouts.places().filter(|(ship, _)| ship.body().meets(hits)));
    let mut open: CellSet = chart.sensible_targets().iter().filter(|&cell| chances[cell] > 0.0).collect();
    let mut volley = Vec::new();
    if knob("DP", 0.0) > 0.0
        && count == 1
        && let Some(likeliest) = chances.hottest(open).first()
    {
        let hit = (CellSet::from_iter([likeliest]).with_sides() & hits).first();
        let places: Vec<_> =
            whereabouts.places().filter(|(ship, _)| hit.is_some_and(|hit| ship.covers(hit))).collect();
        let mut miss_cost = Heat::filled(1.0);
        let cells: CellSet = places.iter().flat_map(|place| place.0.cells()).collect();
        (cells & open)
            .iter()
            .for_each(|cell| miss_cost[cell] = 1.0 - knob("LAMBDA", 0.5) * hunt.shots_saved_by(cell));
        let best = finish::openings(&places, hits, &miss_cost).into_iter().min_by(|a, b| {
            (a.1 - knob("TIE", 0.01) * chances[a.0]).total_cmp(&(b.1 - knob("TIE", 0.01) * chances[b.0]))
        });
        if let Some(best) = best {
            return vec![best.0];
        }
    }
    while volley.len() < count
        && let Some(likeliest) = chances.hottest(open).first()
    {
        // The rest of a salvo is better spent on the search than on guesses.
        if !volley.is_empty() && chances[likeliest] < knob("SALVO", 0.5) * hunt.chance_of_more_to_find() {
            break;
        }
        let mut worth = Heat::filled(0.0);
        for cell in open.iter().filter(|&cell| chances[cell] > knob("CONT", 0.6) * chances[likeliest]) {
            worth[cell] = chances[cell] / (1.0 - knob("LAMBDA", 0.5) * hunt.shots_saved_by(cell));
        }
        volley.extend(any_of(worth.hottest(open), dice).inspect(|&cell| open.remove(cell)));
    }
    volley
}
