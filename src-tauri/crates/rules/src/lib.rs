//! The vocabulary of a sea battle: cells, ships, rules, fleets, and what a shooter knows.
//!
//! ```
//! use sjoslag_rules::{Answer, Chart, Fleet, Preset, dice};
//!
//! let rules = Preset::Russian.rules();
//! let fleet = Fleet::random(&rules, &mut dice(1, 0));
//! assert_eq!(fleet.ships().len(), 10);
//!
//! // A sunken boat in the corner makes its three neighbours sure water.
//! let mut chart = Chart::new(&rules);
//! chart.mark("A1".parse()?, Answer::Sunk("A1".parse()?))?;
//! assert_eq!(chart.sure_water().len(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod cell_set;
mod chart;
mod clue;
mod fleet;
mod island_map;
mod layout;
mod notation;
mod packing;
mod plausibility;
mod preset;
mod rules;
mod ship;
mod ship_class;

pub use cell::Cell;
pub use cell_set::CellSet;
pub use chart::{Answer, Chart, ChartError, Shot};
pub use clue::{Area, Clue};
pub use fleet::{Clash, Fleet, FleetError, Layout, clash};
pub use island_map::IslandMap;
pub use layout::{complete_layout, lean_layout, scatter_mines};
pub use notation::NotationError;
pub use preset::Preset;
pub use rules::{MAX_LENGTH, MAX_MINES, MAX_SHIPS, MAX_SIZE, MIN_SIZE, Rules, RulesError, Setup, Starter};
pub use ship::{Direction, Ship};
pub use ship_class::ShipClass;

/// The one random generator. It is named, so that a seed gives the same game on every platform.
pub type Dice = rand_pcg::Pcg64Mcg;

/// An independent generator for each `stream` of one `seed`.
pub fn dice(seed: u64, stream: u64) -> Dice {
    use rand::{Rng, SeedableRng};
    Dice::seed_from_u64(Dice::seed_from_u64(seed).next_u64().wrapping_add(stream))
}
