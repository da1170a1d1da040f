//! Once few layouts remain, the planned shot is set against its rivals by playing each of them out.

use sjoslag_rules::{Cell, Chart};

use super::layouts::Layouts;
use super::play_outs::PlayOuts;
use super::search_plan::{Route, SearchPlan};
use crate::Heat;

/// Play-outs take time in proportion to the layouts, and gain little beyond this many.
pub(super) const MOST_LAYOUTS: usize = 20_000;
/// How many of the best routes are tried, and how many shots for each.
const ROUTES: usize = 2;
const SHOTS: usize = 3;
/// A rival to a finishing shot must be this likely to hit, as a share of the likeliest.
const CONTENDER: f64 = 0.55;
/// A smaller gain, in misses, may be rounding.
const LEAST_GAIN: f32 = 1e-4;

pub(super) fn best_shot(
    chart: &Chart,
    layouts: &Layouts,
    chances: &Heat,
    plan: &SearchPlan,
    planned: Cell,
) -> Cell {
    let (mut best, mut fewest) = (planned, f32::MAX);
    for route in plan.different_routes().take(ROUTES) {
        let mut play_outs = PlayOuts::new(chart, layouts, route.cover);
        for cell in std::iter::once(planned).chain(rivals(chart, chances, route, planned)) {
            let misses = play_outs.misses_after(cell);
            if misses < fewest - LEAST_GAIN {
                (best, fewest) = (cell, misses);
            }
        }
    }
    best
}

fn rivals(chart: &Chart, chances: &Heat, route: &Route, planned: Cell) -> Vec<Cell> {
    if chart.hits().is_empty() {
        return route.cells.iter().copied().take(SHOTS).filter(|&cell| cell != planned).collect();
    }
    let mut cells: Vec<Cell> = chart.sensible_targets().iter().collect();
    cells.sort_by(|&one, &other| chances[other].total_cmp(&chances[one]));
    let least = cells.first().map_or(0.0, |&likeliest| CONTENDER * chances[likeliest]);
    cells.into_iter().filter(|&cell| cell != planned && chances[cell] > least).take(SHOTS - 1).collect()
}
