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
    /// How many places are open.
    pub choices: u16,
}

impl<const APART: bool> Loose<APART> {
    /// Adds to each face the `weights` of the places that cover it.
    fn spread(&self, weights: &Places, faces: &mut Faces) {
        for way in 0..2 {
            let (along, beside) = (STEPS[way], STEPS[1 - way]);
            let (edges, cells) = weights[way].sums_behind(self.length + usize::from(APART), along);
            if APART {
                faces.cells = faces.cells + cells.sums_behind(2, beside).1;
                faces.edges[way] = faces.edges[way] + edges.sums_behind(2, beside).1;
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
        from_fn(|way| ship.open[way] * Lanes::splat(other.choices) - clashes[way])
    })
}

/// One ship's part in a count of three.
struct Third<'a, const APART: bool> {
    ship: &'a Loose<APART>,
    cover: Faces,
}

impl<'a, const APART: bool> Third<'a, APART> {
    #[inline(always)]
    fn new(ship: &'a Loose<APART>) -> Self {
        Self { ship, cover: ship.cover() }
    }

    /// For each of its places, how many places of `other` it clashes with.
    #[inline(always)]
    fn clashes(&self, other: &Self) -> Places {
        self.ship.gather(&other.cover)
    }

    /// For each of its places, the layouts that use it. It has the clashes `with` each of the `others`,
    /// and they have theirs `between` them.
    fn uses(&self, others @ [b, c]: [&Self; 2], with: [&Places; 2], between: [&Places; 2]) -> Places {
        // The pairs of the others that clash with each other and also, one or both, with this ship.
        let all_three = |of_b: &Lanes, of_c: &Lanes| Lanes::ZERO - *of_b * *of_c;
        let mut faces = Faces {
            cells: all_three(&b.cover.cells, &c.cover.cells),
            edges: [0, 1].map(|way| all_three(&b.cover.edges[way], &c.cover.edges[way])),
            corners: if APART { all_three(&b.cover.corners, &c.cover.corners) } else { Lanes::ZERO },
        };
        if b.ship.length == c.ship.length {
            b.ship.spread(&from_fn(|way| between[0][way] + between[1][way]), &mut faces);
        } else {
            b.ship.spread(between[0], &mut faces);
            c.ship.spread(between[1], &mut faces);
        }
        let mut uses = self.ship.gather(&faces);

        let clashing_pairs = Lanes::splat((between[0][0] + between[0][1]).total() as u16);
        for (way, taken_twice) in uses.iter_mut().enumerate() {
            let clear = |other: usize| Lanes::splat(others[other].ship.choices) - with[other][way];
            *taken_twice = (clear(0) * clear(1) - clashing_pairs) * self.ship.open[way] + *taken_twice;
        }
        uses
    }
}

/// For each place of each of three ships in the same water, the layouts that use it.
pub(super) fn triple<const APART: bool>([a, b, c]: &[Loose<APART>; 3]) -> [Places; 3] {
    let (a, c) = (&Third::new(a), &Third::new(c));
    let (ac, ca) = (&a.clashes(c), &c.clashes(a));
    // Twins, such as the classic fleet's ships of 3, have the same counts.
    if b.length == a.ship.length {
        let aa = &a.clashes(a);
        let twin = a.uses([a, c], [aa, ac], [ac, ca]);
        return [twin, twin, c.uses([a, a], [ca, ca], [aa, aa])];
    }
    let b = &Third::new(b);
    let (ab, ba, bc, cb) = (&a.clashes(b), &b.clashes(a), &b.clashes(c), &c.clashes(b));
    [
        a.uses([b, c], [ab, ac], [bc, cb]),
        b.uses([a, c], [ba, bc], [ac, ca]),
        c.uses([a, b], [ca, cb], [ab, ba]),
    ]
}
