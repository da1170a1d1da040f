use serde::Serialize;

use crate::layout::random_layout;
use crate::{Answer, Area, Cell, CellSet, Chart, ChartError, Clue, Dice, Rules, Ship, scatter_mines};

/// Ships and mines as somebody put them, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub ships: Vec<Ship>,
    pub mines: Vec<Cell>,
}

/// Why a ship or a mine may not lie in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error, specta::Type)]
#[serde(rename_all = "camelCase")]
pub enum Clash {
    #[error("is off the board")]
    OffBoard,
    #[error("lies on an island")]
    OnIsland,
    #[error("lies on a ship")]
    OnShip,
    #[error("touches a ship")]
    Touching,
    #[error("lies on a mine")]
    OnMine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FleetError {
    #[error("the ships are not those that the rules ask for")]
    WrongShips,
    #[error("the number of mines is not the one that the rules ask for")]
    WrongMines,
    #[error("{0} {1}")]
    Misplaced(Ship, Clash),
}

/// What keeps `piece` from joining `others`. A mine is a piece of 1 that may touch anything.
pub fn clash(rules: &Rules, others: &Layout, piece: Ship, is_mine: bool) -> Option<Clash> {
    let (body, hulls) = (piece.body(), others.hulls());
    if !piece.fits(rules.size()) {
        Some(Clash::OffBoard)
    } else if body.meets(rules.land()) {
        Some(Clash::OnIsland)
    } else if body.meets(hulls) {
        Some(Clash::OnShip)
    } else if others.mines.iter().any(|&mine| body.contains(mine)) {
        Some(Clash::OnMine)
    } else if !is_mine && piece.claim(rules.no_touching()).meets(hulls) {
        Some(Clash::Touching)
    } else {
        None
    }
}

impl Layout {
    /// The cells that hold a ship.
    pub fn hulls(&self) -> CellSet {
        self.ships.iter().flat_map(|ship| ship.cells()).collect()
    }

    /// Checks that all the ships are there, and that every piece may lie where it does.
    pub fn check_ships(&self, rules: &Rules) -> Result<(), FleetError> {
        let mut lengths: Vec<u8> = self.ships.iter().map(|ship| ship.length()).collect();
        lengths.sort_unstable_by(|a, b| b.cmp(a));
        if lengths == rules.lengths() { self.check_places(rules) } else { Err(FleetError::WrongShips) }
    }

    /// Checks that every piece may lie where it does, whether or not all are there.
    pub fn check_places(&self, rules: &Rules) -> Result<(), FleetError> {
        let mut earlier = Self::default();
        let check = |earlier: &Self, piece, is_mine| {
            clash(rules, earlier, piece, is_mine)
                .map_or(Ok(()), |clash| Err(FleetError::Misplaced(piece, clash)))
        };
        for &ship in &self.ships {
            check(&earlier, ship, false)?;
            earlier.ships.push(ship);
        }
        for &mine in &self.mines {
            check(&earlier, Ship::new(mine, 1, Default::default()), true)?;
            earlier.mines.push(mine);
        }
        Ok(())
    }
}

/// One side's whole, legal layout. It is a secret, so it has no TypeScript type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fleet(Layout);

impl Fleet {
    pub fn new(rules: &Rules, mut layout: Layout) -> Result<Self, FleetError> {
        layout.ships.sort_by_key(|&ship| (std::cmp::Reverse(ship.length()), ship));
        layout.check_ships(rules)?;
        if layout.mines.len() != rules.mines() {
            return Err(FleetError::WrongMines);
        }
        Ok(Self(layout))
    }

    /// A draw that is uniform over all legal layouts, unless the fleet is too crowded for that.
    pub fn random(rules: &Rules, dice: &mut Dice) -> Self {
        let mut layout = Layout { ships: random_layout(rules, dice), mines: Vec::new() };
        layout.mines = scatter_mines(rules.water() - layout.hulls(), rules.mines(), dice);
        Self::new(rules, layout).expect("a drawn layout is legal")
    }

    /// The ships, longest first.
    pub fn ships(&self) -> &[Ship] {
        &self.0.ships
    }

    pub fn layout(&self) -> &Layout {
        &self.0
    }

    /// What a shooter knows who is told the counts of this fleet, and the answers for the `given` cells.
    pub fn counted(&self, rules: &Rules, given: &[Cell]) -> Result<Chart, ChartError> {
        let (mut chart, hulls) = (Chart::new(rules), self.0.hulls());
        Area::lines(rules.size()).for_each(|line| chart.learn(Clue::new(line, rules.size(), hulls)));
        given.iter().try_for_each(|&cell| chart.mark(cell, self.answer(&chart, cell))).map(|()| chart)
    }

    /// The true answer to a shot at `cell` from a shooter who knows `chart`.
    pub fn answer(&self, chart: &Chart, cell: Cell) -> Answer {
        match self.ships().iter().find(|ship| ship.covers(cell)) {
            Some(&ship) if ship.cells().all(|part| part == cell || chart.hits().contains(part)) => {
                Answer::Sunk(ship)
            }
            Some(_) => Answer::Hit,
            None if self.0.mines.contains(&cell) => Answer::Mine,
            None => Answer::Miss,
        }
    }
}
