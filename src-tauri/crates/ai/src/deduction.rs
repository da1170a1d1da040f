//! Solves a battle of counts by the steps that a person takes, and never by trying a guess.

use serde::Serialize;
use sjoslag_rules::{Area, Cell, CellSet, Chart, Clue, Rules, Ship};

/// Why some cells are sure, from the easiest to see to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, specta::Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reason {
    /// The line lacks as many ship cells as it has open cells.
    FullLine { line: Area },
    /// Every place for the ship that is hit at `cell` covers them.
    GoesOn { cell: Cell },
    /// The longest ships that are left have too few places without them.
    OnlyPlace { length: u8 },
    /// They are water, since no ship that is left has a place over them.
    NoRoom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inference {
    pub reason: Reason,
    pub cells: CellSet,
}

impl Reason {
    pub fn shows_ships(self) -> bool {
        self != Self::NoRoom
    }

    /// It takes a look at the whole board, and at the list of ships.
    pub fn is_hard(self) -> bool {
        matches!(self, Self::OnlyPlace { .. } | Self::NoRoom)
    }
}

/// What is sure so far, where ships may not touch.
#[derive(Clone)]
pub struct Deduction {
    rules: Rules,
    clues: Vec<Clue>,
    hulls: CellSet,
    open: CellSet,
    /// Hits that were not answered "sunk", so no ship is made of these alone.
    unsunk: CellSet,
}

impl Deduction {
    pub fn new(chart: &Chart) -> Self {
        let (rules, clues) = (chart.rules().clone(), chart.clues().to_vec());
        Self { rules, clues, hulls: chart.struck(), open: chart.sensible_targets(), unsunk: chart.hits() }
    }

    /// The cells that are not yet sure.
    pub fn open(&self) -> CellSet {
        self.open
    }

    /// Takes in what is so, and the water that anybody sees: at a ship's corners, and in a line that is complete.
    pub fn learn(&mut self, cells: CellSet, are_ships: bool) {
        if are_ships {
            self.hulls |= cells;
        }
        let complete = self.clues.iter().filter(|clue| clue.missing(self.hulls) == 0);
        self.open = complete.fold(self.open - cells - self.hulls.diagonals(), |open, clue| open - clue.cells);
    }

    /// Takes every step that there is.
    pub fn solve(&mut self) {
        while let Some(Inference { reason, cells }) = self.next_step() {
            self.learn(cells, reason.shows_ships());
        }
    }

    /// The first step that shows more than the water that the player has `marked`. A mark may be wrong, so it
    /// proves nothing.
    pub fn next_step_beyond(mut self, marked: CellSet) -> Option<Inference> {
        loop {
            let step = self.next_step()?;
            if step.reason.shows_ships() {
                return Some(step);
            } else if !(step.cells - marked).is_empty() {
                return Some(Inference { cells: step.cells - marked, ..step });
            }
            self.learn(step.cells, false);
        }
    }

    fn next_step(&self) -> Option<Inference> {
        if let Some(clue) = self.full_lines(self.open).next() {
            return self.sure(clue.cells, Reason::FullLine { line: clue.area });
        }
        let (lengths, claimed) = self.unfinished();
        let places: Vec<Ship> =
            lengths.chunk_by(u8::eq).flat_map(|twins| self.places(twins[0], claimed)).collect();
        self.ship_that_goes_on(&places, claimed)
            .or_else(|| self.only_place(&places, &lengths))
            .or_else(|| self.no_room(&places))
    }

    /// The lines whose ships would have to fill all their cells in `room`.
    fn full_lines(&self, room: CellSet) -> impl Iterator<Item = &Clue> {
        let is_full = move |clue: &&Clue| clue.missing(self.hulls) == (clue.cells & room).len();
        self.clues.iter().filter(move |clue| clue.cells.meets(room)).filter(is_full)
    }

    fn ship_that_goes_on(&self, places: &[Ship], claimed: CellSet) -> Option<Inference> {
        (self.hulls - claimed).iter().find_map(|cell| {
            let bodies = places.iter().filter(|ship| ship.covers(cell)).map(|ship| ship.body());
            self.sure(bodies.reduce(|shared, body| shared & body)?, Reason::GoesOn { cell })
        })
    }

    fn only_place(&self, places: &[Ship], lengths: &[u8]) -> Option<Inference> {
        let longest = lengths.chunk_by(u8::eq).next().filter(|twins| twins[0] > 1)?;
        let length = longest[0];
        let places_without =
            |cell: Cell| places.iter().filter(|ship| ship.length() == length && !ship.covers(cell)).count();
        let needed = self.open.iter().filter(|&cell| places_without(cell) < longest.len());
        self.sure(needed.collect(), Reason::OnlyPlace { length })
    }

    /// If there can be, it is only the few cells that keep a line from being full.
    fn no_room(&self, places: &[Ship]) -> Option<Inference> {
        let water = self.open - places.iter().flat_map(|ship| ship.cells()).collect();
        let in_the_way = self.full_lines(self.open - water).map(|clue| clue.cells & water);
        self.sure(in_the_way.min_by_key(CellSet::len).unwrap_or(water), Reason::NoRoom)
    }

    fn sure(&self, cells: CellSet, reason: Reason) -> Option<Inference> {
        Some(Inference { reason, cells: cells & self.open }).filter(|step| !step.cells.is_empty())
    }

    /// The lengths of the ships that are not yet closed in by water, and the cells that the others claim.
    fn unfinished(&self) -> (Vec<u8>, CellSet) {
        let (mut lengths, mut claimed) = (self.rules.lengths().to_vec(), CellSet::EMPTY);
        lengths.retain(|&length| {
            let is_closed_in = |ship: &Ship| !(ship.claim(true) - ship.body()).meets(self.hulls | self.open);
            let found = Ship::all_within(self.hulls - claimed, length).find(is_closed_in);
            found.inspect(|ship| claimed |= ship.claim(true)).is_none()
        });
        (lengths, claimed)
    }

    fn places(&self, length: u8, claimed: CellSet) -> impl Iterator<Item = Ship> {
        Ship::all_within((self.open | self.hulls) - claimed, length).filter(|ship| {
            let body = ship.body();
            // A line across the ship has room for one more cell, or that cell would not be open.
            let mut along = self
                .clues
                .iter()
                .filter(|clue| clue.cells.contains(ship.start()) && clue.cells.contains(ship.end()));
            !(body - self.unsunk).is_empty()
                && !(ship.claim(true) - body).meets(self.hulls)
                && along.all(|clue| clue.allows(self.hulls | body))
        })
    }
}
