//! Estimates the odds from random walks among the layouts.

mod first_layout;
mod places;
mod tally;
mod walk;

use sjoslag_rules::{CellSet, Chart, Dice};

use super::bits::Bits;
use super::grid::Grid;
use crate::Heat;
use places::Places;
use tally::Tally;
use walk::Walk;

/// Walks from different layouts disagree if they are stuck, and the estimate then goes on.
const WALKS: usize = 8;
/// The budget is spent in so many batches, whose spread shows the error.
const BATCHES: usize = 64;
const FEWEST_BATCHES: usize = 8;
/// The estimate is done when no cell has a larger standard error.
const GOOD_ENOUGH: f64 = 0.003;

/// The odds after about `moves` moves of a ship at most. `None` if no layout is found.
pub(super) fn estimate(chart: &Chart, moves: usize, dice: &mut Dice) -> Option<Heat> {
    // A move costs more on a larger board.
    match Grid::new(chart.rules()).cells() {
        _ if chart.afloat().is_empty() => None,
        ..=128 => sample::<2>(chart, moves, dice),
        129..=256 => sample::<4>(chart, moves / 2, dice),
        _ => sample::<7>(chart, moves / 3, dice),
    }
}

fn sample<const WORDS: usize>(chart: &Chart, moves: usize, dice: &mut Dice) -> Option<Heat> {
    let grid = Grid::new(chart.rules());
    let groups = || chart.afloat().chunk_by(u8::eq);
    let by_length: Vec<Places<WORDS>> = groups().map(|twins| Places::new(chart, twins[0])).collect();
    let fleet: Vec<_> =
        groups().zip(&by_length).flat_map(|(twins, places)| vec![places; twins.len()]).collect();
    let hits: Bits<WORDS> = chart.hits().iter().map(|hit| grid.number(hit)).collect();

    let mut tries = moves / 4;
    let layouts = (0..WALKS).map_while(|_| first_layout::find(&fleet, hits, &mut tries, dice));
    let mut walks: Vec<_> = layouts.map(|layout| Walk::new(&fleet, hits, layout)).collect();
    let turns = moves / BATCHES / 3;
    for walk in &mut walks {
        // The first layout is not a typical one.
        (0..turns / 2).for_each(|turn| _ = walk.take_turn(turn % fleet.len(), dice));
    }

    let mut batches = Batches::new(chart);
    for at in (0..walks.len()).cycle().take(BATCHES) {
        let mut tally = Tally::new(&by_length);
        for _ in 0..turns.div_ceil(fleet.len()) {
            for (ship, places) in fleet.iter().enumerate() {
                tally.add(places, walks[at].take_turn(ship, dice));
            }
        }
        batches.add(&tally.chances(chart, turns.div_ceil(fleet.len())));
        if batches.count >= FEWEST_BATCHES && batches.largest_error() < GOOD_ENOUGH {
            break;
        }
    }
    (batches.count > 0).then(|| batches.mean())
}

/// The sums that give each cell's mean and its error.
struct Batches {
    targets: CellSet,
    size: u8,
    /// The turns and mirrors of the board that leave the position as it is. Doing nothing is always one.
    symmetries: Vec<u8>,
    count: usize,
    sums: Heat,
    squares: Heat,
}

impl Batches {
    fn new(chart: &Chart) -> Self {
        let (size, targets) = (chart.rules().size(), chart.targets());
        let keeps = |&way: &u8| chart.hits().is_symmetric(size, way) && targets.is_symmetric(size, way);
        let symmetries = (0..8).filter(keeps).collect();
        Self { targets, size, symmetries, count: 0, sums: Heat::filled(0.0), squares: Heat::filled(0.0) }
    }

    fn add(&mut self, chances: &Heat) {
        self.count += 1;
        for cell in self.targets.iter() {
            let images = self.symmetries.iter().map(|&way| chances[cell.mirrored(self.size, way)]);
            let chance = images.sum::<f64>() / self.symmetries.len() as f64;
            self.sums[cell] += chance;
            self.squares[cell] += chance * chance;
        }
    }

    fn mean(&self) -> Heat {
        let mut mean = self.sums.clone();
        self.targets.iter().for_each(|cell| mean[cell] /= self.count as f64);
        mean
    }

    fn largest_error(&self) -> f64 {
        let count = self.count as f64;
        let spreads =
            self.targets.iter().map(|cell| self.squares[cell] - self.sums[cell] * self.sums[cell] / count);
        (spreads.fold(0.0, f64::max) / count / (count - 1.0)).sqrt()
    }
}
