use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::MAX_SIZE;

/// One square of a board, written `E7`. Cells sort row by row.
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr, specta::Type,
)]
#[specta(type = String, inline)]
pub struct Cell(u16);

impl Cell {
    /// One more than the widest board, so that shifting a [`crate::CellSet`] never wraps a row.
    pub(crate) const STRIDE: usize = MAX_SIZE as usize + 1;
    /// Every [`Cell::index`] is below this.
    pub const INDICES: usize = 448;

    /// The cell at `row` and `column`, both counted from 0 and below [`MAX_SIZE`].
    #[inline]
    pub const fn new(row: u8, column: u8) -> Self {
        Self(row as u16 * Self::STRIDE as u16 + column as u16)
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    /// A key for tables of [`Cell::INDICES`] entries, the same on every board.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn row(self) -> u8 {
        (self.index() / Self::STRIDE) as u8
    }

    #[inline]
    pub const fn column(self) -> u8 {
        (self.index() % Self::STRIDE) as u8
    }

    /// Which colour the cell has on a checkerboard: 0 or 1.
    pub const fn colour(self) -> u8 {
        (self.row() + self.column()) % 2
    }

    /// The cell under one of the square's eight symmetries; 0 leaves it in place.
    pub fn mirrored(self, size: u8, symmetry: u8) -> Self {
        let flip = |value: u8, bit: u8| if symmetry & bit == 0 { value } else { size - 1 - value };
        let (row, column) = (flip(self.row(), 1), flip(self.column(), 2));
        if symmetry & 4 == 0 { Self::new(row, column) } else { Self::new(column, row) }
    }
}
