//! Where people hide, from 52,169 classic fleets that they placed against a computer.
//!
//! The counts are from C. Liam Brown's `cliambrown/battleship-data`; see `data/README.md`.

use sjoslag_rules::{Cell, MAX_LENGTH, Rules, Ship};

use crate::Heat;
use crate::odds::PlaceOdds;

const COUNTS: &str = include_str!("../../data/human-fleets.csv");
/// The number of the last row and column in the counts, from 0.
const LAST_COUNTED_LINE: f64 = 9.0;
const FITTING_ROUNDS: usize = 40;
/// The chance that a stranger hides as people do. The counts are of classic fleets, and say less about others.
const TRUST_IN_CLASSIC: f64 = 0.42;
const TRUST_ELSEWHERE: f64 = 0.15;
/// The last part of the lean gains little when it is right, and costs most when it is wrong.
const FULL_TRUST: f64 = 0.8;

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

/// How far one opponent is taken to hide as people do.
#[derive(Debug)]
pub(super) struct Likeness {
    leanings: Heat,
    /// For each length, the mean weight of a place.
    means: [f64; MAX_LENGTH as usize + 1],
    /// The log odds that this opponent is like people, and not like dice.
    pub support: f64,
}

impl Likeness {
    pub fn for_a_stranger(rules: &Rules) -> Self {
        let leanings = people_leanings(rules);
        let means = std::array::from_fn(|length| {
            let places = Ship::all_within(rules.water(), length.max(1) as u8);
            let (sum, count) =
                places.fold((0.0, 0.0), |(sum, count), ship| (sum + leanings.product(ship), count + 1.0));
            sum / count
        });
        let is_classic = rules.setup().has_classic_sea() && !rules.no_touching();
        let trust: f64 = if is_classic { TRUST_IN_CLASSIC } else { TRUST_ELSEWHERE };
        Self { leanings, means, support: (trust / (1.0 - trust)).ln() }
    }

    /// How much likelier than dice people are to use the place.
    pub fn people_weight(&self, ship: Ship) -> f64 {
        let mean = self.means[usize::from(ship.length())];
        // An earlier fleet's ship may have no place under these rules.
        if mean > 0.0 { self.leanings.product(ship) / mean } else { 1.0 }
    }

    /// What the game so far adds to the support: the wrecks, and the `odds` of the ships afloat.
    pub fn shown_by(&self, wrecks: &[Ship], odds: &PlaceOdds) -> f64 {
        let afloat = odds.0.iter().map(|group| {
            let weight: f64 =
                group.places.iter().map(|&(ship, chance)| chance * self.people_weight(ship)).sum();
            group.ships as f64 * (weight / group.ships as f64).ln()
        });
        wrecks.iter().map(|&wreck| self.people_weight(wreck).ln()).chain(afloat).sum()
    }

    /// How much likelier than dice this opponent is to use each place, with `more` support.
    pub fn leaning(&self, more: f64) -> impl Fn(Ship) -> f64 {
        let trust = FULL_TRUST / (1.0 + (-self.support - more).exp());
        move |ship| 1.0 - trust + trust * self.people_weight(ship)
    }
}
