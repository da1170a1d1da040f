//! Admiral: the odds, leaned by what it has learned, with a plan for the rest of the search, and
//! play-outs near its end.

mod covers;
mod endgame;
mod hidden_places;
mod hiding;
mod layouts;
mod play_outs;
mod search_plan;

use sjoslag_rules::{Cell, CellSet, Chart, Dice};

use crate::habits::Habits;
use crate::heat::any_of;
use crate::odds::{PlaceOdds, draws, small_fleet};
use crate::{Heat, density};
use endgame::MOST_LAYOUTS;
pub(crate) use hiding::hide;
use layouts::Layouts;
use search_plan::SearchPlan;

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
/// A shot that is this sure to hit has no rival.
const ALL_BUT_CERTAIN: f64 = 0.999;

pub(crate) fn aim(chart: &Chart, habits: &Habits, count: usize, dice: &mut Dice) -> Vec<Cell> {
    let Some((mut place_odds, layouts)) = place_odds(chart, dice) else {
        return density::aim(chart, count, dice);
    };
    let leaning = habits.leaning(chart.wrecks(), &place_odds);
    place_odds.tilt(chart.hits(), &leaning);
    let plan = SearchPlan::new(chart, &place_odds, dice);

    let mut volley = finishing_shots(chart, &place_odds, &plan, count, dice);
    let chances = Heat::covering(place_odds.places());
    let mut open = chart.sensible_targets() - volley.iter().copied().collect();
    let mut planned = plan.route().iter().copied();
    while volley.len() < count
        && let Some(cell) =
            planned.find(|&cell| open.contains(cell)).or_else(|| any_of(chances.hottest(open), dice))
    {
        open.remove(cell);
        volley.push(cell);
    }

    if let [planned] = &mut volley[..]
        && chances[*planned] < ALL_BUT_CERTAIN
        && layouts.is_some_and(|layouts| layouts <= MOST_LAYOUTS as u64)
        && let Some(layouts) = Layouts::list(chart, &place_odds, leaning, MOST_LAYOUTS)
    {
        *planned = endgame::best_shot(chart, &layouts, &chances, &plan, *planned);
    }
    volley
}

/// Each cell's chance of a ship, as Admiral sees it.
pub(crate) fn expectation(chart: &Chart, habits: &Habits, dice: &mut Dice) -> Option<Heat> {
    let (mut place_odds, _) = place_odds(chart, dice)?;
    let leaning = habits.leaning(chart.wrecks(), &place_odds);
    place_odds.tilt(chart.hits(), leaning);
    place_odds.make_room();
    Some(Heat::covering(place_odds.places()))
}

/// With the number of layouts, where they are counted.
fn place_odds(chart: &Chart, dice: &mut Dice) -> Option<(PlaceOdds, Option<u64>)> {
    if small_fleet::can_count(chart) && chart.afloat().len() <= COUNTED_AFLOAT {
        return small_fleet::count(chart).map(|(place_odds, layouts)| (place_odds, Some(layouts)));
    }
    let draws = if chart.hits().is_empty() { DRAWS_TO_SEARCH } else { DRAWS_TO_FINISH };
    Some((draws::estimate(chart, draws / chart.afloat().len().max(1), dice)?, None))
}

/// Shots at the ships that are hit.
fn finishing_shots(
    chart: &Chart,
    place_odds: &PlaceOdds,
    plan: &SearchPlan,
    count: usize,
    dice: &mut Dice,
) -> Vec<Cell> {
    let hits = chart.hits();
    let chances = Heat::covering(place_odds.places().filter(|(ship, _)| ship.body().meets(hits)));
    let mut open: CellSet = chart.sensible_targets().iter().filter(|&cell| chances[cell] > 0.0).collect();
    let mut volley = Vec::new();
    while volley.len() < count
        && let Some(likeliest) = chances.hottest(open).first()
        && (volley.is_empty() || chances[likeliest] >= SALVO_GUESS * plan.chance_of_more_to_find())
    {
        let mut worth = Heat::filled(0.0);
        for cell in open.iter().filter(|&cell| chances[cell] >= CONTENDER * chances[likeliest]) {
            worth[cell] = chances[cell] / (1.0 - FORGIVEN * plan.shots_saved_by(cell));
        }
        let Some(cell) = any_of(worth.hottest(open), dice) else { break };
        open.remove(cell);
        volley.push(cell);
    }
    volley
}
