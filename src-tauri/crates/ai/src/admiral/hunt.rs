//! Plans the search for the ships that are not yet hit.
//!
//! The game lasts until the *last* ship is found, which is mostly the smallest. So a route is
//! judged whole: each of its shots costs the chance that some ship is still to be found. Routes
//! are drawn up along sets of cells that the smallest ship cannot slip through, and the cheapest
//! is then improved shot by shot.

use std::array::from_fn;

use rand::seq::SliceRandom;
use sjoslag_rules::{Cell, CellSet, Chart, Dice, MAX_LENGTH, Ship};

use super::covers::{lattices, smallest_for_pairs};
use crate::knob;
use crate::odds::Whereabouts;

/// A number for each squadron.
type Shares = [f32; MAX_LENGTH as usize];

struct Place {
    ship: Ship,
    squadron: usize,
    /// The chance that one given ship of the squadron lies here.
    chance: f32,
}

pub(super) struct Hunt {
    places: Vec<Place>,
    /// For each cell, the places that cover it.
    through: Vec<Vec<u16>>,
    /// The cells that cover a place, shuffled so that ties fall at random.
    cells: Vec<Cell>,
    /// Each squadron's length and number of ships.
    squadrons: Vec<(u8, i32)>,
    /// The chance that a ship of each squadron is not yet hit.
    hidden: Shares,
    /// With their costs, the cheapest first.
    routes: Vec<(f32, Vec<Cell>)>,
    rho: f32,
    gamma: f32,
    beta: f32,
    kappa: f32,
}

impl Hunt {
    pub fn plan(chart: &Chart, whereabouts: &Whereabouts, dice: &mut Dice) -> Self {
        let mut hunt = Self::new(chart.hits(), whereabouts, dice);
        let mut urgency = hunt.urgency(&hunt.cells);
        for cover in hunt.covers(chart.rules().board()) {
            if hunt.routes.is_empty() {
                urgency = hunt.urgency(&hunt.greedy(&[], cover, &urgency));
            }
            let route = hunt.greedy(&[], cover, &urgency);
            hunt.routes.push((hunt.cost(None, &route), route));
        }
        hunt.routes.sort_by(|a, b| a.0.total_cmp(&b.0));
        for _ in 0..knob("POLISH", 0.0) as usize {
            hunt.polish();
        }
        if chart.hits().is_empty() {
            let before = hunt.routes[0].0;
            if hunt.squadrons.len() <= knob("SAMAX", 5.) as usize {
                hunt.anneal(dice);
            }
            if knob("LOG", 0.) > 0. {
                println!("G {} {} {}", hunt.squadrons.len(), before, before - hunt.routes[0].0);
            }
        }
        hunt
    }

    pub fn route(&self) -> &[Cell] {
        &self.routes[0].1
    }

    pub fn chance_of_more_to_find(&self) -> f64 {
        (1.0 - self.all_found(&self.hidden)).into()
    }

    /// How much of a shot, from 0 to 1, the search saves if `cell` is fired at for another reason.
    pub fn shots_saved_by(&self, cell: Cell) -> f64 {
        let cheapest =
            self.routes.iter().map(|(_, route)| self.cost(Some(cell), route)).fold(f32::MAX, f32::min);
        (self.routes[0].0 - cheapest).clamp(0.0, 1.0).into()
    }

    fn new(hits: CellSet, whereabouts: &Whereabouts, dice: &mut Dice) -> Self {
        let (mut places, mut hidden) = (Vec::new(), Shares::default());
        let mut through = vec![Vec::new(); Cell::INDICES];
        let mut cells = CellSet::EMPTY;
        for (at, squadron) in whereabouts.0.iter().enumerate() {
            for &(ship, chance) in squadron.places.iter().filter(|(ship, _)| !ship.body().meets(hits)) {
                let chance = (chance / squadron.ships as f64) as f32;
                ship.cells().for_each(|cell| through[cell.index()].push(places.len() as u16));
                cells |= ship.body();
                hidden[at] += chance;
                places.push(Place { ship, squadron: at, chance });
            }
        }
        let mut cells: Vec<Cell> = cells.iter().collect();
        cells.shuffle(dice);
        let squadrons =
            whereabouts.0.iter().map(|squadron| (squadron.length, squadron.ships as i32)).collect();
        Self {
            places,
            through,
            cells,
            squadrons,
            hidden,
            routes: Vec::new(),
            rho: knob("RHO", 1.0) as f32,
            gamma: knob("GAMMA", 0.97) as f32,
            beta: knob("BETA", 0.05) as f32,
            kappa: knob("KAPPA", 0.7) as f32,
        }
    }

    /// The sets of cells worth following: the whole board, and those that catch the smallest ship.
    fn covers(&self, board: CellSet) -> Vec<CellSet> {
        let mut covers = vec![board];
        if let Some(&(length, _)) = self.squadrons.iter().rfind(|&&(length, _)| length > 1) {
            covers.extend(lattices(board, length));
            if knob("MORE", 0.0) > 0.0 && self.squadrons.iter().any(|s| s.0 == length + 1) {
                covers.extend(lattices(board, length + 1));
            }
            if length == 2 {
                let pairs = self.places.iter().map(|place| place.ship).filter(|ship| ship.length() == 2);
                covers.extend(smallest_for_pairs(pairs));
            }
        }
        covers
    }

    fn all_found(&self, hidden: &Shares) -> f32 {
        self.squadrons
            .iter()
            .zip(hidden)
            .map(|(&(_, ships), hidden)| if ships == 1 { 1.0 - hidden } else { (1.0 - hidden).powi(ships) })
            .product()
    }

    /// Follows a route, passing over cells with nothing left to find, and tells `visit` for each
    /// shot what is hidden before it, what it finds, and in how many places.
    fn follow(&self, route: impl Iterator<Item = Cell>, mut visit: impl FnMut(&Shares, &Shares, &Shares)) {
        let (mut searched, mut hidden) = (vec![false; self.places.len()], self.hidden);
        for cell in route {
            let (mut found, mut places) = (Shares::default(), Shares::default());
            for &at in &self.through[cell.index()] {
                if !std::mem::replace(&mut searched[usize::from(at)], true) {
                    let place = &self.places[usize::from(at)];
                    found[place.squadron] += place.chance;
                    places[place.squadron] += 1.0;
                }
            }
            if places != Shares::default() {
                visit(&hidden, &found, &places);
                hidden = from_fn(|at| hidden[at] - found[at]);
            }
        }
    }

    /// The shots that `route` is expected to waste, after a `free` shot.
    fn cost(&self, free: Option<Cell>, route: &[Cell]) -> f32 {
        let mut is_free = free.is_some_and(|cell| !self.through[cell.index()].is_empty());
        let (mut cost, mut trust) = (0.0, 1.0);
        let gamma = if self.squadrons.len() == 1 && self.squadrons[0].1 == 1 { 1.0 } else { self.gamma };
        self.follow(free.into_iter().chain(route.iter().copied()), |hidden, found, places| {
            if std::mem::take(&mut is_free) {
                return;
            }
            let small = self.squadrons.len() - 1;
            let mut step = self.rho * (1.0 - self.all_found(hidden))
                + (1.0 - self.rho) * (1.0 - (1.0 - hidden[small]).powi(self.squadrons[small].1));
            for (at, &(length, ships)) in self.squadrons.iter().enumerate() {
                let finishing = (places[at] - 1.0) / f32::from(length).powi(2) * 2.0;
                step += ships as f32 * (self.beta * hidden[at] + self.kappa * found[at] * finishing);
            }
            cost += trust * step;
            trust *= gamma;
        });
        cost
    }

    /// For each shot of `route`, what finding a ship of each squadron saves from there on.
    fn urgency(&self, route: &[Cell]) -> Vec<Shares> {
        let mut urgency: Vec<Shares> = Vec::new();
        self.follow(route.iter().copied(), |hidden, found, _| {
            let after: Shares = from_fn(|at| (hidden[at] - found[at]).min(0.999));
            let all_found = self.all_found(&after);
            urgency.push(from_fn(|at| {
                self.squadrons.get(at).map_or(0.0, |&(_, ships)| {
                    ships as f32
                        * (self.rho * all_found / (1.0 - after[at])
                            + if at + 1 == self.squadrons.len() {
                                (1.0 - self.rho) * (1.0 - after[at]).powi(ships - 1)
                            } else {
                                0.0
                            }
                            + self.beta)
                })
            }));
        });
        for at in (1..urgency.len()).rev() {
            urgency[at - 1] =
                from_fn(|squadron| urgency[at - 1][squadron] + self.gamma * urgency[at][squadron]);
        }
        urgency
    }

    /// The route that begins with `opening` and then always takes the most urgent cell, favouring `cover`.
    fn greedy(&self, opening: &[Cell], cover: CellSet, urgency: &[Shares]) -> Vec<Cell> {
        let mut finds = vec![Shares::default(); Cell::INDICES];
        let mut places_left = [0u8; Cell::INDICES];
        for place in &self.places {
            for cell in place.ship.cells() {
                finds[cell.index()][place.squadron] += place.chance;
                places_left[cell.index()] += 1;
            }
        }
        let off = knob("OFF", 0.6) as f32;
        let mut open: Vec<(Cell, f32)> =
            self.cells.iter().map(|&cell| (cell, if cover.contains(cell) { 1.0 } else { off })).collect();
        let (mut searched, mut route) = (vec![false; self.places.len()], Vec::new());
        while let Some(&(mut best, _)) = open.first() {
            let urgency = &urgency[route.len().min(urgency.len() - 1)];
            let mut top = 0.0;
            for &(cell, favour) in &open {
                let f = &finds[cell.index()];
                let halves: [f32; 4] = from_fn(|at| f[at] * urgency[at] + f[at + 4] * urgency[at + 4]);
                let worth = favour * ((halves[0] + halves[2]) + (halves[1] + halves[3]));
                if worth > top * 1.0001 {
                    (best, top) = (cell, worth);
                }
            }
            let best = opening.get(route.len()).copied().unwrap_or(best);
            for &at in &self.through[best.index()] {
                if !std::mem::replace(&mut searched[usize::from(at)], true) {
                    let place = &self.places[usize::from(at)];
                    for cell in place.ship.cells() {
                        finds[cell.index()][place.squadron] -= place.chance;
                        places_left[cell.index()] -= 1;
                    }
                }
            }
            open.retain(|(cell, _)| places_left[cell.index()] > 0);
            route.push(best);
        }
        route
    }

    fn anneal(&mut self, dice: &mut Dice) {
        use rand::RngExt;
        let (mut cost, mut route) = self.routes[0].clone();
        if route.len() < 2 {
            return;
        }
        let n = knob("SA", 0.) as usize;
        let t0 = knob("T", 0.004) as f32;
        for step in 0..n {
            let mut other = route.clone();
            let to = (dice.random::<f32>().powi(2) * other.len() as f32) as usize;
            let kind = dice.random_range(0..4);
            let cell = if kind == 0 {
                self.cells[dice.random_range(0..self.cells.len())]
            } else {
                other[dice.random_range(0..other.len())]
            };
            let from = other.iter().position(|&c| c == cell);
            if kind == 1
                && let Some(from) = from
            {
                other.swap(from, to);
            } else if kind == 2
                && let Some(from) = from
            {
                other.swap(from, from.saturating_sub(dice.random_range(1..4)));
            } else {
                other.retain(|&c| c != cell);
                other.insert(to.min(other.len()), cell);
            }
            let c = self.cost(None, &other);
            if c < cost - t0 * (1. - step as f32 / n as f32) * dice.random::<f32>().ln() {
                let mut searched = vec![false; self.places.len()];
                other.retain(|cell| {
                    self.through[cell.index()]
                        .iter()
                        .fold(false, |any, &at| !std::mem::replace(&mut searched[at as usize], true) | any)
                });
                (cost, route) = (c, other);
                if cost < self.routes[0].0 {
                    self.routes[0] = (cost, route.clone());
                }
            }
        }
    }

    fn polish(&mut self) {
        let (cost, best) = self.routes[0].clone();
        if best.is_empty() {
            return;
        }
        let urgency = self.urgency(&best);
        // Drop the cells that the others make needless, last first.
        let mut cover: CellSet = best.iter().copied().collect();
        for &cell in best.iter().rev() {
            let rest = cover - CellSet::from_iter([cell]);
            if self.through[cell.index()]
                .iter()
                .all(|&at| self.places[usize::from(at)].ship.cells().any(|c| rest.contains(c)))
            {
                cover = rest;
            }
        }
        let route = self.greedy(&[], cover, &urgency);
        let other = self.cost(None, &route);
        if other < cost {
            self.routes[0] = (other, route);
        }
    }

    /// Tries other first shots, each followed by a route of its own.
    fn improve(&mut self, _dice: &mut Dice) {
        let (mut cost, mut best) = self.routes[0].clone();
        let urgency = self.urgency(&best);
        let Some(now) = urgency.first() else { return };
        let worth = |cell: &Cell| -> f32 {
            self.through[cell.index()]
                .iter()
                .map(|&at| &self.places[usize::from(at)])
                .map(|place| place.chance * now[place.squadron])
                .sum()
        };
        let mut firsts: Vec<(f32, Cell)> = self
            .cells
            .iter()
            .map(|cell| (worth(cell) * if best.contains(cell) { 1.0 } else { 0.85 }, *cell))
            .collect();
        firsts.sort_by(|a, b| b.0.total_cmp(&a.0));
        for &(_, first) in firsts.iter().take(knob("FIRSTS", 6.0) as usize) {
            let route = self.greedy(&[first], best.iter().copied().collect(), &urgency);
            let other = self.cost(None, &route);
            if other < cost {
                (cost, best) = (other, route);
            }
        }
        self.routes[0] = (cost, best);
    }
}
