//! A fleet that is being placed.

mod random;
mod turning;

use std::collections::VecDeque;

use sjoslag_rules::{Cell, Clash, Direction, Layout, Rules, Ship, ShipClass, clash};

use super::{Held, Piece, Spot};
use crate::refusal::Refusal;

/// How many changes "Undo" can take back.
const UNDO_STEPS: usize = 200;

/// The pieces are the ships, longest first, and then the mines. A lifted piece keeps its place
/// until it gets a new one, so no move can lose it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    places: Vec<Option<Ship>>,
    held: Option<Held>,
    /// What "Rotate" turns when nothing is lifted.
    last_put: Option<Held>,
    /// The places before each change, oldest first. They are not stored.
    earlier: VecDeque<Vec<Option<Ship>>>,
}

impl Draft {
    pub fn new(rules: &Rules) -> Self {
        let places = vec![None; rules.lengths().len() + rules.mines()];
        Self { places, held: None, last_put: None, earlier: VecDeque::new() }
    }

    /// Nothing unless the `places` belong to these rules.
    pub fn restore(places: Vec<Option<Ship>>, rules: &Rules) -> Option<Self> {
        Some(Self { places, ..Self::new(rules) }).filter(|draft| draft.suits(rules))
    }

    /// The ships of `layout`, and as many of its mines as the rules have. Nothing unless they may lie there.
    pub fn copy_of(layout: &Layout, rules: &Rules) -> Option<Self> {
        let mut places = places_of(layout);
        places.resize(layout.ships.len() + rules.mines(), None);
        Self::restore(places, rules)
    }

    pub fn places(&self) -> &[Option<Ship>] {
        &self.places
    }

    fn suits(&self, rules: &Rules) -> bool {
        self.places.len() == Self::new(rules).places.len()
            && self
                .pieces(rules)
                .iter()
                .all(|piece| piece.place.is_none_or(|ship| ship.length() == piece.length))
            && self.layout(rules).check_places(rules).is_ok()
    }

    pub fn pieces(&self, rules: &Rules) -> Vec<Piece> {
        let classes = ShipClass::of_fleet(rules.lengths());
        let piece =
            |(at, &place)| Piece { length: length(rules, at), class: classes.get(at).copied(), place };
        self.places.iter().enumerate().map(piece).collect()
    }

    pub fn held(&self) -> Option<Held> {
        self.held
    }

    pub fn is_complete(&self) -> bool {
        self.places.iter().all(Option::is_some)
    }

    pub fn layout(&self, rules: &Rules) -> Layout {
        self.layout_without(rules, usize::MAX)
    }

    /// For each cell, row by row, where a tap on it would put the piece in hand.
    pub fn spots(&self, rules: &Rules) -> Vec<Spot> {
        let Some(held) = self.in_hand() else { return Vec::new() };
        let others = self.layout_without(rules, held.piece.into());
        rules.board().iter().map(|cell| spot(rules, &others, held, cell)).collect()
    }

    pub fn lift(&mut self, rules: &Rules, piece: u8, grip: u8) -> Result<(), Refusal> {
        let place = self.places.get(usize::from(piece)).ok_or(Refusal::NotNow)?;
        let turned = self.held.filter(|held| held.piece == piece).map(|held| held.direction);
        let direction = place.map(Ship::direction).or(turned).unwrap_or_default();
        self.held = Some(Held { piece, grip: grip.min(length(rules, piece.into()) - 1), direction });
        Ok(())
    }

    pub fn clear(&mut self) {
        self.replace_all(vec![None; self.places.len()]);
    }

    /// Takes the places of `other`, as one change.
    pub fn take_over(&mut self, other: Self) {
        self.replace_all(other.places);
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.places = self.earlier.pop_back().ok_or(Refusal::NotNow)?;
        (self.held, self.last_put) = (None, None);
        Ok(())
    }

    pub fn release(&mut self) {
        self.last_put = self.held.take().filter(|held| self.places[usize::from(held.piece)].is_some());
    }

    pub fn put(&mut self, rules: &Rules, cell: Cell) -> Result<(), Refusal> {
        let held = self.in_hand().ok_or(Refusal::NothingLifted)?;
        if !rules.board().contains(cell) {
            return Err(Refusal::Misplaced(Clash::OffBoard));
        }
        let Spot { ship, clash } = spot(rules, &self.layout_without(rules, held.piece.into()), held, cell);
        if let Some(cause) = clash {
            return Err(Refusal::Misplaced(cause));
        }
        self.move_piece(held.piece, ship);
        (self.held, self.last_put) = (None, Some(held));
        Ok(())
    }

    /// The lifted piece, or else the next one in the list.
    pub fn in_hand(&self) -> Option<Held> {
        let next = self.places.iter().position(Option::is_none);
        self.held.or(next.map(|piece| Held { piece: piece as u8, grip: 0, direction: Direction::Across }))
    }

    fn move_piece(&mut self, piece: u8, to: Ship) {
        let mut places = self.places.clone();
        places[usize::from(piece)] = Some(to);
        self.change(places);
    }

    fn replace_all(&mut self, places: Vec<Option<Ship>>) {
        self.change(places);
        (self.held, self.last_put) = (None, None);
    }

    /// Every change of places goes through here, so that it can be undone.
    fn change(&mut self, places: Vec<Option<Ship>>) {
        if places != self.places {
            self.earlier.push_back(std::mem::replace(&mut self.places, places));
            self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_STEPS));
        }
    }

    fn layout_without(&self, rules: &Rules, left_out: usize) -> Layout {
        let mut layout = Layout::default();
        for (at, place) in self.places.iter().enumerate().filter(|&(at, _)| at != left_out) {
            if is_mine(rules, at) {
                layout.mines.extend(place.map(Ship::start));
            } else {
                layout.ships.extend(place);
            }
        }
        layout
    }
}

fn places_of(layout: &Layout) -> Vec<Option<Ship>> {
    let mines = layout.mines.iter().map(|&cell| Ship::new(cell, 1, Direction::Across));
    layout.ships.iter().copied().chain(mines).map(Some).collect()
}

fn is_mine(rules: &Rules, piece: usize) -> bool {
    piece >= rules.lengths().len()
}

fn length(rules: &Rules, piece: usize) -> u8 {
    rules.lengths().get(piece).copied().unwrap_or(1)
}

fn spot(rules: &Rules, others: &Layout, held: Held, cell: Cell) -> Spot {
    let ship = Ship::slid_in(cell, held.grip, length(rules, held.piece.into()), held.direction, rules.size());
    Spot { ship, clash: clash(rules, others, ship, is_mine(rules, held.piece.into())) }
}
