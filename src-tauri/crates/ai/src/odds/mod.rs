//! Each cell's chance of holding a ship, when every layout that agrees with the answers is as likely.
//!
//! The methods are tried in order: [`small_fleet`] and [`sweep`] count, and [`sampling`] estimates.
//! Budgets are in work and not in time, so every device shows the same odds.

mod bits;
pub(crate) mod draws;
mod grid;
mod place_odds;
mod sampling;
pub(crate) mod small_fleet;
mod sweep;

use sjoslag_rules::{CellSet, Chart, Layout, Ship, dice};

use crate::Heat;
pub(crate) use place_odds::PlaceOdds;

/// The budget of a sweep, in links between states.
const LINKS: usize = 900_000;
/// The budget of an estimate, in moves of a ship.
const MOVES: usize = 500_000;
/// An estimate goes no higher for a cell that is not proven to hold a ship.
const ALMOST_CERTAIN: f64 = 0.999;
/// The share that each ship's odds alone have in an estimate, so that no rare place is called impossible.
const ALONE: f64 = 1e-4;

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// 1 for a hit or a wreck, 0 for a miss. Any other cell has 0 or 1 only if that is certain.
    pub chances: Heat,
    /// How many layouts agree with the answers, ships of one length being interchangeable.
    /// `None` when the chances are an estimate.
    pub layouts: Option<u64>,
}

/// No layout agrees with the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unexplainable;

impl Odds {
    /// Exact wherever a fixed budget of work allows, and an estimate elsewhere.
    pub fn from_chart(chart: &Chart) -> Result<Self, Unexplainable> {
        let count = if small_fleet::can_count(chart) {
            Some(small_fleet::count(chart).ok_or(Unexplainable)?)
        } else {
            sweep::count(chart, LINKS)
        };
        match count {
            Some((_, 0)) => Err(Unexplainable),
            Some((place_odds, layouts)) => {
                Self::new(chart, Heat::covering(place_odds.places()), Some(layouts))
            }
            None => Self::estimated(chart),
        }
    }

    /// An estimate, even where counting is possible. The same chart always gives the same one.
    pub fn estimated(chart: &Chart) -> Result<Self, Unexplainable> {
        let alone = PlaceOdds::counting_ships_alone(chart).ok_or(Unexplainable)?;
        let (certain, alone) = (certain_cells(chart, &alone), Heat::covering(alone.places()));
        let sampled = sampling::estimate(chart, MOVES, &mut dice(0, chart.shots().len() as u64));
        let mut chances = sampled.unwrap_or_else(|| alone.clone());
        for cell in chart.targets().iter() {
            let chance = (1.0 - ALONE) * chances[cell] + ALONE * alone[cell];
            chances[cell] = if certain.contains(cell) { 1.0 } else { chance.min(ALMOST_CERTAIN) };
        }
        Self::new(chart, chances, None)
    }

    fn new(chart: &Chart, mut chances: Heat, layouts: Option<u64>) -> Result<Self, Unexplainable> {
        let wrecks = Layout { ships: chart.wrecks().to_vec(), mines: Vec::new() };
        wrecks.check_places(chart.rules()).map_err(|_| Unexplainable)?;
        chart.targets().iter().for_each(|cell| chances[cell] = chances[cell].min(1.0));
        chart.shots().iter().for_each(|shot| chances[shot.cell] = shot.answer.struck_ship().into());
        Ok(Self { chances, layouts })
    }
}

/// The cells that all places of one ship have in common, or all places over one hit.
fn certain_cells(chart: &Chart, open: &PlaceOdds) -> CellSet {
    fn shared(places: impl Iterator<Item = (Ship, f64)>) -> CellSet {
        places.map(|(ship, _)| ship.body()).reduce(|shared, body| shared & body).unwrap_or(CellSet::EMPTY)
    }
    let by_ship = open.0.iter().map(|group| shared(group.places.iter().copied()));
    let by_hit = chart.hits().iter().map(|hit| shared(open.places().filter(|(ship, _)| ship.covers(hit))));
    by_ship.chain(by_hit).fold(CellSet::EMPTY, |certain, cells| certain | cells)
}
