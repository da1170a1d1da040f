//! The places that a chart leaves open, as bits, so that all of a ship's can be tried at once.

use rand::Rng;
use sjoslag_rules::{Chart, Dice, Direction, Ship};

use super::super::bits::Bits;
use super::super::grid::Grid;

/// A number below `bound`. Its lean, under one in a million, is far less than the noise.
#[inline]
pub(super) fn below(bound: usize, dice: &mut Dice) -> usize {
    ((u64::from(dice.next_u32()) * bound as u64) >> 32) as usize
}

/// Some places of one ship, by their first cells: those across, and those down.
#[derive(Clone, Copy)]
pub(super) struct Starts<const WORDS: usize>([Bits<WORDS>; 2]);

impl<const WORDS: usize> Starts<WORDS> {
    /// Every place's number is below this.
    pub const ROOM: usize = 2 * Bits::<WORDS>::ROOM;
    const NONE: Self = Self([Bits::EMPTY; 2]);

    pub fn number(grid: Grid, ship: Ship) -> usize {
        ship.direction() as usize * Bits::<WORDS>::ROOM + grid.number(ship.start())
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0[0].len() + self.0[1].len()
    }

    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        self.0[0].for_each(&mut visit);
        self.0[1].for_each(|start| visit(Bits::<WORDS>::ROOM + start));
    }

    /// The number of one of the places, each as likely, and how many there are.
    #[inline]
    pub fn draw(self, dice: &mut Dice) -> Option<(usize, usize)> {
        let (across, down) = (self.0[0].len(), self.0[1].len());
        let skip = below(across + down, dice);
        let way = usize::from(skip >= across);
        Some((way * Bits::<WORDS>::ROOM + self.0[way].nth(skip - way * across)?, across + down))
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self([self.0[0] - other.0[0], self.0[1] - other.0[1]])
    }

    #[inline]
    fn among(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

/// The places for the ships of one length.
pub(super) struct Places<const WORDS: usize> {
    pub length: u8,
    pub all: Starts<WORDS>,
    /// By the number of the place.
    pub boxes: Vec<Bits<WORDS>>,
    grid: Grid,
    /// By the number of the cell, and for hits only.
    over_hit: Vec<Starts<WORDS>>,
}

impl<const WORDS: usize> Places<WORDS> {
    pub fn new(chart: &Chart, length: u8) -> Self {
        let grid = Grid::new(chart.rules());
        let (mut all, mut boxes) = (Starts::NONE, vec![Bits::EMPTY; Starts::<WORDS>::ROOM]);
        let mut over_hit = vec![Starts::NONE; if chart.hits().is_empty() { 0 } else { grid.cells() }];
        for ship in chart.places(length) {
            let (way, start) = (ship.direction() as usize, grid.number(ship.start()));
            all.0[way].insert(start);
            boxes[Starts::<WORDS>::number(grid, ship)] = grid.box_of(ship).collect();
            for hit in ship.cells().filter(|&cell| chart.hits().contains(cell)) {
                over_hit[grid.number(hit)].0[way].insert(start);
            }
        }
        Self { length, all, boxes, grid, over_hit }
    }

    /// The places whose boxes miss all that is `taken`, and that cover all of `hits`.
    #[inline]
    pub fn open(&self, taken: Bits<WORDS>, hits: Bits<WORDS>) -> Starts<WORDS> {
        let blocked = |direction: Direction| {
            let (along, beside) = match direction {
                Direction::Across => (1, self.grid.side),
                Direction::Down => (self.grid.side, 1),
            };
            let lane = if self.grid.margin == 0 { taken } else { taken | taken >> beside };
            (1..usize::from(self.length) + self.grid.margin).fold(lane, |run, _| lane | run >> along)
        };
        let mut open = self.all.without(Starts([blocked(Direction::Across), blocked(Direction::Down)]));
        hits.for_each(|hit| open = open.among(self.over_hit[hit]));
        open
    }
}
