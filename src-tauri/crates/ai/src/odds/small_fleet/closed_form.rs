//! Counts the layouts of two or three ships without listing them.
//!
//! A ship is a box of cells (one cell longer and wider where ships may not touch), and two ships
//! clash when their boxes overlap. Two facts turn inclusion and exclusion into sums over the board:
//!
//! - Boxes that overlap in pairs have a common part, and it is a box (Helly).
//! - In any box, cells − inner edges + inner corners = 1 (Euler).
//!
//! So the number of ways in which ships all clash is the signed sum, over these *faces*, of the
//! product of how many places of each ship cover the face.

use std::array::from_fn;

use super::lanes::{Lanes, STEPS};

/// A number for each place of one ship, by its direction and its first cell.
pub(super) type Places = [Lanes; 2];

/// A number for each face. An edge or a corner is kept in the lane of the cell above and left of it.
struct Faces {
    cells: Lanes,
    /// Between neighbours across, and between neighbours down.
    edges: [Lanes; 2],
    corners: Lanes,
}

/// One ship to be placed, with a 1 for each place that is open to it.
pub(super) struct Loose<const APART: bool> {
    pub length: usize,
    pub open: Places,
}

impl<const APART: bool> Loose<APART> {
    fn choices(&self) -> u16 {
        (self.open[0] + self.open[1]).total() as u16
    }

    /// Adds to each face the `weights` of the places that cover it.
    fn spread(&self, weights: &Places, faces: &mut Faces) {
        for way in 0..2 {
            let (along, beside) = (STEPS[way], STEPS[1 - way]);
            let cells = weights[way].sum_behind(self.length + usize::from(APART), along);
            let edges = weights[way].sum_behind(self.length + usize::from(APART) - 1, along);
            if APART {
                faces.cells = faces.cells + cells.sum_behind(2, beside);
                faces.edges[way] = faces.edges[way] + edges.sum_behind(2, beside);
                faces.edges[1 - way] = faces.edges[1 - way] + cells;
                faces.corners = faces.corners + edges;
            } else {
                faces.cells = faces.cells + cells;
                faces.edges[way] = faces.edges[way] + edges;
            }
        }
    }

    fn cover(&self) -> Faces {
        let mut faces = Faces { cells: Lanes::ZERO, edges: [Lanes::ZERO; 2], corners: Lanes::ZERO };
        self.spread(&self.open, &mut faces);
        faces
    }

    /// For each open place, the signed sum of the faces that it covers.
    fn gather(&self, faces: &Faces) -> Places {
        from_fn(|way| {
            let (along, beside) = (STEPS[way], STEPS[1 - way]);
            let sum = if APART {
                let cells = faces.cells.sum_ahead(2, beside) - faces.edges[1 - way];
                let edges = faces.edges[way].sum_ahead(2, beside) - faces.corners;
                cells.sum_ahead(self.length + 1, along) - edges.sum_ahead(self.length, along)
            } else {
                faces.cells.sum_ahead(self.length, along) - faces.edges[way].sum_ahead(self.length - 1, along)
            };
            sum * self.open[way]
        })
    }
}

/// For each place of each of two ships, the layouts that use it.
pub(super) fn pair<const APART: bool>(ships: &[Loose<APART>; 2]) -> [Places; 2] {
    from_fn(|a| {
        let (ship, other) = (&ships[a], &ships[1 - a]);
        let clashes = ship.gather(&other.cover());
        from_fn(|way| ship.open[way] * Lanes::splat(other.choices()) - clashes[way])
    })
}

/// For each place of each of three ships in the same water, the layouts that use it.
pub(super) fn triple<const APART: bool>(ships: &[Loose<APART>; 3]) -> [Places; 3] {
    let others = |a: usize| [(a + 1) % 3, (a + 2) % 3];
    let choices = ships.each_ref().map(|ship| Lanes::splat(ship.choices()));
    let covers = ships.each_ref().map(Loose::cover);
    // For each place of a ship, how many places of the next ship, and of the one after, it clashes with.
    let clashes: [[Places; 2]; 3] = from_fn(|a| others(a).map(|other| ships[a].gather(&covers[other])));

    let uses = |a: usize| -> Places {
        let [b, c] = others(a);
        // The pairs of b and c that clash with each other and also, one or both, with a.
        let all_three = |of_b: Lanes, of_c: Lanes| Lanes::ZERO - of_b * of_c;
        let mut faces = Faces {
            cells: all_three(covers[b].cells, covers[c].cells),
            edges: from_fn(|way| all_three(covers[b].edges[way], covers[c].edges[way])),
            corners: all_three(covers[b].corners, covers[c].corners),
        };
        ships[b].spread(&clashes[b][0], &mut faces);
        ships[c].spread(&clashes[c][1], &mut faces);
        let taken_twice = ships[a].gather(&faces);

        let clashing_pairs = Lanes::splat((clashes[b][0][0] + clashes[b][0][1]).total() as u16);
        from_fn(|way| {
            let clear_of_a = (choices[b] - clashes[a][0][way]) * (choices[c] - clashes[a][1][way]);
            (clear_of_a - clashing_pairs) * ships[a].open[way] + taken_twice[way]
        })
    };
    // Twins, such as the classic fleet's ships of 3, have the same counts.
    let first = uses(0);
    [first, if ships[1].length == ships[0].length { first } else { uses(1) }, uses(2)]
}
