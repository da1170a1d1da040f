//! A fleet that is being placed.

mod random;

use sjoslag_rules::{Cell, Clash, Direction, Layout, Rules, Ship, clash};

use super::{Held, Piece, PlayError, Spot};

/// The pieces are the ships, longest first, and then the mines. A lifted piece keeps its place
/// until it gets a new one, so no move can lose it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    places: Vec<Option<Ship>>,
    held: Option<Held>,
    /// What "Rotate" turns when nothing is lifted.
    last_put: Option<Held>,
}

impl Draft {
    pub fn new(rules: &Rules) -> Self {
        Self { places: vec![None; rules.lengths().len() + rules.mines()], held: None, last_put: None }
    }

    /// Nothing unless the `places` belong to these rules.
    pub fn restore(places: Vec<Option<Ship>>, rules: &Rules) -> Option<Self> {
        Some(Self { places, held: None, last_put: None }).filter(|draft| draft.suits(rules))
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
        let piece = |(at, &place)| Piece { length: length(rules, at), is_mine: is_mine(rules, at), place };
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

    pub fn lift(&mut self, rules: &Rules, piece: u8, grip: u8) -> Result<(), PlayError> {
        let place = self.places.get(usize::from(piece)).ok_or(PlayError::NotNow)?;
        let turned = self.held.filter(|held| held.piece == piece).map(|held| held.direction);
        let direction = place.map(Ship::direction).or(turned).unwrap_or_default();
        self.held = Some(Held { piece, grip: grip.min(length(rules, piece.into()) - 1), direction });
        Ok(())
    }

    pub fn clear(&mut self) {
        *self = Self { places: vec![None; self.places.len()], held: None, last_put: None };
    }

    pub fn release(&mut self) {
        self.last_put = self.held.take().filter(|held| self.places[usize::from(held.piece)].is_some());
    }

    pub fn put(&mut self, rules: &Rules, cell: Cell) -> Result<(), PlayError> {
        let held = self.in_hand().ok_or(PlayError::NothingLifted)?;
        if !rules.board().contains(cell) {
            return Err(PlayError::Misplaced(Clash::OffBoard));
        }
        let Spot { ship, clash } = spot(rules, &self.layout_without(rules, held.piece.into()), held, cell);
        if let Some(cause) = clash {
            return Err(PlayError::Misplaced(cause));
        }
        self.places[usize::from(held.piece)] = Some(ship);
        (self.held, self.last_put) = (None, Some(held));
        Ok(())
    }

    /// Turns a ship about the cell that it is held by, or else about any that works. If none
    /// does, the ship is lifted off the board, turned.
    pub fn rotate(&mut self, rules: &Rules) -> Result<(), PlayError> {
        let before = self.held.or(self.last_put).or(self.in_hand()).ok_or(PlayError::NothingLifted)?;
        let (turned, at) =
            (Held { direction: before.direction.turned(), ..before }, usize::from(before.piece));
        let others = self.layout_without(rules, at);
        self.places[at] = self.places[at].and_then(|ship| {
            let pivots: Vec<(u8, Cell)> = (0..).zip(ship.cells()).collect();
            let slid = pivots.iter().flat_map(|&(_, cell)| (0..ship.length()).map(move |grip| (grip, cell)));
            let tries =
                [pivots[usize::from(before.grip)]].into_iter().chain(pivots.iter().copied()).chain(slid);
            let mut spots = tries.map(|(grip, cell)| spot(rules, &others, Held { grip, ..turned }, cell));
            spots.find(|spot| spot.clash.is_none()).map(|spot| spot.ship)
        });
        if self.held.is_some() || self.places[at].is_none() {
            self.held = Some(turned);
        } else {
            self.last_put = Some(turned);
        }
        Ok(())
    }

    /// The lifted piece, or else the next one in the list.
    pub fn in_hand(&self) -> Option<Held> {
        let next = self.places.iter().position(Option::is_none);
        self.held.or(next.map(|piece| Held { piece: piece as u8, grip: 0, direction: Direction::Across }))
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
