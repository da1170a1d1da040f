//! Sets of cells that meet every place of a ship.

use sjoslag_rules::{Cell, CellSet, Ship};

/// The diagonal patterns that no ship of `length` can slip through. For 2 they are the checkerboards.
pub(super) fn lattices(board: CellSet, length: u8) -> Vec<CellSet> {
    let slopes = if length == 2 { vec![1] } else { vec![1, length - 1] };
    let lattice = |slope: u8, offset: u8| {
        board.iter().filter(|cell| (cell.row() + slope * cell.column()) % length == offset).collect()
    };
    slopes.into_iter().flat_map(|slope| (0..length).map(move |offset| lattice(slope, offset))).collect()
}

/// Two smallest sets that meet all `places` of a ship of 2, each as much of one colour as can be.
///
/// A place joins a dark cell to a light one, so a largest matching gives them (Kőnig's theorem).
pub(super) fn smallest_for_pairs(places: impl Iterator<Item = Ship>) -> [CellSet; 2] {
    let mut graph = Graph { neighbours: vec![Vec::new(); Cell::INDICES], partner: vec![None; Cell::INDICES] };
    let mut by_colour = [CellSet::EMPTY; 2];
    for ship in places {
        for (one, other) in [(ship.start(), ship.end()), (ship.end(), ship.start())] {
            graph.neighbours[one.index()].push(other);
            by_colour[usize::from(one.colour())].insert(one);
        }
    }
    for cell in by_colour[0].iter() {
        graph.find_partner(cell, &mut CellSet::default());
    }
    by_colour.map(|cells| {
        // All that the unmatched cells reach by alternating paths changes colour.
        let mut reached = CellSet::EMPTY;
        let unmatched: CellSet = cells.iter().filter(|cell| graph.partner[cell.index()].is_none()).collect();
        for cell in unmatched.iter() {
            graph.find_partner(cell, &mut reached);
        }
        let relieved = reached.iter().filter_map(|cell| graph.partner[cell.index()]).collect();
        (cells - unmatched - relieved) | reached
    })
}

struct Graph {
    neighbours: Vec<Vec<Cell>>,
    partner: Vec<Option<Cell>>,
}

impl Graph {
    fn find_partner(&mut self, cell: Cell, tried: &mut CellSet) -> bool {
        for at in 0..self.neighbours[cell.index()].len() {
            let other = self.neighbours[cell.index()][at];
            if tried.contains(other) {
                continue;
            }
            tried.insert(other);
            if self.partner[other.index()].is_none_or(|rival| self.find_partner(rival, tried)) {
                self.partner[other.index()] = Some(cell);
                self.partner[cell.index()] = Some(other);
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_patch_of_water_gets_its_own_best_colour() {
        let places = ["A1-B1", "B1-C1", "B3-C3", "C3-D3"].map(|ship| ship.parse().unwrap());
        for cover in smallest_for_pairs(places.into_iter()) {
            assert_eq!(format!("{cover:?}"), "{B1, C3}");
        }
    }

    #[test]
    fn no_ship_slips_through_a_lattice() {
        let board = CellSet::board(20);
        for length in 2..=8 {
            for lattice in lattices(board, length) {
                assert_eq!(Ship::all_within(board - lattice, length).count(), 0);
            }
        }
    }
}
