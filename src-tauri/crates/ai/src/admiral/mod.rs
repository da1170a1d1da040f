//! Admiral: the odds, leaned by what it has learned, with a plan for the rest of the search.

mod covers;
mod hiding;
mod hunt;
mod quarry;

use sjoslag_rules::{Cell, CellSet, Chart, Dice};

use crate::habits::Habits;
use crate::heat::any_of;
use crate::odds::{self, Whereabouts};
use crate::{Heat, density};
pub(crate) use hiding::hide;
use hunt::Hunt;

/// Counting five ships takes tens of milliseconds and plays no better than an estimate.
const COUNTED_AFLOAT: usize = 4;
/// The budgets of an estimate, in ships drawn.
const DRAWS_TO_SEARCH: usize = 2_000;
const DRAWS_TO_FINISH: usize = 7_500;

/// A finishing shot must be at least this likely to hit, as a share of the likeliest.
const CONTENDER: f64 = 0.7;
/// How far a finishing miss is forgiven when the search would have fired there anyway.
const FORGIVEN: f64 = 0.85;
/// Below this chance, the rest of a salvo is better spent on the search than on guesses.
const SALVO_GUESS: f64 = 0.5;

pub(crate) fn aim(chart: &Chart, habits: &Habits, count: usize, dice: &mut Dice) -> Vec<Cell> {
    let Some(mut whereabouts) = whereabouts(chart, dice) else { return density::aim(chart, count, dice) };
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
    let draws = if chart.hits().is_empty() { DRAWS_TO_SEARCH } else { DRAWS_TO_FINISH };
    odds::estimate(chart, draws / chart.afloat().len().max(1), dice)
}

/// Shots at the ships that are hit.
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
    while volley.len() < count
        && let Some(likeliest) = chances.hottest(open).first()
        && (volley.is_empty() || chances[likeliest] >= SALVO_GUESS * hunt.chance_of_more_to_find())
    {
        let mut worth = Heat::filled(0.0);
        for cell in open.iter().filter(|&cell| chances[cell] >= CONTENDER * chances[likeliest]) {
            worth[cell] = chances[cell] / (1.0 - FORGIVEN * hunt.shots_saved_by(cell));
        }
        let Some(cell) = any_of(worth.hottest(open), dice) else { break };
        open.remove(cell);
        volley.push(cell);
    }
    volley
}
