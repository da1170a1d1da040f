use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{CellSet, Ship, dice, packing};

pub const MIN_SIZE: u8 = 5;
pub const MAX_SIZE: u8 = 20;
pub const MAX_SHIPS: u8 = 30;
pub const MAX_LENGTH: u8 = 8;
pub const MAX_MINES: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub enum Starter {
    First,
    Second,
    Lot,
}

/// Rules as somebody wished them, not yet known to be playable. The default is Classic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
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
        }
    }
}

/// Why a [`Setup`] cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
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
    #[error("the fleet needs more room than the board has")]
    FleetTooLarge,
    #[error("no layout was found for this fleet")]
    NoLayout,
    #[error("the fleet leaves too little water for the mines")]
    NoRoomForMines,
}

/// Rules that are known to be playable. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules(Arc<Checked>);

#[derive(Debug, PartialEq, Eq)]
struct Checked {
    setup: Setup,
    lengths: Vec<u8>,
    board: CellSet,
    /// The layout that proved the rules playable, so that drawing a fleet can never fail.
    witness: Vec<Ship>,
}

impl Rules {
    pub fn new(mut setup: Setup) -> Result<Self, RulesError> {
        let within = |value: u32, low: u8, high: u8| (low.into()..=high.into()).contains(&value);
        let require = |holds: bool, error: RulesError| if holds { Ok(()) } else { Err(error) };
        require(within(setup.size, MIN_SIZE, MAX_SIZE), RulesError::BoardSize)?;
        require((1..=MAX_SHIPS.into()).contains(&setup.fleet.len()), RulesError::ShipCount)?;
        require(setup.fleet.iter().all(|&ship| within(ship, 1, MAX_LENGTH)), RulesError::ShipLength)?;
        require(setup.fleet.iter().all(|&ship| ship <= setup.size), RulesError::ShipLongerThanBoard)?;
        require(within(setup.mines, 0, MAX_MINES), RulesError::MineCount)?;
        require(!(setup.salvo && setup.hit_shoots_again), RulesError::SalvoWithShootAgain)?;

        setup.fleet.sort_unstable_by(|a, b| b.cmp(a));
        let lengths: Vec<u8> = setup.fleet.iter().map(|&length| length as u8).collect();
        let packer = packing::Packer::new(setup.size as u8, setup.no_touching, &[], &lengths)
            .ok_or(RulesError::FleetTooLarge)?;
        let water = setup.size * setup.size - setup.fleet.iter().sum::<u32>();
        require(setup.mines <= water, RulesError::NoRoomForMines)?;
        // A fixed seed, so that the same rules always get the same verdict.
        let witness = packer.solve(&mut dice(0, 0)).ok_or(RulesError::NoLayout)?;
        Ok(Self(Arc::new(Checked { board: CellSet::board(setup.size as u8), setup, lengths, witness })))
    }

    pub fn setup(&self) -> &Setup {
        &self.0.setup
    }

    pub fn size(&self) -> u8 {
        self.0.setup.size as u8
    }

    pub fn board(&self) -> CellSet {
        self.0.board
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

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.setup().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Setup::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
