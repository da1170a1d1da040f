//! A bounded search for one layout of a fleet, however crowded.
//!
//! Ships that may not touch are packed as blocks one cell longer and wider, on a board one cell
//! larger; then touching is overlapping:
//!
//! ```text
//! ■ ■ ■ · ■ ·
//! · · · · ■ ·
//! ■ ·     · ·
//! · ·
//! ```
//!
//! The search fills the first empty cell with a block's corner, or gives the cell up while there
//! is room to spare.

use std::collections::HashSet;

use rand::RngExt;

use crate::{Cell, CellSet, Dice, Direction, MAX_LENGTH, MAX_SIZE, RulesError, Ship};

/// Many short searches beat one long one, which can be trapped by an early choice.
const RESTARTS: u32 = 200;
const STEPS_PER_RESTART: u32 = 1_500;
/// For the one search that goes through every layout in order.
const THOROUGH_STEPS: u32 = 40_000;

/// One bit for each taken cell.
type Rows = [u32; MAX_SIZE as usize + 1];
/// How many ships of each length are still to be placed.
type Waiting = [u8; MAX_LENGTH as usize + 1];

#[derive(Clone)]
pub(crate) struct Packer {
    side: usize,
    margin: usize,
    /// A block's margin may lie on land, so land does not count as taken.
    land: CellSet,
    rows: Rows,
    waiting: Waiting,
    spare_cells: usize,
    placed: Vec<Ship>,
    steps_left: u32,
    /// Only the thorough search keeps the positions that it has tried.
    tried: Option<HashSet<(Rows, Waiting)>>,
}

impl Packer {
    /// Ready to add ships of `lengths` to `fixed`; `None` if their area alone rules it out.
    pub fn new(size: u8, land: CellSet, no_touching: bool, fixed: &[Ship], lengths: &[u8]) -> Option<Self> {
        let margin = usize::from(no_touching);
        let side = usize::from(size) + margin;
        let all_lengths = fixed.iter().map(|ship| ship.length()).chain(lengths.iter().copied());
        let area: usize = all_lengths.map(|length| (usize::from(length) + margin) * (1 + margin)).sum();
        let mut packer = Self {
            side,
            margin,
            land,
            rows: Default::default(),
            waiting: Default::default(),
            spare_cells: (side * side).checked_sub(area)?,
            placed: Vec::new(),
            steps_left: 0,
            tried: None,
        };
        fixed.iter().for_each(|&ship| packer.toggle(ship));
        lengths.iter().for_each(|&length| packer.waiting[usize::from(length)] += 1);
        Some(packer)
    }

    /// The added ships, longest first.
    pub fn solve(&self, dice: &mut Dice) -> Option<Vec<Ship>> {
        (0..RESTARTS).find_map(|restart| {
            Self { steps_left: STEPS_PER_RESTART, ..self.clone() }.attempt(restart % 4, dice).ok()
        })
    }

    /// As [`Packer::solve`], with more work. It tells a fleet that cannot fit from one that it gave up on.
    pub fn settle(self, dice: &mut Dice) -> Result<Vec<Ship>, RulesError> {
        let thorough = Self { steps_left: THOROUGH_STEPS, tried: Some(HashSet::new()), ..self.clone() };
        self.solve(dice).map_or_else(|| thorough.attempt(0, dice), Ok)
    }

    fn attempt(mut self, randomness: u32, dice: &mut Dice) -> Result<Vec<Ship>, RulesError> {
        if !self.fill(0, randomness, dice) {
            return Err(if self.steps_left > 0 { RulesError::NoLayout } else { RulesError::SearchGaveUp });
        }
        self.placed.sort_by_key(|ship| std::cmp::Reverse(ship.length()));
        Ok(self.placed)
    }

    /// `randomness`, from 0 to 3, is how often the longest ship, lying across, is not tried first.
    fn fill(&mut self, from_row: usize, randomness: u32, dice: &mut Dice) -> bool {
        if self.waiting.iter().all(|&count| count == 0) {
            return true;
        }
        let Some(row) =
            (from_row..self.side).find(|&row| (self.rows[row].trailing_ones() as usize) < self.side)
        else {
            return false;
        };
        if self.steps_left == 0 || self.is_dead_end(row) {
            return false;
        }
        self.steps_left -= 1;
        let column = self.rows[row].trailing_ones() as usize;

        let choices = 2 * MAX_LENGTH;
        let first =
            if dice.random_ratio(randomness * randomness, 9) { dice.random_range(0..choices) } else { 0 };
        for choice in (0..choices).map(|offset| (first + offset) % choices) {
            let (length, direction) = (MAX_LENGTH - choice / 2, Direction::BOTH[usize::from(choice % 2)]);
            let is_twin = length == 1 && direction == Direction::Down;
            if self.waiting[usize::from(length)] == 0
                || is_twin
                || !self.has_room(row, column, length, direction)
            {
                continue;
            }
            let ship = Ship::new(Cell::new(row as u8, column as u8), length, direction);
            if ship.cells().any(|cell| self.land.contains(cell)) {
                continue;
            }
            self.toggle(ship);
            self.waiting[usize::from(length)] -= 1;
            if self.fill(row, randomness, dice) {
                self.placed.push(ship);
                return true;
            }
            self.waiting[usize::from(length)] += 1;
            self.toggle(ship);
        }

        if self.spare_cells == 0 {
            return false;
        }
        self.spare_cells -= 1;
        self.rows[row] ^= 1 << column;
        let solved = self.fill(row, randomness, dice);
        self.rows[row] ^= 1 << column;
        self.spare_cells += 1;
        solved
    }

    /// For the thorough search: the position has been tried, or has more useless cells than can be spared.
    fn is_dead_end(&mut self, from_row: usize) -> bool {
        let is_hopeless = self.tried.is_some() && self.useless_cells(from_row) > self.spare_cells;
        is_hopeless || self.tried.as_mut().is_some_and(|tried| !tried.insert((self.rows, self.waiting)))
    }

    /// The empty cells that not even the shortest waiting ship could cover.
    fn useless_cells(&self, from_row: usize) -> usize {
        let shortest = (1..=MAX_LENGTH).find(|&length| self.waiting[usize::from(length)] > 0).unwrap_or(1);
        let empty = self.rows.map(|taken| !taken & ((1 << self.side) - 1));
        let mut useless = empty;
        for (height, width) in Direction::BOTH.map(|direction| self.block(shortest, direction)) {
            for top in from_row..(self.side + 1).saturating_sub(height) {
                let band = empty[top..top + height].iter().fold(u32::MAX, |band, row| band & row);
                let corners = (1..width).fold(band, |corners, step| corners & band >> step);
                let covered = (1..width).fold(corners, |covered, step| covered | corners << step);
                useless[top..top + height].iter_mut().for_each(|row| *row &= !covered);
            }
        }
        useless[from_row..self.side].iter().map(|row| row.count_ones() as usize).sum()
    }

    fn block(&self, length: u8, direction: Direction) -> (usize, usize) {
        let (long, short) = (usize::from(length) + self.margin, 1 + self.margin);
        if direction == Direction::Across { (short, long) } else { (long, short) }
    }

    fn has_room(&self, row: usize, column: usize, length: u8, direction: Direction) -> bool {
        let (height, width) = self.block(length, direction);
        let bits = ((1 << width) - 1) << column;
        row + height <= self.side
            && column + width <= self.side
            && self.rows[row..row + height].iter().all(|taken| taken & bits == 0)
    }

    fn toggle(&mut self, ship: Ship) {
        let (height, width) = self.block(ship.length(), ship.direction());
        let row = usize::from(ship.start().row());
        self.rows[row..row + height]
            .iter_mut()
            .for_each(|taken| *taken ^= ((1 << width) - 1) << ship.start().column());
    }
}
