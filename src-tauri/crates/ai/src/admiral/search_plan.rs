//! Plans the search for the ships that are not yet hit.
//!
//! The game lasts until the *last* ship is found, which is mostly the smallest. So a route is
//! judged whole: each of its shots costs the chance that some ship is still to be found. One route
//! is drawn up along each set of cells that the smallest ship cannot slip through, and the
//! cheapest is followed.

use std::array::from_fn;

use sjoslag_rules::{Cell, CellSet, Chart, Dice};

use super::covers::{lattices, smallest_for_pairs};
use super::hidden_places::{HiddenPlaces, Shares};
use crate::odds::PlaceOdds;

/// What a shot for the larger ships counts once the smallest is found. It is well under 1, since
/// a new and sparser route is planned by then.
const REPLANNED: f32 = 0.4;
/// How much a cell is worth off the cover that a route follows.
const OFF_COVER: f32 = 0.4;
/// The misses in finishing a ship, for each other way it could lie through the first hit, times
/// its length squared.
const FINISHING: f32 = 1.4;

pub(super) struct SearchPlan {
    unfound: HiddenPlaces,
    /// With their costs, the cheapest first. Never empty.
    routes: Vec<(f32, Vec<Cell>)>,
}

impl SearchPlan {
    pub fn new(chart: &Chart, place_odds: &PlaceOdds, dice: &mut Dice) -> Self {
        let mut plan =
            Self { unfound: HiddenPlaces::new(chart.hits(), place_odds, dice), routes: Vec::new() };
        let board = chart.rules().board();
        // Urgency depends on the route and the route on urgency. One round from a random route is enough.
        let draft = plan.greedy(board, &plan.urgency(&plan.unfound.cells));
        let urgency = plan.urgency(&draft);
        let routes = plan.covers(board).into_iter().map(|cover| plan.greedy(cover, &urgency));
        plan.routes = routes.map(|route| (plan.cost(None, &route), route)).collect();
        plan.routes.sort_by(|a, b| a.0.total_cmp(&b.0));
        plan
    }

    pub fn route(&self) -> &[Cell] {
        &self.routes[0].1
    }

    pub fn chance_of_more_to_find(&self) -> f64 {
        (1.0 - self.unfound.found(&self.unfound.hidden).iter().product::<f32>()).into()
    }

    /// How much of a shot, from 0 to 1, the search saves if `cell` is fired at for another reason.
    pub fn shots_saved_by(&self, cell: Cell) -> f64 {
        let costs = self.routes.iter().map(|(_, route)| self.cost(Some(cell), route));
        (self.routes[0].0 - costs.fold(f32::MAX, f32::min)).clamp(0.0, 1.0).into()
    }

    /// The sets of cells worth following: the whole board, and those that catch the smallest ship.
    fn covers(&self, board: CellSet) -> Vec<CellSet> {
        let mut covers = vec![board];
        if let Some(&(length, _)) = self.unfound.groups.iter().rfind(|&&(length, _)| length > 1) {
            covers.extend(lattices(board, length));
            if length == 2 {
                covers.extend(smallest_for_pairs(self.unfound.ships().filter(|ship| ship.length() == 2)));
            }
        }
        covers
    }

    /// The shots that `route` is expected to waste, after a `free` shot.
    fn cost(&self, free: Option<Cell>, route: &[Cell]) -> f32 {
        let (mut sweep, mut cost) = (self.unfound.sweep(), 0.0);
        free.into_iter().for_each(|cell| _ = sweep.fire(cell, |_| ()));
        for &cell in route {
            let found = self.unfound.found(&sweep.hidden);
            // A cell with nothing left to find is passed over.
            let Some(finds) = sweep.fire(cell, |_| ()) else { continue };
            let (all, smallest) = (found.iter().product::<f32>(), found[self.unfound.smallest()]);
            cost += 1.0 - smallest + REPLANNED * (smallest - all);
            for (at, &(length, ships)) in self.unfound.groups.iter().enumerate() {
                let misses = FINISHING * (finds.places[at] - 1.0) / f32::from(length).powi(2);
                cost += ships as f32 * finds.chance[at] * misses;
            }
        }
        cost
    }

    /// For each shot of `route`, what finding a ship of each group saves from there on: the
    /// slope of [`SearchPlan::cost`].
    fn urgency(&self, route: &[Cell]) -> Vec<Shares> {
        let (mut sweep, mut urgency) = (self.unfound.sweep(), Vec::<Shares>::new());
        for &cell in route {
            if sweep.fire(cell, |_| ()).is_some() {
                let hidden = sweep.hidden.map(|chance| chance.min(0.999));
                let found = self.unfound.found(&hidden);
                let all: f32 = found.iter().product();
                urgency.push(from_fn(|at| {
                    let ships = self.unfound.groups.get(at).map_or(0, |&(_, ships)| ships);
                    let alone = if at == self.unfound.smallest() { found[at] } else { 0.0 };
                    ships as f32 * (REPLANNED * all + (1.0 - REPLANNED) * alone) / (1.0 - hidden[at])
                }));
            }
        }
        for at in (1..urgency.len()).rev() {
            urgency[at - 1] = from_fn(|group| urgency[at - 1][group] + urgency[at][group]);
        }
        urgency
    }

    /// The route that always takes the most urgent cell, favouring `cover`.
    fn greedy(&self, cover: CellSet, urgency: &[Shares]) -> Vec<Cell> {
        let (mut finds, mut places_left) = (vec![Shares::default(); Cell::INDICES], [0u8; Cell::INDICES]);
        for place in &self.unfound.places {
            for cell in place.ship.cells() {
                finds[cell.index()][place.group] += place.chance;
                places_left[cell.index()] += 1;
            }
        }
        let favoured = |&cell: &Cell| (cell, if cover.contains(cell) { 1.0 } else { OFF_COVER });
        let mut open: Vec<(Cell, f32)> = self.unfound.cells.iter().map(favoured).collect();
        let (mut sweep, mut route) = (self.unfound.sweep(), Vec::new());
        while let Some(&(mut best, _)) = open.first() {
            let (urgency, mut top) = (&urgency[route.len().min(urgency.len() - 1)], 0.0);
            for &(cell, favour) in &open {
                let worth = favour * dot(&finds[cell.index()], urgency);
                // The margin keeps rounding from breaking ties, which the shuffled order does.
                if worth > top * 1.0001 {
                    (best, top) = (cell, worth);
                }
            }
            sweep.fire(best, |place| {
                for cell in place.ship.cells() {
                    finds[cell.index()][place.group] -= place.chance;
                    places_left[cell.index()] -= 1;
                }
            });
            open.retain(|(cell, _)| places_left[cell.index()] > 0);
            route.push(best);
        }
        route
    }
}

/// Summed in halves, an order that the compiler can vectorise.
fn dot(one: &Shares, other: &Shares) -> f32 {
    let halves: [f32; 4] = from_fn(|at| one[at] * other[at] + one[at + 4] * other[at + 4]);
    (halves[0] + halves[2]) + (halves[1] + halves[3])
}
