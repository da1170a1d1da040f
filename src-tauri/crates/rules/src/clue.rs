use serde::Serialize;

use crate::{Cell, CellSet};

/// A part of the board whose ship cells are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, specta::Type)]
#[serde(tag = "kind", content = "at", rename_all = "camelCase")]
pub enum Area {
    Row(u8),
    Column(u8),
    /// The 3 × 3 cells round this one.
    Square(Cell),
}

impl Area {
    /// Every row, and then every column.
    pub fn lines(size: u8) -> impl Iterator<Item = Self> {
        (0..size).map(Self::Row).chain((0..size).map(Self::Column))
    }

    /// The square round `cell`, slid in if it would stick out of the board.
    pub fn square_at(cell: Cell, size: u8) -> Self {
        Self::Square(Cell::new(cell.row().clamp(1, size - 2), cell.column().clamp(1, size - 2)))
    }

    pub fn cells(self, size: u8) -> CellSet {
        match self {
            Self::Row(row) => (0..size).map(|column| Cell::new(row, column)).collect(),
            Self::Column(column) => (0..size).map(|row| Cell::new(row, column)).collect(),
            Self::Square(centre) => CellSet::from_iter([centre]).with_halo(),
        }
    }
}

/// How many ship cells an area has, hit or not. The sonar tells it of a square, and the counts of each line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub area: Area,
    pub cells: CellSet,
    pub ship_cells: usize,
}

impl Clue {
    pub fn new(area: Area, size: u8, hulls: CellSet) -> Self {
        let cells = area.cells(size);
        Self { area, cells, ship_cells: (cells & hulls).len() }
    }

    /// How many ship cells it has besides those that are `found`.
    pub fn missing(&self, found: CellSet) -> usize {
        self.ship_cells.saturating_sub((self.cells & found).len())
    }

    /// Whether there can be a ship on all these `cells`.
    pub fn allows(&self, cells: CellSet) -> bool {
        (self.cells & cells).len() <= self.ship_cells
    }
}
