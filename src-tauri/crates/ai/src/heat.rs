use std::ops::{Index, IndexMut};

use rand::seq::IteratorRandom;
use sjoslag_rules::{Cell, CellSet, Dice, Ship};

/// A number for each cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Heat([f64; Cell::INDICES]);

impl Heat {
    pub fn filled(value: f64) -> Self {
        Self([value; Cell::INDICES])
    }

    /// For each cell, the sum of the weights of the places that cover it.
    pub fn covering(places: impl IntoIterator<Item = (Ship, f64)>) -> Self {
        let mut heat = Self::filled(0.0);
        places.into_iter().for_each(|(ship, weight)| ship.cells().for_each(|cell| heat[cell] += weight));
        heat
    }

    /// The product of the numbers under a ship.
    pub fn product(&self, ship: Ship) -> f64 {
        ship.cells().map(|cell| self[cell]).product()
    }

    /// The cells of `among` that share the highest number.
    pub fn hottest(&self, among: CellSet) -> CellSet {
        let top = among.iter().map(|cell| self[cell]).fold(0.0, f64::max);
        // Sums of the same terms in another order differ in their last bits.
        among.iter().filter(|&cell| self[cell] >= top * (1.0 - 1e-9)).collect()
    }
}

/// One of `cells`, each as likely.
pub(crate) fn any_of(cells: CellSet, dice: &mut Dice) -> Option<Cell> {
    (0..cells.len()).choose(dice).and_then(|skip| cells.nth(skip))
}

impl Index<Cell> for Heat {
    type Output = f64;
    fn index(&self, cell: Cell) -> &f64 {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Heat {
    fn index_mut(&mut self, cell: Cell) -> &mut f64 {
        &mut self.0[cell.index()]
    }
}
