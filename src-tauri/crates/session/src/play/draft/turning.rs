//! The "Rotate" button.

use sjoslag_rules::{Rules, Ship, clash};

use super::Draft;
use crate::play::Held;
use crate::refusal::Refusal;

/// A turned ship is moved at most this many cells clear of where it lay.
const REACH: u8 = 2;

impl Draft {
    /// Turns the lifted ship, or else the last one put down, or else the next in the list.
    pub fn rotate(&mut self, rules: &Rules) -> Result<(), Refusal> {
        let before = self.held.or(self.last_put).or(self.in_hand()).ok_or(Refusal::NothingLifted)?;
        let turned = Held { direction: before.direction.turned(), ..before };
        let place = self.places[usize::from(before.piece)];
        if let Some(ship) = place {
            let room = self.room_to_turn(rules, ship, turned).ok_or(Refusal::NoRoomToTurn)?;
            self.move_piece(turned.piece, room);
        }
        if self.held.is_some() || place.is_none() {
            self.held = Some(turned);
        } else {
            self.last_put = Some(turned);
        }
        Ok(())
    }

    /// The turned ship about the cell that it is held by, or else across its old place, or else close by.
    fn room_to_turn(&self, rules: &Rules, ship: Ship, turned: Held) -> Option<Ship> {
        let (at, length) = (usize::from(turned.piece), ship.length());
        let about = |(grip, cell)| Ship::slid_in(cell, grip, length, turned.direction, rules.size());
        let pivots = (0..).zip(ship.cells());
        let held = pivots.clone().nth(turned.grip.into());
        let crossing = ship.cells().flat_map(|cell| (0..length).map(move |grip| (grip, cell)));

        let mut close_by: Vec<Ship> = Ship::all_within(rules.board(), length)
            .filter(|other| other.direction() == turned.direction && gap(ship, *other) <= REACH)
            .collect();
        close_by.sort_by_key(|&other| (gap(ship, other), middles_apart(ship, other)));

        let others = self.layout_without(rules, at);
        let mut tries = held.into_iter().chain(pivots).chain(crossing).map(about).chain(close_by);
        tries.find(|&place| clash(rules, &others, place, super::is_mine(rules, at)).is_none())
    }
}

/// The fewest steps, diagonal ones too, from a cell of one ship to a cell of the other.
fn gap(one: Ship, other: Ship) -> u8 {
    let pairs = one.cells().flat_map(|from| other.cells().map(move |to| (from, to)));
    let steps =
        pairs.map(|(from, to)| from.row().abs_diff(to.row()).max(from.column().abs_diff(to.column())));
    steps.min().unwrap_or_default()
}

/// In half cells, down and across together.
fn middles_apart(one: Ship, other: Ship) -> u8 {
    let [(row, column), (other_row, other_column)] = [one, other]
        .map(|ship| (ship.start().row() + ship.end().row(), ship.start().column() + ship.end().column()));
    row.abs_diff(other_row) + column.abs_diff(other_column)
}
