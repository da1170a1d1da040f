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

/// How much a cell is worth off the cover that a route follows. A route is drawn up with each.
const OFF_COVER: [f32; 3] = [0.4, 0.75, 0.9];
/// The misses in finishing a ship, for each other way it could lie through the first hit, times
/// its length squared.
const FINISHING: f32 = 1.4;
/// How far a cell is put off for each ship that is expected to touch it.
const HALO_CARE: f64 = 0.6;

pub(super) struct Route {
    pub cells: Vec<Cell>,
    pub cover: CellSet,
    cost: f32,
}

pub(super) struct SearchPlan {
    unfound: HiddenPlaces,
    /// What a shot costs until each group and all smaller ones are found. They add up to 1.
    ///
    /// Once the smallest ships are found, a new route is planned, sparser by the ratio of the lengths.
    prices: Shares,
    /// One for each cover, the cheapest first. Never empty.
    routes: Vec<Route>,
}

impl SearchPlan {
    pub fn new(chart: &Chart, place_odds: &PlaceOdds, dice: &mut Dice) -> Self {
        let unfound = HiddenPlaces::new(chart.hits(), place_odds, dice);
        let mut plan = Self { prices: prices(&unfound.groups), unfound, routes: Vec::new() };
        let board = chart.rules().water();
        plan.routes = if chart.rules().no_touching() && chart.afloat().last() == Some(&1) {
            vec![plan.route_that_spares_halos(board)]
        } else {
            plan.routes_along_covers(board)
        };
        plan.routes.sort_by(|one, other| one.cost.total_cmp(&other.cost));
        plan
    }

    pub fn route(&self) -> &[Cell] {
        &self.routes[0].cells
    }

    /// The routes, less those that only put a cheaper one's cells in another order.
    pub fn different_routes(&self) -> impl Iterator<Item = &Route> {
        let mut seen: Vec<CellSet> = Vec::new();
        self.routes.iter().filter(move |route| {
            let cells = route.cells.iter().copied().collect();
            let is_new = !seen.contains(&cells);
            seen.push(cells);
            is_new
        })
    }

    pub fn chance_of_more_to_find(&self) -> f64 {
        (1.0 - self.unfound.found(&self.unfound.hidden).iter().product::<f32>()).into()
    }

    /// How much of a shot, from 0 to 1, the search saves if `cell` is fired at for another reason.
    pub fn shots_saved_by(&self, cell: Cell) -> f64 {
        let costs = self.routes.iter().map(|route| self.cost(Some(cell), &route.cells));
        (self.routes[0].cost - costs.fold(f32::MAX, f32::min)).clamp(0.0, 1.0).into()
    }

    fn routes_along_covers(&self, board: CellSet) -> Vec<Route> {
        // Urgency depends on the route and the route on urgency. One round from a random route is enough.
        let draft = self.greedy(|_| 1.0, &self.urgency(&self.unfound.cells));
        let urgency = self.urgency(&draft);
        let route = |cover: CellSet, off_cover: f32| {
            let cells = self.greedy(|cell| if cover.contains(cell) { 1.0 } else { off_cover }, &urgency);
            Route { cost: self.cost(None, &cells), cells, cover }
        };
        let best_along = |cover| {
            let routes = OFF_COVER.map(|off_cover| route(cover, off_cover));
            routes.into_iter().min_by(|one, other| one.cost.total_cmp(&other.cost))
        };
        self.covers(board).into_iter().filter_map(best_along).chain([route(board, 1.0)]).collect()
    }

    /// Only the whole board catches a ship of 1. Shots are then saved by the halos of wrecks alone, so
    /// the route takes the likeliest cells, and puts off those that a halo may yet rule out.
    fn route_that_spares_halos(&self, board: CellSet) -> Route {
        let touching = self.unfound.touching();
        let ships = from_fn(|at| self.unfound.groups.get(at).map_or(0.0, |&(_, ships)| ships as f32));
        let cells = self.greedy(|cell| (-HALO_CARE * touching[cell]).exp() as f32, &[ships]);
        Route { cost: self.cost(None, &cells), cells, cover: board }
    }

    /// The sets of cells that catch the smallest ship that can be caught so.
    fn covers(&self, board: CellSet) -> Vec<CellSet> {
        let mut covers = Vec::new();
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
            let found = self.found_up_to(&sweep.hidden);
            // A cell with nothing left to find is passed over.
            let Some(finds) = sweep.fire(cell, |_| ()) else { continue };
            cost += 1.0 - dot(&self.prices, &found);
            for (at, &(length, ships)) in self.unfound.groups.iter().enumerate() {
                let misses = FINISHING * (finds.places[at] - 1.0) / f32::from(length).powi(2);
                cost += ships as f32 * finds.chance[at] * misses;
            }
        }
        cost
    }

    /// The chance that each group and all smaller ones are wholly found.
    fn found_up_to(&self, hidden: &Shares) -> Shares {
        let mut found = self.unfound.found(hidden);
        (1..found.len()).rev().for_each(|group| found[group - 1] *= found[group]);
        found
    }

    /// For each shot of `route`, what finding a ship of each group saves from there on: the
    /// slope of [`SearchPlan::cost`].
    fn urgency(&self, route: &[Cell]) -> Vec<Shares> {
        let (mut sweep, mut urgency) = (self.unfound.sweep(), Vec::<Shares>::new());
        for &cell in route {
            if sweep.fire(cell, |_| ()).is_some() {
                let hidden = sweep.hidden.map(|chance| chance.min(0.999));
                let (found, mut saved) = (self.found_up_to(&hidden), 0.0);
                urgency.push(from_fn(|at| {
                    let ships = self.unfound.groups.get(at).map_or(0, |&(_, ships)| ships);
                    saved += self.prices[at] * found[at];
                    ships as f32 * saved / (1.0 - hidden[at])
                }));
            }
        }
        for at in (1..urgency.len()).rev() {
            urgency[at - 1] = from_fn(|group| urgency[at - 1][group] + urgency[at][group]);
        }
        urgency
    }

    /// The route that always takes the cell that is most urgent, times its `favour`.
    fn greedy(&self, favour: impl Fn(Cell) -> f32, urgency: &[Shares]) -> Vec<Cell> {
        let (mut finds, mut places_left) = (vec![Shares::default(); Cell::INDICES], [0u8; Cell::INDICES]);
        for place in &self.unfound.places {
            for cell in place.ship.cells() {
                finds[cell.index()][place.group] += place.chance;
                places_left[cell.index()] += 1;
            }
        }
        let mut open: Vec<(Cell, f32)> =
            self.unfound.cells.iter().map(|&cell| (cell, favour(cell))).collect();
        let (mut sweep, mut cells) = (self.unfound.sweep(), Vec::new());
        while let Some(&(mut best, _)) = open.first() {
            let (urgency, mut top) = (&urgency[cells.len().min(urgency.len() - 1)], 0.0);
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
            cells.push(best);
        }
        cells
    }
}

fn prices(groups: &[(u8, i32)]) -> Shares {
    let smallest = groups.last().map_or(1, |&(length, _)| length);
    let density = |group: usize| f32::from(smallest) / f32::from(groups[group].0);
    from_fn(|group| match group {
        _ if group >= groups.len() => 0.0,
        0 => density(0),
        _ => density(group) - density(group - 1),
    })
}

/// Summed in halves, an order that the compiler can vectorise.
fn dot(one: &Shares, other: &Shares) -> f32 {
    let halves: [f32; 4] = from_fn(|at| one[at] * other[at] + one[at + 4] * other[at + 4]);
    (halves[0] + halves[2]) + (halves[1] + halves[3])
}
