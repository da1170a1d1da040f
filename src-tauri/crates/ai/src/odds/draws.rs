//! A quick estimate of the odds of each place, for Admiral, by sequential importance sampling.
//!
//! A layout is drawn ship by ship, hits first, and is weighted by the inverse of its chance of
//! being drawn. That makes every count unbiased, however the draw leans.

use rand::RngExt;
use sjoslag_rules::{Cell, CellSet, Chart, Dice, Direction, MAX_LENGTH, Ship};

use super::PlaceOdds;

/// How much more often a place is drawn for each hit that it explains, beyond its rough chance.
const HIT_LEAN: f64 = 1.5;

/// `None` if a ship has no place, or a hit no ship. If no draw succeeds, the result is the rough
/// chances, which treat each ship as if it were alone.
pub(crate) fn estimate(chart: &Chart, samples: usize, dice: &mut Dice) -> Option<PlaceOdds> {
    let rough = PlaceOdds::counting_ships_alone(chart)?;
    let mut sampler = Sampler::new(chart, &rough);
    let mut tally = Tally::default();
    for _ in 0..samples {
        if let Some(weight) = sampler.draw(dice) {
            sampler.record(weight, &mut tally);
        }
    }
    Some(if tally.total > 0.0 {
        PlaceOdds::weighed(chart, |ship| tally.weight(ship, sampler.open))
    } else {
        rough
    })
}

/// A place that would explain a hit.
struct Explanation {
    ship: Ship,
    body: CellSet,
    lean: f64,
}

type ByLength<T> = [T; MAX_LENGTH as usize + 1];

struct Sampler<'a> {
    chart: &'a Chart,
    /// The cells where a ship that is not hit may lie.
    open: CellSet,
    /// Each hit with its explanations, the hardest to explain first.
    hits: Vec<(Cell, Vec<Explanation>)>,
    /// The layout last drawn, with the cells that each ship claims.
    struck: Vec<(Ship, CellSet)>,
    unhurt: Vec<(Ship, CellSet)>,
    leans: Vec<f64>,
}

impl<'a> Sampler<'a> {
    fn new(chart: &'a Chart, rough: &PlaceOdds) -> Self {
        let explanations = |hit: Cell| -> Vec<Explanation> {
            let places = rough.0.iter().flat_map(|group| {
                let over_hit = group.places.iter().filter(move |(ship, _)| ship.covers(hit));
                over_hit.map(|&(ship, chance)| {
                    let lean = HIT_LEAN.powi((ship.body() & chart.hits()).len() as i32);
                    Explanation { ship, body: ship.body(), lean: lean * chance / group.ships as f64 }
                })
            });
            places.collect()
        };
        let mut hits: Vec<_> = chart.hits().iter().map(|hit| (hit, explanations(hit))).collect();
        hits.sort_by_key(|(_, explanations)| explanations.len());
        let open = chart.sensible_targets();
        Self { chart, open, hits, struck: Vec::new(), unhurt: Vec::new(), leans: Vec::new() }
    }

    /// Draws a layout and gives its weight, unless the draw runs into a dead end.
    fn draw(&mut self, dice: &mut Dice) -> Option<f64> {
        let no_touching = self.chart.rules().no_touching();
        let mut waiting = ByLength::<u8>::default();
        self.chart.afloat().iter().for_each(|&length| waiting[usize::from(length)] += 1);
        let (mut claimed, mut weight) = (CellSet::EMPTY, 1.0);
        self.struck.clear();
        self.unhurt.clear();

        for (hit, explanations) in &self.hits {
            if claimed.contains(*hit) {
                continue;
            }
            let mut total = 0.0;
            self.leans.clear();
            self.leans.extend(explanations.iter().map(|place| {
                if !place.body.meets(claimed) {
                    total += place.lean * f64::from(waiting[usize::from(place.ship.length())]);
                }
                total
            }));
            let point = dice.random::<f64>() * total;
            let chosen = explanations.get(self.leans.partition_point(|&upto| upto <= point))?;
            weight *= total / chosen.lean;
            waiting[usize::from(chosen.ship.length())] -= 1;
            let claim = chosen.ship.claim(no_touching);
            claimed |= claim;
            self.struck.push((chosen.ship, claim));
        }

        for length in (1..=MAX_LENGTH).rev() {
            for _ in 0..waiting[usize::from(length)] {
                let [across, down] = Direction::BOTH.map(|way| (self.open - claimed).starts(length, way));
                let (sideways, choices) = (across.len(), across.len() + down.len());
                let choice = dice.random_range(0..choices.max(1));
                let ship = match choice.checked_sub(sideways) {
                    None => Ship::new(across.nth(choice)?, length, Direction::Across),
                    Some(skip) => Ship::new(down.nth(skip)?, length, Direction::Down),
                };
                weight *= choices as f64;
                let claim = ship.claim(no_touching);
                claimed |= claim;
                self.unhurt.push((ship, claim));
            }
        }
        Some(weight)
    }

    /// An unhurt ship could as well lie in any place that the others leave open. Sharing its
    /// weight among all of those removes most of the noise.
    fn record(&self, weight: f64, tally: &mut Tally) {
        tally.total += weight;
        let mut claimed = CellSet::EMPTY;
        let mut claimed_twice = CellSet::EMPTY;
        for &(_, claim) in self.struck.iter().chain(&self.unhurt) {
            claimed_twice |= claimed & claim;
            claimed |= claim;
        }
        for (ship, _) in &self.struck {
            tally.by_place[usize::from(ship.length())][ship.slot()] += weight;
        }
        for &(ship, claim) in &self.unhurt {
            let length = ship.length();
            let water = self.open - (claimed - claim) - claimed_twice;
            let starts = Direction::BOTH.map(|way| water.starts(length, way));
            let share = weight / (starts[0].len() + starts[1].len()) as f64;
            // Most places are open, so it is quicker to give to all and take back from the blocked.
            tally.in_open_water[usize::from(length)] += share;
            for (way, starts) in Direction::BOTH.into_iter().zip(starts) {
                for start in (self.open.starts(length, way) - starts).iter() {
                    tally.by_place[usize::from(length)][Ship::new(start, length, way).slot()] -= share;
                }
            }
        }
    }
}

struct Tally {
    total: f64,
    /// The weight that every place in open water has, besides its own.
    in_open_water: ByLength<f64>,
    by_place: Box<ByLength<[f64; Ship::SLOTS]>>,
}

impl Default for Tally {
    fn default() -> Self {
        Self { total: 0.0, in_open_water: Default::default(), by_place: Box::new([[0.0; Ship::SLOTS]; _]) }
    }
}

impl Tally {
    fn weight(&self, ship: Ship, open: CellSet) -> f64 {
        let length = usize::from(ship.length());
        let common =
            if ship.cells().all(|cell| open.contains(cell)) { self.in_open_water[length] } else { 0.0 };
        let weight = common + self.by_place[length][ship.slot()];
        // What is left of an always blocked place is rounding.
        if weight > common * 1e-9 { weight } else { 0.0 }
    }
}
