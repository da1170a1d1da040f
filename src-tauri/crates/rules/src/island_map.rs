//! The maps of islands that the editor offers. Challenge codes name them, so none may change.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{Cell, CellSet, MAX_SIZE, MIN_SIZE, Setup};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr, specta::Type,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub enum IslandMap {
    Isles,
    Sounds,
    Lagoon,
    Fjord,
}

impl IslandMap {
    /// Its land on a board of `size`: one of three drawings, stretched to fit.
    pub fn islands(self, size: u32) -> Vec<Cell> {
        let size = size.clamp(MIN_SIZE.into(), MAX_SIZE.into());
        let nth = [9, 7].iter().filter(|&&smallest_use| size < smallest_use).count();
        let rows: Vec<&str> =
            self.drawings().lines().filter_map(|line| line.split_whitespace().nth(nth)).collect();
        let stretched = |at: u8| (2 * usize::from(at) + 1) * rows.len() / (2 * size as usize);
        let is_land = |cell: &Cell| rows[stretched(cell.row())].as_bytes()[stretched(cell.column())] == b'#';
        CellSet::board(size as u8).iter().filter(is_land).collect()
    }

    /// No land without a `map`.
    pub fn islands_of(map: Option<Self>, size: u32) -> Vec<Cell> {
        map.map_or_else(Vec::new, |map| map.islands(size))
    }

    /// The map that has exactly the islands of `setup`, if any.
    pub fn matching(setup: &Setup) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|map| map.islands(setup.size) == setup.islands)
    }

    fn drawings(self) -> &'static str {
        match self {
            Self::Isles => {
                "..........  .......  .....
                 .##.....#.  .##....  .#...
                 .##.......  .#...#.  .....
                 ..#.......  .......  ...#.
                 ......##..  .......  ...#.
                 .....###..  .#..##.
                 ..........  .....#.
                 .#........
                 .##....#..
                 .......##."
            }
            Self::Sounds => {
                "..........  .......  .....
                 .####..#..  .###.#.  .##..
                 .......#..  .....#.  .....
                 .......#..  .#...#.  ..##.
                 ..#....#..  .#.....  .....
                 ..#.......  .#.##..
                 ..#.......  .......
                 ..#..####.
                 ..........
                 .........."
            }
            Self::Lagoon => {
                "..........  .......  .....
                 ..........  .##.##.  .#.#.
                 ..###.##..  .#...#.  .....
                 ..#....#..  .......  .###.
                 ..#....#..  .#...#.  .....
                 .......#..  .##.##.
                 ..#.......  .......
                 ..##.###..
                 ..........
                 .........."
            }
            Self::Fjord => {
                ".......###  .....##  ....#
                 .........#  ......#  ##...
                 ##........  ###....  .....
                 #####.....  #......  ...##
                 ##........  ....###  .....
                 ..........  ......#
                 ........##  #......
                 .....#####
                 ........##
                 ##........"
            }
        }
    }
}
