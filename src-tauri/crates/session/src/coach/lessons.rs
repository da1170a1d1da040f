//! What Admiral has learned of one player, ready to be drawn.

use serde::Serialize;
use sjoslag_ai::{Habit, Learned, Memory};
use sjoslag_rules::Cell;
use specta::Type;

use super::by_rows;

/// From the remembered games on the board that was played last.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Lessons {
    pub size: u8,
    pub islands: Vec<Cell>,
    pub games: u32,
    /// At most two, the surest first. None is told unless the evidence bears it out.
    pub habits: Vec<Habit>,
    /// For each cell, row by row, the chance of a ship in the next game, in thousandths.
    pub expected: Option<Vec<u16>>,
}

impl Lessons {
    pub(crate) fn new(memory: &Memory) -> Option<Self> {
        let Learned { size, islands, games, habits, expected } = Learned::from_memory(memory)?;
        Some(Self { size, islands, games, habits, expected: expected.map(|chances| by_rows(size, &chances)) })
    }
}
