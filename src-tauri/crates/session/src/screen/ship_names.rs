//! Which ship of a fleet is which.

use serde::Serialize;
use sjoslag_game::Side;
use sjoslag_rules::{Cell, Ship, ShipClass};
use specta::Type;

use crate::play::GameEntry;

/// One of a side's ships, with nothing of where it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ListedShip {
    pub class: ShipClass,
    pub length: u8,
    pub is_sunk: bool,
}

/// Each of a fleet's ships, with its place unless that is elsewhere and unknown. It may be a hidden fleet's, so it has
/// no TypeScript type.
pub(super) struct ShipNames(Vec<(Option<Ship>, ListedShip)>);

impl ShipNames {
    /// A player's ships keep the names that they were placed under. Any other fleet is sorted by place, so a
    /// wreck's name would tell on which side its twin lies. Those twins are named as they sink.
    pub fn new(GameEntry { game, seats, .. }: &GameEntry, owner: Side) -> Self {
        let (mut ships, wrecks) = (game.ships_as_placed(owner), game.chart(owner.other()).wrecks());
        let lengths = if seats.player(owner).is_none() {
            ships.retain(|ship| !wrecks.contains(ship));
            ships.splice(..0, wrecks.iter().copied());
            game.rules().lengths()
        } else {
            &game.rules().lengths()[..ships.len()]
        };
        let named =
            lengths.iter().zip(ShipClass::of_fleet(game.rules().lengths())).map(|(&length, class)| {
                let place = ships.extract_if(.., |ship| ship.length() == length).next();
                (
                    place,
                    ListedShip { class, length, is_sunk: place.is_some_and(|ship| wrecks.contains(&ship)) },
                )
            });
        Self(named.collect())
    }

    /// Empty until a player's fleet is placed.
    pub fn listed(&self) -> Vec<ListedShip> {
        self.0.iter().map(|&(_, ship)| ship).collect()
    }

    pub fn places(&self) -> impl Iterator<Item = (Ship, ShipClass)> {
        self.0.iter().filter_map(|&(place, ship)| Some((place?, ship.class)))
    }

    pub fn at(&self, cell: Cell) -> Option<ShipClass> {
        self.places().find(|(ship, _)| ship.covers(cell)).map(|(_, class)| class)
    }
}
