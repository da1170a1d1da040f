//! A lifted ship could as well lie in any place that is open to it. Each move is shared among all of
//! those, which removes most of the noise.

use sjoslag_rules::{Chart, MAX_LENGTH};

use super::super::grid::Grid;
use super::places::{Places, Starts};
use crate::Heat;

/// By the length of the ship.
pub(super) struct Tally<const WORDS: usize>([Shares; MAX_LENGTH as usize + 1]);

#[derive(Default)]
struct Shares {
    places: usize,
    /// What every place has, besides its own.
    common: f64,
    by_place: Vec<f64>,
}

impl<const WORDS: usize> Tally<WORDS> {
    pub fn new(by_length: &[Places<WORDS>]) -> Self {
        let mut tally = Self(Default::default());
        for places in by_length {
            tally.0[usize::from(places.length)] =
                Shares { places: places.all.len(), common: 0.0, by_place: vec![0.0; Starts::<WORDS>::ROOM] };
        }
        tally
    }

    /// Shares one move among the `open` ones of a ship's `places`.
    #[inline]
    pub fn add(&mut self, places: &Places<WORDS>, open: Starts<WORDS>) {
        let (shares, choices) = (&mut self.0[usize::from(places.length)], open.len());
        let share = 1.0 / choices as f64;
        if 2 * choices > shares.places {
            // It is quicker to give to all and take back from the blocked.
            shares.common += share;
            places.all.without(open).for_each(|place| shares.by_place[place] -= share);
        } else {
            open.for_each(|place| shares.by_place[place] += share);
        }
    }

    /// Each cell's chance, when every ship has made so many `moves`.
    pub fn chances(&self, chart: &Chart, moves: usize) -> Heat {
        let grid = Grid::new(chart.rules());
        let ships = chart.afloat().chunk_by(u8::eq).flat_map(|twins| chart.places(twins[0]));
        Heat::covering(ships.map(|ship| {
            let Shares { common, by_place, .. } = &self.0[usize::from(ship.length())];
            (ship, (common + by_place[Starts::<WORDS>::number(grid, ship)]).max(0.0) / moves as f64)
        }))
    }
}
