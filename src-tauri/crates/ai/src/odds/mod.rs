//! Each cell's chance of holding a ship, when every layout that agrees with the answers is as likely.

mod draws;
mod place_odds;
mod small_fleet;

use sjoslag_rules::{Chart, Layout, dice};

use crate::Heat;
pub(crate) use draws::estimate;
pub(crate) use place_odds::PlaceOdds;
pub(crate) use small_fleet::{can_count, count};

/// The budget of an estimate, in layouts drawn.
const SAMPLES: usize = 2_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// 1 for a hit or a wreck, 0 for a miss.
    pub chances: Heat,
    /// How many layouts agree with the answers, ships of one length being interchangeable.
    /// `None` when the chances are an estimate.
    pub layouts: Option<u64>,
}

/// No layout agrees with the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unexplainable;

impl Odds {
    /// Exact for up to five ships afloat on boards up to 10 × 10, and an estimate beyond that.
    pub fn of(chart: &Chart) -> Result<Self, Unexplainable> {
        if !can_count(chart) {
            return Self::estimated(chart);
        }
        let (place_odds, layouts) = count(chart).ok_or(Unexplainable)?;
        Self::new(chart, &place_odds, Some(layouts))
    }

    /// An estimate, even where counting is possible. The same chart always gives the same one.
    pub fn estimated(chart: &Chart) -> Result<Self, Unexplainable> {
        let place_odds = estimate(chart, SAMPLES, &mut dice(0, chart.shots().len() as u64));
        Self::new(chart, &place_odds.ok_or(Unexplainable)?, None)
    }

    fn new(chart: &Chart, place_odds: &PlaceOdds, layouts: Option<u64>) -> Result<Self, Unexplainable> {
        let wrecks = Layout { ships: chart.wrecks().to_vec(), mines: Vec::new() };
        wrecks.check_places(chart.rules()).map_err(|_| Unexplainable)?;
        let mut chances = Heat::covering(place_odds.places());
        chart.targets().iter().for_each(|cell| chances[cell] = chances[cell].min(1.0));
        chart.shots().iter().for_each(|shot| chances[shot.cell] = shot.answer.struck_ship().into());
        Ok(Self { chances, layouts })
    }
}
