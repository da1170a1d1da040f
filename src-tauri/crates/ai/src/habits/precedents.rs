//! Where the rest of the fleet lay, in earlier fleets that had the ships found so far.

use sjoslag_rules::{Cell, MAX_LENGTH, Ship};

use super::past::Past;

/// Whether a ship lay in a place in an earlier fleet that also had all the found ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precedent {
    Never,
    Shifted,
    Mirrored,
    Once,
    Repeatedly,
}

impl Precedent {
    pub const COUNT: usize = Self::Repeatedly as usize + 1;
}

/// By ship length, then by place.
pub(super) struct Precedents(Vec<[Precedent; Ship::SLOTS]>);

impl Precedents {
    pub fn new(past: &Past, found: &[Ship]) -> Self {
        let mut precedents = Self(vec![[Precedent::Never; Ship::SLOTS]; usize::from(MAX_LENGTH) + 1]);
        for images in &past.fleets {
            for (symmetry, fleet) in images.iter().enumerate() {
                precedents.note(
                    fleet,
                    found,
                    if symmetry == 0 { Precedent::Once } else { Precedent::Mirrored },
                );
            }
            let Some(&first) = found.first() else { continue };
            let is_twin =
                |ship: &&Ship| (ship.length(), ship.direction()) == (first.length(), first.direction());
            for twin in images[0].iter().filter(is_twin) {
                let moved = images[0]
                    .iter()
                    .filter_map(|&ship| shifted(ship, twin.start(), first.start(), past.size));
                precedents.note(&moved.collect::<Vec<_>>(), found, Precedent::Shifted);
            }
        }
        precedents
    }

    pub fn at(&self, ship: Ship) -> Precedent {
        self.0[usize::from(ship.length())][ship.slot()]
    }

    fn note(&mut self, fleet: &[Ship], found: &[Ship], precedent: Precedent) {
        if found.iter().all(|ship| fleet.contains(ship)) {
            for ship in fleet {
                let known = &mut self.0[usize::from(ship.length())][ship.slot()];
                let is_again = precedent == Precedent::Once && *known >= Precedent::Once;
                *known = if is_again { Precedent::Repeatedly } else { precedent.max(*known) };
            }
        }
    }
}

/// The ship moved as far as `to` is from `from`, unless that takes it off the board.
fn shifted(ship: Ship, from: Cell, to: Cell, size: u8) -> Option<Ship> {
    let moved = |cell: Cell| {
        let [row, column] = [Cell::row, Cell::column]
            .map(|axis| (axis(cell) + axis(to)).checked_sub(axis(from)).filter(|&line| line < size));
        Some(Cell::new(row?, column?))
    };
    Ship::between(moved(ship.start())?, moved(ship.end())?)
}
