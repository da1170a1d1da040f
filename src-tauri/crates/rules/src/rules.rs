use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::packing::Packer;
use crate::{Cell, CellSet, Layout, Ship, dice};

pub const MIN_SIZE: u8 = 5;
pub const MAX_SIZE: u8 = 20;
pub const MAX_SHIPS: u8 = 30;
pub const MAX_LENGTH: u8 = 8;
pub const MAX_MINES: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub enum Starter {
    First,
    Second,
    Lot,
}

/// Rules as somebody wished them, not yet known to be playable. The default is Classic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    pub size: u32,
    /// The length of each ship.
    pub fleet: Vec<u32>,
    pub no_touching: bool,
    pub hit_shoots_again: bool,
    pub salvo: bool,
    pub mines: u32,
    pub starter: Starter,
    /// The cells of land, which are the same on both boards.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub islands: Vec<Cell>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            size: 10,
            fleet: vec![5, 4, 3, 3, 2],
            no_touching: false,
            hit_shoots_again: false,
            salvo: false,
            mines: 0,
            starter: Starter::First,
            islands: Vec::new(),
        }
    }
}

impl Setup {
    /// Makes every check but the search for a layout, and puts the ships and the islands in order.
    pub fn within_limits(mut self) -> Result<Self, RulesError> {
        let within = |value: u32, low: u8, high: u8| (low.into()..=high.into()).contains(&value);
        let require = |holds: bool, error: RulesError| if holds { Ok(()) } else { Err(error) };
        require(within(self.size, MIN_SIZE, MAX_SIZE), RulesError::BoardSize)?;
        require((1..=MAX_SHIPS.into()).contains(&self.fleet.len()), RulesError::ShipCount)?;
        require(self.fleet.iter().all(|&ship| within(ship, 1, MAX_LENGTH)), RulesError::ShipLength)?;
        require(self.fleet.iter().all(|&ship| ship <= self.size), RulesError::ShipLongerThanBoard)?;
        require(within(self.mines, 0, MAX_MINES), RulesError::MineCount)?;
        require(!(self.salvo && self.hit_shoots_again), RulesError::SalvoWithShootAgain)?;
        require((self.land() - CellSet::board(self.size as u8)).is_empty(), RulesError::IslandOffBoard)?;
        self.islands = self.land().iter().collect();
        let hulls = self.fleet.iter().sum::<u32>();
        require(hulls <= self.water_cells() && self.packer().is_some(), RulesError::FleetTooLarge)?;
        require(hulls + self.mines <= self.water_cells(), RulesError::NoRoomForMines)?;
        self.fleet.sort_unstable_by(|a, b| b.cmp(a));
        Ok(self)
    }

    pub fn water_cells(&self) -> u32 {
        self.size.saturating_pow(2).saturating_sub(self.islands.len() as u32)
    }

    /// Whether it has the board and the ships of Classic.
    pub fn has_classic_sea(&self) -> bool {
        let classic = Self::default();
        (self.size, &self.fleet, &self.islands) == (classic.size, &classic.fleet, &classic.islands)
    }

    fn land(&self) -> CellSet {
        self.islands.iter().copied().collect()
    }

    fn lengths(&self) -> Vec<u8> {
        self.fleet.iter().map(|&length| length as u8).collect()
    }

    fn packer(&self) -> Option<Packer> {
        Packer::new(self.size as u8, self.land(), self.no_touching, &[], &self.lengths())
    }
}

/// Why a [`Setup`] cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error, specta::Type)]
#[serde(rename_all = "camelCase")]
pub enum RulesError {
    #[error("the board must be {MIN_SIZE} to {MAX_SIZE} cells wide")]
    BoardSize,
    #[error("the fleet must have 1 to {MAX_SHIPS} ships")]
    ShipCount,
    #[error("a ship must be 1 to {MAX_LENGTH} cells long")]
    ShipLength,
    #[error("a ship is longer than the board")]
    ShipLongerThanBoard,
    #[error("there may be 0 to {MAX_MINES} mines")]
    MineCount,
    #[error("salvo cannot be combined with a hit shooting again")]
    SalvoWithShootAgain,
    #[error("an island is off the board")]
    IslandOffBoard,
    #[error("the fleet needs more room than the board has")]
    FleetTooLarge,
    #[error("this fleet cannot be laid out")]
    NoLayout,
    #[error("the fleet leaves too little water for the mines")]
    NoRoomForMines,
    #[error("the search for a layout gave up; there may be one")]
    SearchGaveUp,
}

/// Rules that are known to be playable. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules(Arc<Checked>);

#[derive(Debug)]
struct Checked {
    setup: Setup,
    lengths: Vec<u8>,
    board: CellSet,
    land: CellSet,
    /// The layout that proved the rules playable, so that drawing a fleet can never fail.
    witness: Vec<Ship>,
}

/// Rules are the same whichever layout proved them.
impl PartialEq for Checked {
    fn eq(&self, other: &Self) -> bool {
        self.setup == other.setup
    }
}

impl Eq for Checked {}

impl Rules {
    /// Searches for a layout, which takes some milliseconds for a crowded fleet.
    pub fn new(setup: Setup) -> Result<Self, RulesError> {
        let setup = setup.within_limits()?;
        let water = CellSet::board(setup.size as u8) - setup.land();
        Ship::all_within(water, setup.lengths()[0]).next().ok_or(RulesError::NoLayout)?;
        // A fixed seed, so that the same rules always get the same verdict.
        let witness = setup.packer().ok_or(RulesError::FleetTooLarge)?.settle(&mut dice(0, 0))?;
        Ok(Self::unchecked(setup, witness))
    }

    /// Takes `ships` as the proof that there is a layout, and searches for none. They must be no
    /// secret: the rules keep them, and a random fleet may take after them.
    pub fn proven_by(setup: Setup, ships: &[Ship]) -> Result<Self, RulesError> {
        let mut layout = Layout { ships: ships.to_vec(), mines: Vec::new() };
        layout.ships.sort_by_key(|ship| std::cmp::Reverse(ship.length()));
        let rules = Self::unchecked(setup.within_limits()?, layout.ships.clone());
        layout.check_ships(&rules).map_err(|_| RulesError::NoLayout)?;
        Ok(rules)
    }

    fn unchecked(setup: Setup, witness: Vec<Ship>) -> Self {
        let (board, land, lengths) = (CellSet::board(setup.size as u8), setup.land(), setup.lengths());
        Self(Arc::new(Checked { setup, lengths, board, land, witness }))
    }

    pub fn setup(&self) -> &Setup {
        &self.0.setup
    }

    pub fn size(&self) -> u8 {
        self.0.setup.size as u8
    }

    /// Every cell, of land or water.
    pub fn board(&self) -> CellSet {
        self.0.board
    }

    pub fn land(&self) -> CellSet {
        self.0.land
    }

    pub fn water(&self) -> CellSet {
        self.0.board - self.0.land
    }

    /// The length of each ship, longest first.
    pub fn lengths(&self) -> &[u8] {
        &self.0.lengths
    }

    pub fn no_touching(&self) -> bool {
        self.0.setup.no_touching
    }

    pub fn mines(&self) -> usize {
        self.0.setup.mines as usize
    }

    pub(crate) fn witness(&self) -> &[Ship] {
        &self.0.witness
    }
}
