//! What every code says, as choices in one number: the sea, and the place of each ship.

use sjoslag_rules::{Fleet, IslandMap, Layout, Rules, Setup, Ship};

use super::BadCode;
use super::number::{Choices, Number};
use crate::places::{numbered_place, place_count, place_number};

/// These boards and fleets go by their place in the list, which keeps their codes short.
const USUAL: [(u32, &[u32]); 4] = [
    (10, &[5, 4, 3, 3, 2]),
    (10, &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1]),
    (10, &[1; 10]),
    (20, &[5, 5, 4, 4, 3, 3, 3, 3, 2, 2]),
];
/// One more for any other rules, which are spelt out.
const KINDS: u32 = USUAL.len() as u32 + 1;
const MAPS: [IslandMap; 4] = [IslandMap::Isles, IslandMap::Sounds, IslandMap::Lagoon, IslandMap::Fjord];

// The format's own limits. They must stay, whatever becomes of those of the rules.
const SMALLEST_SIZE: u32 = 5;
const SIZES: u32 = 16;
const SHIP_COUNTS: u32 = 30;
const LENGTHS: u32 = 8;

/// The board, the fleet, the touching rule, and the map if there is one. The reader must be told whether there is.
pub(super) fn write_sea(choices: &mut Choices, setup: &Setup) {
    let usual = USUAL.iter().position(|&(size, fleet)| size == setup.size && fleet == setup.fleet);
    choices.add(usual.unwrap_or(USUAL.len()) as u32, KINDS);
    choices.add(setup.no_touching, 2);
    if usual.is_none() {
        choices.add(setup.size - SMALLEST_SIZE, SIZES);
        choices.add(setup.fleet.len() as u32 - 1, SHIP_COUNTS);
        setup.fleet.iter().for_each(|length| choices.add(length - 1, LENGTHS));
    }
    if let Some(map) = MAPS.iter().position(|map| map.islands(setup.size) == setup.islands) {
        choices.add(map as u32, MAPS.len() as u32);
    }
}

pub(super) fn read_sea(number: &mut Number, has_map: bool) -> Result<Setup, BadCode> {
    let (usual, no_touching) = (USUAL.get(number.pop(KINDS) as usize), number.pop_flag());
    let (size, fleet) = match usual {
        Some(&(size, fleet)) => (size, fleet.to_vec()),
        None => {
            let size = SMALLEST_SIZE + number.pop(SIZES);
            (size, (0..=number.pop(SHIP_COUNTS)).map(|_| 1 + number.pop(LENGTHS)).collect())
        }
    };
    let map = has_map.then(|| MAPS[number.pop(MAPS.len() as u32) as usize]);
    let islands = IslandMap::islands_of(map, size);
    Setup { size, fleet, no_touching, islands, ..Setup::default() }
        .within_limits()
        .map_err(|_| BadCode::Unplayable)
}

/// `ships` are in the order of the fleet in `setup`.
pub(super) fn write_ships(choices: &mut Choices, setup: &Setup, ships: &[Ship]) {
    let size = setup.size as u8;
    ships.iter().for_each(|&ship| choices.add(place_number(size, ship), place_count(size, ship.length())));
}

pub(super) fn read_ships(number: &mut Number, setup: &Setup) -> Result<Vec<Ship>, BadCode> {
    let place = |&length: &u32| {
        let (size, length) = (setup.size as u8, length as u8);
        numbered_place(size, length, number.pop(place_count(size, length)))
    };
    let ships: Vec<Ship> = setup.fleet.iter().map(place).collect();
    let rules = Rules::proven_by(setup.clone(), &ships).map_err(|_| BadCode::Unplayable)?;
    // A fleet has one order, whichever the code gives to ships of the same length.
    let fleet = Fleet::new(&rules, Layout { ships, mines: Vec::new() }).map_err(|_| BadCode::Unplayable)?;
    Ok(fleet.ships().to_vec())
}
