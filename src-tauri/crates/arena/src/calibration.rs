//! Checks the coach against the truth. Easy, Medium and Hard take turns to shoot at uniform fleets.

use std::fmt;
use std::ops::AddAssign;

use serde::Serialize;
use sjoslag_ai::{Advice, Computer, Level, Memory, Summary};
use sjoslag_rules::Fleet;

use crate::bench::sink;
use crate::series::{Fixture, Series};
use crate::statistics::{Mean, Sample};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
const BANDS: usize = 10;

/// The unshot cells that were given a chance within one tenth.
#[derive(Clone, Copy, Default, Serialize)]
struct Band {
    cells: u64,
    ships: u64,
    expected_ships: f64,
}

#[derive(Default)]
struct Tally {
    /// Estimates, then exact odds.
    bands: [[Band; BANDS]; 2],
    luck: Sample,
    skill: [Sample; LEVELS.len()],
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        for (sum, band) in self.bands.as_flattened_mut().iter_mut().zip(other.bands.as_flattened()) {
            sum.cells += band.cells;
            sum.ships += band.ships;
            sum.expected_ships += band.expected_ships;
        }
        self.luck += other.luck;
        self.skill.iter_mut().zip(other.skill).for_each(|(sum, sample)| *sum += sample);
    }
}

#[derive(Serialize)]
pub struct Report {
    estimated: [Band; BANDS],
    exact: [Band; BANDS],
    luck: Mean,
    skill: [(Level, Mean); LEVELS.len()],
}

pub fn run(series: &Series) -> Report {
    let rules = &series.rules;
    let tally: Tally = series.schedule.play(|| {
        |mut fixture: Fixture, tally: &mut Tally| {
            let (level, fleet) =
                (fixture.number as usize % LEVELS.len(), Fleet::random(rules, &mut fixture.dice));
            let computer = Computer::new(LEVELS[level], rules, &Memory::default(), fixture.seeds[0]);
            let (hulls, mut summary) = (fleet.layout().hulls(), Summary::default());
            sink(rules, &fleet, |chart, count| {
                let advice = Advice::new(chart);
                for cell in chart.targets().iter() {
                    let chance = advice.chances[cell];
                    let band = &mut tally.bands[usize::from(advice.is_exact)]
                        [((chance * BANDS as f64) as usize).min(BANDS - 1)];
                    band.cells += 1;
                    band.ships += u64::from(hulls.contains(cell));
                    band.expected_ships += chance;
                }
                let volley = computer.aim(chart, count);
                advice
                    .judge(&volley)
                    .iter()
                    .for_each(|verdict| summary.add(verdict, fleet.answer(chart, verdict.cell)));
                volley
            });
            tally.luck.add(summary.luck());
            tally.skill[level].add(summary.skill() * 100.0);
        }
    });
    let [estimated, exact] = tally.bands;
    Report {
        estimated,
        exact,
        luck: tally.luck.mean(),
        skill: std::array::from_fn(|at| (LEVELS[at], tally.skill[at].mean())),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (kind, bands) in [("exact", &self.exact), ("estimate", &self.estimated)] {
            for band in bands.iter().filter(|band| band.cells > 0) {
                let [given, held] =
                    [band.expected_ships, band.ships as f64].map(|ships| ships * 100.0 / band.cells as f64);
                writeln!(
                    f,
                    "{kind:<8} given {given:5.1} %, held a ship {held:5.1} % ({:+.1}) of {} cells",
                    held - given,
                    band.cells
                )?;
            }
        }
        writeln!(f, "luck     {} hits a game", self.luck)?;
        self.skill.iter().try_for_each(|(level, skill)| writeln!(f, "skill    {skill} % {level:?}"))
    }
}
