use serde::Serialize;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{Cell, CellSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub enum Direction {
    #[default]
    Across,
    Down,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub fn turned(self) -> Self {
        if self == Self::Across { Self::Down } else { Self::Across }
    }

    #[inline]
    pub(crate) const fn step(self) -> usize {
        match self {
            Self::Across => 1,
            Self::Down => Cell::STRIDE,
        }
    }
}

/// A ship in a place, written by its two ends: `A1-A5`, or `H8` for a ship of 1.
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr, specta::Type,
)]
#[specta(type = String, inline)]
pub struct Ship {
    start: Cell,
    length: u8,
    direction: Direction,
}

impl Ship {
    /// Every [`Ship::slot`] is below this.
    pub const SLOTS: usize = Cell::INDICES * 2;

    /// The ship that runs right or down from `start`. It must fit the largest board.
    #[inline]
    pub fn new(start: Cell, length: u8, direction: Direction) -> Self {
        Self { start, length, direction: if length == 1 { Direction::Across } else { direction } }
    }

    /// The ship between two ends in either order, if they share a row or a column.
    pub fn between(one: Cell, other: Cell) -> Option<Self> {
        let (start, end) = (one.min(other), one.max(other));
        if start.row() == end.row() {
            Some(Self::new(start, end.column() - start.column() + 1, Direction::Across))
        } else if start.column() == end.column() {
            Some(Self::new(start, end.row() - start.row() + 1, Direction::Down))
        } else {
            None
        }
    }

    /// The ship whose cell number `grip` lies on `cell`, slid in if it would stick out of the board.
    pub fn slid_in(cell: Cell, grip: u8, length: u8, direction: Direction, size: u8) -> Self {
        let slide = |along: u8| along.saturating_sub(grip).min(size - length);
        let start = match direction {
            Direction::Across => Cell::new(cell.row(), slide(cell.column())),
            Direction::Down => Cell::new(slide(cell.row()), cell.column()),
        };
        Self::new(start, length, direction)
    }

    /// Every ship of `length` that lies wholly inside `water`.
    #[inline]
    pub fn all_within(water: CellSet, length: u8) -> impl Iterator<Item = Self> {
        Direction::BOTH.into_iter().flat_map(move |direction| {
            water.starts(length, direction).iter().map(move |start| Self { start, length, direction })
        })
    }

    /// The top or left end.
    #[inline]
    pub fn start(self) -> Cell {
        self.start
    }

    #[inline]
    pub fn end(self) -> Cell {
        self.cell(self.length - 1)
    }

    #[inline]
    pub fn length(self) -> u8 {
        self.length
    }

    #[inline]
    pub fn direction(self) -> Direction {
        self.direction
    }

    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.length).map(move |along| self.cell(along))
    }

    #[inline]
    pub fn covers(self, cell: Cell) -> bool {
        self.cells().any(|part| part == cell)
    }

    #[inline]
    pub fn body(self) -> CellSet {
        self.cells().collect()
    }

    /// The cells that this ship denies to every other ship.
    #[inline]
    pub fn claim(self, no_touching: bool) -> CellSet {
        if no_touching { self.body().with_halo() } else { self.body() }
    }

    /// A key for tables of [`Ship::SLOTS`] entries that tells apart the places of one length.
    #[inline]
    pub fn slot(self) -> usize {
        self.start.index() * 2 + self.direction as usize
    }

    pub fn fits(self, size: u8) -> bool {
        self.end().row() < size && self.end().column() < size
    }

    /// The ship under one of the square's eight symmetries; see [`Cell::mirrored`].
    pub fn mirrored(self, size: u8, symmetry: u8) -> Self {
        let start = self.start.mirrored(size, symmetry).min(self.end().mirrored(size, symmetry));
        let direction = if symmetry & 4 == 0 { self.direction } else { self.direction.turned() };
        Self::new(start, self.length, direction)
    }

    #[inline]
    fn cell(self, along: u8) -> Cell {
        Cell::from_index(self.start.index() + usize::from(along) * self.direction.step())
    }
}
