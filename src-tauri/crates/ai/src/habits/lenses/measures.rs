//! What several lenses measure.

use sjoslag_rules::{Cell, Ship};

use super::super::distances::centre;
use super::LensContext;

/// A range that is cut into `count` equal bands. A value beyond it falls in the nearest.
pub(super) struct Bands {
    pub from: f64,
    pub to: f64,
    pub count: usize,
}

impl Bands {
    pub fn band(&self, value: f64) -> usize {
        (((value - self.from) / (self.to - self.from) * self.count as f64) as usize).min(self.count - 1)
    }
}

/// The row and the column of the ship's middle, from -1 to 1.
pub(super) fn middle(ship: Ship, context: &LensContext) -> [f64; 2] {
    centre(&[ship], context.past.size)
}

/// A cell's distance to the nearest edge, up or down and sideways.
pub(super) fn inset(cell: Cell, context: &LensContext) -> [usize; 2] {
    [cell.row(), cell.column()].map(|line| line.min(context.past.size - 1 - line).into())
}

/// The [`inset`] of each end of the ship.
pub(super) fn insets_of_ends(ship: Ship, context: &LensContext) -> [[usize; 2]; 2] {
    [ship.start(), ship.end()].map(|cell| inset(cell, context))
}
