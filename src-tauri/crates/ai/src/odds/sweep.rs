//! Counts the layouts of any fleet by walking the cells in order.
//!
//! At each cell that is still free, a ship starts or none does. Layouts that have taken the same cells
//! ahead, and have the same ships left, go on in the same ways, so they share a *state*. Every layout
//! is then one path through the states, and a pass each way counts the paths through every place.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHashMap;
use sjoslag_rules::{Chart, MAX_LENGTH, Ship};

use super::PlaceOdds;
use super::bits::Bits;
use super::grid::Grid;

/// The first two states: all ships are placed, and none is.
const END: u32 = 0;
const START: u32 = 1;
/// The number of the place on a link that leaves a cell empty.
const NO_PLACE: u32 = 0;

/// The exact odds of each place, and the number of layouts.
/// `None` if it takes more than `budget` links between states, or there are 2⁶⁴ layouts or more.
pub(super) fn count(chart: &Chart, budget: usize) -> Option<(PlaceOdds, u64)> {
    let places: Vec<Ship> =
        chart.afloat().chunk_by(u8::eq).flat_map(|twins| chart.places(twins[0])).collect();
    let upright = Grid::new(chart.rules());
    let grids = [upright, Grid { is_turned: true, ..upright }];
    let grid = grids.into_iter().min_by_key(|&grid| crossings(grid, &places))?;
    let reach = places.iter().map(|&ship| last_cell(grid, ship) - grid.number(ship.start())).max();
    // A wider state takes longer to look up.
    let links = match reach.unwrap_or(0) {
        ..64 => Sweep::<1>::links(chart, grid, &places, budget),
        64..128 => Sweep::<2>::links(chart, grid, &places, budget * 2 / 3),
        _ => Sweep::<3>::links(chart, grid, &places, budget / 2),
    }?;

    let states = links.iter().map(|link| link.to).fold(START, u32::max) as usize + 1;
    let (mut ways_on, mut ways_to) = (vec![0u64; states], vec![0u64; states]);
    (ways_on[END as usize], ways_to[START as usize]) = (1, 1);
    for link in links.iter().rev() {
        ways_on[link.from as usize] = ways_on[link.from as usize].checked_add(ways_on[link.to as usize])?;
    }
    let mut uses = vec![[0; Ship::SLOTS]; usize::from(MAX_LENGTH) + 1];
    // No count on a path to the end is above the total, which has not overflowed.
    for link in links.iter().filter(|link| ways_on[link.to as usize] > 0) {
        ways_to[link.to as usize] += ways_to[link.from as usize];
        if link.place != NO_PLACE {
            let ship = places[link.place as usize - 1];
            uses[usize::from(ship.length())][ship.slot()] +=
                ways_to[link.from as usize] * ways_on[link.to as usize];
        }
    }
    let place_odds = PlaceOdds::weighed(chart, |ship| uses[usize::from(ship.length())][ship.slot()] as f64);
    Some((place_odds, ways_on[START as usize]))
}

fn last_cell(grid: Grid, ship: Ship) -> usize {
    grid.box_of(ship).max().unwrap_or(0)
}

/// A rough measure of the work. The states multiply with the places that reach from one row into the next.
fn crossings(grid: Grid, places: &[Ship]) -> u64 {
    let mut by_row = vec![0u64; grid.side];
    for &ship in places {
        let rows = grid.number(ship.start()) / grid.side..last_cell(grid, ship) / grid.side;
        by_row[rows].iter_mut().for_each(|crossing| *crossing += 1);
    }
    by_row.iter().map(|crossing| crossing.pow(4)).sum()
}

struct Link {
    from: u32,
    to: u32,
    /// Counted from 1.
    place: u32,
}

/// How many ships of each length are to be placed, a byte for each.
type Waiting = u64;

fn one_ship(length: u8) -> Waiting {
    1 << (8 * (length - 1))
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct State<const WORDS: usize> {
    /// Counted from the cell that the walk has reached.
    taken: Bits<WORDS>,
    waiting: Waiting,
    /// Of the waiting ships' boxes.
    area: u32,
}

impl<const WORDS: usize> Hash for State<WORDS> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.taken.0.into_iter().chain([self.waiting]).for_each(|word| hasher.write_u64(word));
    }
}

/// A place that starts at some cell.
struct Start<const WORDS: usize> {
    place: u32,
    cells: Bits<WORDS>,
    ship: Waiting,
    area: u32,
}

impl<const WORDS: usize> Start<WORDS> {
    fn fits(&self, state: &State<WORDS>) -> bool {
        state.waiting & (0xff * self.ship) != 0 && !state.taken.meets(self.cells)
    }
}

/// What holds from one cell of the walk on. Its sets are counted from that cell.
struct Outlook<const WORDS: usize> {
    starts: Vec<Start<WORDS>>,
    hits: Bits<WORDS>,
    hits_left: usize,
    /// The cells that are hits, or that a place from here on has in its box. No other matters.
    useful: Bits<WORDS>,
    useful_left: usize,
    /// A full byte for each length that has a place left.
    lengths_left: Waiting,
}

struct Sweep<const WORDS: usize> {
    outlooks: Vec<Outlook<WORDS>>,
    /// For each cell, the states that have a choice to make there, with their numbers.
    states: Vec<FxHashMap<State<WORDS>, u32>>,
    last_number: u32,
    links: Vec<Link>,
}

impl<const WORDS: usize> Sweep<WORDS> {
    /// Every link into a state comes before those out of it.
    fn links(chart: &Chart, grid: Grid, places: &[Ship], budget: usize) -> Option<Vec<Link>> {
        let outlooks = Self::outlooks(chart, grid, places);
        let starts_left = |from: usize| outlooks[from..].iter().filter(|it| !it.starts.is_empty()).count();
        let starts_left: Vec<usize> = (1..=grid.cells()).map(starts_left).collect();
        let states = vec![FxHashMap::default(); grid.cells()];
        let mut sweep = Self { outlooks, states, last_number: START, links: Vec::new() };
        let waiting = chart.afloat().iter().map(|&length| one_ship(length)).sum();
        let area = chart.afloat().iter().map(|&length| grid.area(length) as u32).sum();
        sweep.link(START, NO_PLACE, 0, State { taken: Bits::EMPTY, waiting, area });

        for (cell, starts_left) in starts_left.into_iter().enumerate() {
            let states = std::mem::take(&mut sweep.states[cell]);
            // Giving up early leaves more time for an estimate.
            if sweep.links.len() + states.len() * starts_left / 2 > budget {
                return None;
            }
            for (state, number) in states {
                sweep.choose(cell, state, number);
                if sweep.links.len() > budget {
                    return None;
                }
            }
        }
        Some(sweep.links)
    }

    fn outlooks(chart: &Chart, grid: Grid, places: &[Ship]) -> Vec<Outlook<WORDS>> {
        let mut starting = vec![Vec::new(); grid.cells() + 1];
        places.iter().zip(1..).for_each(|(&ship, at)| starting[grid.number(ship.start())].push((ship, at)));
        let mut is_hit = vec![false; grid.cells() + 1];
        chart.hits().iter().for_each(|hit| is_hit[grid.number(hit)] = true);
        let (mut is_useful, mut lengths_left) = (is_hit.clone(), 0);

        let outlook = |cell: usize| {
            let start = |&(ship, place): &(Ship, u32)| {
                grid.box_of(ship).for_each(|at| is_useful[at] = true);
                lengths_left |= 0xff * one_ship(ship.length());
                let cells = grid.box_of(ship).map(|at| at - cell).collect();
                Start { place, cells, ship: one_ship(ship.length()), area: grid.area(ship.length()) as u32 }
            };
            let starts = starting[cell].iter().map(start).collect();
            let [(hits, hits_left), (useful, useful_left)] = [&is_hit, &is_useful].map(|marked| {
                let ahead = (0..marked.len() - cell).filter(|&at| marked[cell + at]);
                (ahead.clone().take_while(|&at| at < Bits::<WORDS>::ROOM).collect(), ahead.count())
            });
            Outlook { starts, hits, hits_left, useful, useful_left, lengths_left }
        };
        let mut outlooks: Vec<_> = (0..=grid.cells()).rev().map(outlook).collect();
        outlooks.reverse();
        outlooks
    }

    fn choose(&mut self, cell: usize, state: State<WORDS>, number: u32) {
        if !self.outlooks[cell].hits.contains(0) {
            self.link(number, NO_PLACE, cell + 1, State { taken: state.taken >> 1, ..state });
        }
        for at in 0..self.outlooks[cell].starts.len() {
            let start @ &Start { place, cells, ship, area } = &self.outlooks[cell].starts[at];
            if start.fits(&state) {
                let taken = (state.taken | cells) >> 1;
                let next = State { taken, waiting: state.waiting - ship, area: state.area - area };
                self.link(number, place, cell + 1, next);
            }
        }
    }

    /// Links to `state` where it next has a choice, from `cell` on, unless it is a dead end.
    fn link(&mut self, from: u32, place: u32, mut cell: usize, mut state: State<WORDS>) {
        if state.waiting == 0 {
            let Outlook { hits, hits_left, .. } = self.outlooks[cell];
            self.links.extend(((state.taken & hits).len() == hits_left).then_some(Link {
                from,
                to: END,
                place,
            }));
            return;
        }
        let outlook = loop {
            let outlook = &self.outlooks[cell];
            if state.waiting & !outlook.lengths_left != 0 {
                return;
            }
            if !state.taken.contains(0) {
                if outlook.starts.iter().any(|start| start.fits(&state)) {
                    break outlook;
                }
                if outlook.hits.contains(0) {
                    return;
                }
            }
            (cell, state.taken) = (cell + 1, state.taken >> 1);
        };
        state.taken = state.taken & outlook.useful;
        if state.area as usize + state.taken.len() <= outlook.useful_left {
            let to = *self.states[cell].entry(state).or_insert_with(|| {
                self.last_number += 1;
                self.last_number
            });
            self.links.push(Link { from, to, place });
        }
    }
}
