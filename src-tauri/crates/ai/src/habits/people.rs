//! Where people hide, from 52,169 classic fleets that they placed against a computer.
//!
//! The counts are from C. Liam Brown's `cliambrown/battleship-data`; see `data/README.md`.

use sjoslag_rules::{Cell, Rules, Ship};

use crate::Heat;

const COUNTS: &str = include_str!("../../data/human-fleets.csv");
/// The number of the last row and column in the counts, from 0.
const LAST_COUNTED_LINE: f64 = 9.0;
const FITTING_ROUNDS: usize = 40;

/// A factor for each cell, such that ships drawn in proportion to [`Heat::product`] cover the
/// board as people's ships do. The counts are stretched to boards of other sizes.
pub fn people_leanings(rules: &Rules) -> Heat {
    let counts: Vec<Vec<f64>> = (COUNTS.lines().skip(1))
        .map(|line| line.split(',').skip(1).filter_map(|count| count.trim().parse().ok()).collect())
        .collect();
    let stretch = |at: u8| (f64::from(at) * LAST_COUNTED_LINE / f64::from(rules.size() - 1)).round() as usize;
    let count = |cell: Cell| counts[stretch(cell.row())][stretch(cell.column())];
    let ship_cells: f64 = rules.lengths().iter().map(|&length| f64::from(length)).sum();
    let scale = ship_cells / rules.board().iter().map(count).sum::<f64>();

    let mut leanings = Heat::filled(1.0);
    // Each cell's factor moves the coverage of its whole ship, so a full step would overshoot.
    let step = 1.0 / f64::from(rules.lengths()[0]);
    for _ in 0..FITTING_ROUNDS {
        let covered = Heat::covering(rules.lengths().chunk_by(u8::eq).flat_map(|twins| {
            let places =
                || Ship::all_within(rules.board(), twins[0]).map(|ship| (ship, leanings.product(ship)));
            let total = places().map(|(_, weight)| weight).sum::<f64>() / twins.len() as f64;
            places().map(move |(ship, weight)| (ship, weight / total))
        }));
        rules
            .board()
            .iter()
            .for_each(|cell| leanings[cell] *= (count(cell) * scale / covered[cell]).powf(step));
    }
    leanings
}
