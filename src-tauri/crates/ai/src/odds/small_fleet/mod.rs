//! Counts every layout: first the ships that explain the hits, then the longest of the rest one
//! by one, and the last three in closed form.

mod closed_form;
mod lanes;

use std::array::from_fn;

use sjoslag_rules::{CellSet, Chart, Ship};

use super::PlaceOdds;
use closed_form::{Loose, Places, pair, triple};
use lanes::{Bits, Lanes, STEPS, Totals, lane};

const MAX_AFLOAT: usize = 5;
const MAX_BOARD: u8 = 10;

pub(crate) fn can_count(chart: &Chart) -> bool {
    chart.afloat().len() <= MAX_AFLOAT && chart.rules().size() <= MAX_BOARD
}

/// The exact odds of each place and the number of layouts, unless there is none. Needs [`can_count`].
pub(crate) fn count(chart: &Chart) -> Option<(PlaceOdds, u64)> {
    if chart.rules().no_touching() { Counter::<true>::run(chart) } else { Counter::<false>::run(chart) }
}

#[derive(Clone, Copy)]
struct Place {
    way: usize,
    start: usize,
    body: Bits,
    claim: Bits,
}

/// One ship afloat. Twins are told apart while counting, and the result is divided afterwards.
struct Afloat {
    length: usize,
    over_hits: Vec<Place>,
    in_open_water: Vec<Place>,
    /// For each place, the layouts that use it.
    uses: [Totals; 2],
}

struct Counter<const APART: bool> {
    ships: Vec<Afloat>,
}

/// The ships that are still to be placed, one bit each.
type Waiting = u32;

impl<const APART: bool> Counter<APART> {
    fn run(chart: &Chart) -> Option<(PlaceOdds, u64)> {
        let bits =
            |cells: CellSet| (cells & chart.rules().board()).iter().map(|cell| 1 << lane(cell)).sum::<Bits>();
        let place = |ship: Ship| Place {
            way: ship.direction() as usize,
            start: lane(ship.start()),
            body: bits(ship.body()),
            claim: bits(ship.claim(APART)),
        };
        let hits = bits(chart.hits());
        let ships = chart.afloat().iter().map(|&length| {
            let (over_hits, in_open_water) =
                chart.places(length).map(place).partition(|place| place.body & hits != 0);
            Afloat { length: length.into(), over_hits, in_open_water, uses: Default::default() }
        });
        let mut counter = Self { ships: ships.collect() };
        let told_apart = counter.explain(hits, bits(chart.targets()) | hits, (1 << counter.ships.len()) - 1);

        let orders: u64 = chart.afloat().chunk_by(u8::eq).flat_map(|twins| 1..=twins.len() as u64).product();
        let place_odds = PlaceOdds::weighed(chart, |ship| {
            let twins = counter.ships.iter().filter(|afloat| afloat.length == ship.length().into());
            twins
                .map(|afloat| f64::from(afloat.uses[ship.direction() as usize].count(lane(ship.start()))))
                .sum()
        });
        (told_apart > 0).then_some((place_odds, told_apart / orders))
    }

    /// The layouts of the `waiting` ships in `water` that cover all `hits`.
    fn explain(&mut self, hits: Bits, water: Bits, waiting: Waiting) -> u64 {
        if hits == 0 {
            return self.scatter(water, waiting);
        }
        let first_hit = hits & hits.wrapping_neg();
        let mut layouts = 0;
        for ship in members(waiting) {
            for at in 0..self.ships[ship].over_hits.len() {
                let place = self.ships[ship].over_hits[at];
                if place.body & first_hit != 0 && place.body & !water == 0 {
                    let found =
                        self.explain(hits & !place.body, water & !place.claim, waiting & !(1 << ship));
                    self.ships[ship].uses[place.way].add_to_lane(place.start, found);
                    layouts += found;
                }
            }
        }
        layouts
    }

    /// The layouts of the `waiting` ships in `water`, which has no hits.
    fn scatter(&mut self, water: Bits, waiting: Waiting) -> u64 {
        match waiting.count_ones() {
            0 => 1,
            1 => self.in_closed_form(water, waiting, |[only]| [only.open]),
            2 => self.in_closed_form(water, waiting, pair),
            3 => self.in_closed_form(water, waiting, triple),
            _ => {
                let (ship, mut layouts) = (waiting.trailing_zeros() as usize, 0);
                for at in 0..self.ships[ship].in_open_water.len() {
                    let place = self.ships[ship].in_open_water[at];
                    if place.body & !water == 0 {
                        let found = self.scatter(water & !place.claim, waiting & !(1 << ship));
                        self.ships[ship].uses[place.way].add_to_lane(place.start, found);
                        layouts += found;
                    }
                }
                layouts
            }
        }
    }

    fn in_closed_form<const N: usize>(
        &mut self,
        water: Bits,
        waiting: Waiting,
        formula: impl Fn(&[Loose<APART>; N]) -> [Places; N],
    ) -> u64 {
        let mut members = members(waiting);
        let ships: [usize; N] = from_fn(|_| members.next().unwrap_or_default());
        let uses = formula(&ships.map(|ship| loose(self.ships[ship].length, water)));
        for (&ship, places) in ships.iter().zip(&uses) {
            for (totals, lanes) in self.ships[ship].uses.iter_mut().zip(places) {
                totals.add(lanes);
            }
        }
        (uses[0][0].total() + uses[0][1].total()).into()
    }
}

fn members(waiting: Waiting) -> impl Iterator<Item = usize> {
    (0..MAX_AFLOAT).filter(move |ship| waiting >> ship & 1 == 1)
}

fn loose<const APART: bool>(length: usize, water: Bits) -> Loose<APART> {
    let starts = |way: usize| match (length, way) {
        (1, 1) => 0,
        _ => (1..length).fold(water, |run, _| run & run >> STEPS[way]),
    };
    let starts = [starts(0), starts(1)];
    let choices = (starts[0].count_ones() + starts[1].count_ones()) as u16;
    Loose { length, open: starts.map(Lanes::from_bits), choices }
}
