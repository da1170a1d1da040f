mod device;
mod disk;
mod duels;
mod faults;
mod hunts;
mod random;
mod secrets;
mod shell;
mod steps;
mod stored;
mod swap;
mod voyages;

pub use device::{Device, against, for_two, replayed};
pub use disk::{CLOCK, DATABASE, Disk, Files, PREFERENCES};
pub use duels::{message, phone};
pub use hunts::*;
pub use random::{random_rules, seeded};
pub use secrets::assert_holds_no_secret;
pub use shell::FakeShell;
pub use steps::{GiveUp, Resume, Steps};
pub use stored::{named, tiny};
pub use swap::with_another_fleet;

pub use sjoslag_ai::Level;
pub use sjoslag_game::{HeadStart, Side};
pub use sjoslag_rules::{Cell, Preset, Setup, Ship, ShipClass};
pub use sjoslag_session::*;
pub use strum::VariantArray;

pub fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

/// In the order of a `Fleet`.
pub fn places_of(fleet: &ShownFleet) -> Vec<Ship> {
    let mut places: Vec<Ship> = fleet.ships.iter().map(|ship| ship.place).collect();
    places.sort_by_key(|&ship| (std::cmp::Reverse(ship.length()), ship));
    places
}
