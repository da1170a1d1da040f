//! What a code says: the rules, and then the place of each ship, as one number. Only a code with islands has
//! version 2, so that older releases can read all others.

use sjoslag_rules::{IslandMap, Rules, Setup, Ship};

use super::BadCode;
use super::frame::Version;
use super::number::Number;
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

/// `ships` are in the order of the fleet in `setup`.
pub(super) fn write(setup: &Setup, ships: &[Ship]) -> (Version, Number) {
    let usual = USUAL.iter().position(|&(size, fleet)| size == setup.size && fleet == setup.fleet);
    let mut choices = vec![(usual.unwrap_or(USUAL.len()) as u32, KINDS), (setup.no_touching.into(), 2)];
    if usual.is_none() {
        choices.extend([(setup.size - SMALLEST_SIZE, SIZES), (ships.len() as u32 - 1, SHIP_COUNTS)]);
        choices.extend(setup.fleet.iter().map(|length| (length - 1, LENGTHS)));
    }
    let map = MAPS.iter().position(|map| map.islands(setup.size) == setup.islands);
    choices.extend(map.map(|map| (map as u32, MAPS.len() as u32)));
    let size = setup.size as u8;
    choices.extend(ships.iter().map(|&ship| (place_number(size, ship), place_count(size, ship.length()))));

    let mut number = Number::default();
    choices.into_iter().rev().for_each(|(choice, choices)| number.push(choice, choices));
    (if map.is_some() { Version::Islands } else { Version::OpenWater }, number)
}

pub(super) fn read((version, mut number): (Version, Number)) -> Result<(Setup, Vec<Ship>), BadCode> {
    let (usual, no_touching) = (USUAL.get(number.pop(KINDS) as usize), number.pop(2) == 1);
    let (size, fleet) = match usual {
        Some(&(size, fleet)) => (size, fleet.to_vec()),
        None => {
            let size = SMALLEST_SIZE + number.pop(SIZES);
            (size, (0..=number.pop(SHIP_COUNTS)).map(|_| 1 + number.pop(LENGTHS)).collect())
        }
    };
    let islands = match version {
        Version::OpenWater => Vec::new(),
        Version::Islands => MAPS[number.pop(MAPS.len() as u32) as usize].islands(size),
    };
    let setup = Setup { size, fleet, no_touching, islands, ..Setup::default() };
    let setup = setup.within_limits().map_err(|_| BadCode::Unplayable)?;

    let place = |&length: &u32| {
        let (size, length) = (size as u8, length as u8);
        numbered_place(size, length, number.pop(place_count(size, length)))
    };
    let ships: Vec<Ship> = setup.fleet.iter().map(place).collect();
    let is_legal = number.is_zero() && Rules::proven_by(setup.clone(), &ships).is_ok();
    if is_legal { Ok((setup, ships)) } else { Err(BadCode::Unplayable) }
}
