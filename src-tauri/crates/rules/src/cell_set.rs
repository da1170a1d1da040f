use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use rand::RngExt;

use crate::{Cell, Dice, Direction};

const WORDS: usize = Cell::INDICES / 64;

/// A set of cells, one bit each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    pub const EMPTY: Self = Self([0; WORDS]);

    /// Every cell of a square board.
    pub fn board(size: u8) -> Self {
        (0..size).flat_map(|row| (0..size).map(move |column| Cell::new(row, column))).collect()
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(&self, other: Self) -> bool {
        !(*self & other).is_empty()
    }

    /// The cells, row by row.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Cell> + use<> {
        let (words, mut at) = (self.0, 0);
        let mut word = words[0];
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *words.get(at)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(Cell::from_index(at * 64 + bit))
        })
    }

    #[inline]
    pub fn first(&self) -> Option<Cell> {
        self.iter().next()
    }

    /// The cell that [`CellSet::iter`] gives after skipping `skip`.
    #[inline]
    pub fn nth(&self, mut skip: usize) -> Option<Cell> {
        for (at, mut word) in self.0.into_iter().enumerate() {
            let ones = word.count_ones() as usize;
            if skip < ones {
                (0..skip).for_each(|_| word &= word - 1);
                return Some(Cell::from_index(at * 64 + word.trailing_zeros() as usize));
            }
            skip -= ones;
        }
        None
    }

    /// The cells where a ship of `length` can start and lie wholly inside this set.
    #[inline]
    pub fn starts(self, length: u8, direction: Direction) -> Self {
        if length == 1 && direction == Direction::Down {
            // A ship of 1 has no direction, and must be counted once.
            return Self::EMPTY;
        }
        (1..length).fold(self, |run, _| run & run.back(direction))
    }

    /// The set and all that touches it by a side. May reach past the board.
    #[inline]
    pub fn with_sides(self) -> Self {
        self.widened(Direction::Across) | self.widened(Direction::Down)
    }

    /// The set and all that touches it by a side or a corner. May reach past the board.
    #[inline]
    pub fn with_halo(self) -> Self {
        self.widened(Direction::Across).widened(Direction::Down)
    }

    /// The cells diagonal to a member. May reach past the board.
    pub fn diagonals(self) -> Self {
        let beside = self.back(Direction::Across) | self.forth(Direction::Across);
        beside.back(Direction::Down) | beside.forth(Direction::Down)
    }

    /// Whether [`Cell::mirrored`] leaves the set as it is.
    pub fn is_symmetric(self, size: u8, symmetry: u8) -> bool {
        self.iter().all(|cell| self.contains(cell.mirrored(size, symmetry)))
    }

    /// One of the square's symmetries, or 0 if the one that is drawn would move the set.
    pub fn random_symmetry(self, size: u8, dice: &mut Dice) -> u8 {
        Some(dice.random_range(0..8)).filter(|&symmetry| self.is_symmetric(size, symmetry)).unwrap_or(0)
    }

    #[inline]
    fn widened(self, direction: Direction) -> Self {
        self | self.back(direction) | self.forth(direction)
    }

    #[inline]
    fn back(self, direction: Direction) -> Self {
        let by = direction.step();
        Self::from_words(|at| self.0[at] >> by | self.0.get(at + 1).map_or(0, |next| next << (64 - by)))
    }

    #[inline]
    fn forth(self, direction: Direction) -> Self {
        let by = direction.step();
        Self::from_words(|at| self.0[at] << by | if at == 0 { 0 } else { self.0[at - 1] >> (64 - by) })
    }

    /// `array::from_fn` leaves a call for each word in the innermost loops of the odds.
    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        let mut words = [0; WORDS];
        for (at, slot) in words.iter_mut().enumerate() {
            *slot = word(at);
        }
        Self(words)
    }
}

impl BitOr for CellSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::from_words(|at| self.0[at] | other.0[at])
    }
}

impl BitOrAssign for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_words(|at| self.0[at] & other.0[at])
    }
}

impl Sub for CellSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::from_words(|at| self.0[at] & !other.0[at])
    }
}

impl FromIterator<Cell> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl std::fmt::Debug for CellSet {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
