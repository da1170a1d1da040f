//! What is known when a ship is looked for: the earlier games, and the ships already found.

use sjoslag_rules::{CellSet, Ship};

use super::distances::{cells_between, centre};
use super::past::Past;
use super::precedents::Precedents;

/// How many [`LensContext::surroundings`] there are.
const RINGS: usize = 6;

pub(super) struct LensContext<'a> {
    pub past: &'a Past,
    pub found: &'a [Ship],
    /// All other ships are found.
    pub is_last: bool,
    /// The found ship that is farthest from any other.
    pub loneliest: Option<Ship>,
    /// The cells of the found ships, then those within a side, a corner, 2, 3 and 4 cells of them.
    pub surroundings: [CellSet; RINGS],
    pub found_centre: [f64; 2],
    /// The cells of the found ships upside down, left for right, and both.
    pub found_images: [CellSet; 3],
    pub precedents: Precedents,
}

impl<'a> LensContext<'a> {
    pub fn new(past: &'a Past, found: &'a [Ship], is_last: bool) -> Self {
        let board = CellSet::board(past.size);
        let mut surroundings = [found.iter().flat_map(|ship| ship.cells()).collect::<CellSet>(); RINGS];
        surroundings[1] = surroundings[0].with_sides() & board;
        surroundings[2] = surroundings[0].with_halo() & board;
        (3..RINGS).for_each(|ring| surroundings[ring] = surroundings[ring - 1].with_halo() & board);
        let found_images = [1, 2, 3]
            .map(|symmetry| surroundings[0].iter().map(|cell| cell.mirrored(past.size, symmetry)).collect());
        let room = |ship: &Ship| {
            found.iter().filter(|&other| other != ship).map(|&other| cells_between(*ship, other)).min()
        };
        let loneliest = found.iter().copied().max_by_key(room);
        Self {
            past,
            found,
            is_last,
            loneliest,
            surroundings,
            found_centre: centre(found, past.size),
            found_images,
            precedents: Precedents::new(past, found),
        }
    }
}
