//! Made-up earlier games, for the tests of the learning.

use sjoslag_rules::{Chart, Fleet, Preset, Ship, dice, lean_layout};

use super::{Encounter, Memory};

pub(super) fn ships(text: &str) -> Vec<Ship> {
    text.split(' ').map(|ship| ship.parse().unwrap()).collect()
}

pub(super) fn game(fleet: Vec<Ship>) -> Encounter {
    Encounter::new(&Chart::new(&Preset::Classic.rules()), &fleet, [])
}

/// Adds classic games whose ships nearly always lie where they `suit` the opponent.
pub(super) fn add_games(memory: &mut Memory, games: usize, seed: u64, suit: impl Fn(Ship) -> bool) {
    let (rules, dice) = (Preset::Classic.rules(), &mut dice(seed, memory.encounters().len() as u64));
    for _ in 0..games {
        let mut fleet = Fleet::random(&rules, dice).ships().to_vec();
        lean_layout(&rules, &mut fleet, 2, dice, |ship, _| if suit(ship) { 1.0 } else { 1e-6 });
        memory.remember(game(fleet));
    }
}
