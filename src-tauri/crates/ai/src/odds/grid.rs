//! Ships as boxes that may not overlap.
//!
//! Where ships may not touch, a box is one cell longer and wider than its ship, on a grid that is
//! one cell larger than the board. Touching is then overlapping.

use sjoslag_rules::{Cell, Direction, Rules, Ship};

/// Numbers its cells row by row, or column by column if it `is_turned`.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub side: usize,
    pub margin: usize,
    pub is_turned: bool,
}

impl Grid {
    pub fn new(rules: &Rules) -> Self {
        let margin = usize::from(rules.no_touching());
        Self { side: usize::from(rules.size()) + margin, margin, is_turned: false }
    }

    pub fn cells(self) -> usize {
        self.side * self.side
    }

    /// How far the next cell in a `direction` is.
    #[inline]
    pub fn step(self, direction: Direction) -> usize {
        if (direction == Direction::Across) == self.is_turned { self.side } else { 1 }
    }

    pub fn number(self, cell: Cell) -> usize {
        usize::from(cell.column()) * self.step(Direction::Across)
            + usize::from(cell.row()) * self.step(Direction::Down)
    }

    /// The cells in the box of a ship of `length`.
    pub fn area(self, length: u8) -> usize {
        (usize::from(length) + self.margin) * (1 + self.margin)
    }

    /// The numbers of the cells in a ship's box. Its start has the lowest.
    pub fn box_of(self, ship: Ship) -> impl Iterator<Item = usize> {
        let (along, beside) = (self.step(ship.direction()), self.step(ship.direction().turned()));
        let (start, length) = (self.number(ship.start()), usize::from(ship.length()) + self.margin);
        (0..=self.margin).flat_map(move |lane| (0..length).map(move |at| start + lane * beside + at * along))
    }
}
