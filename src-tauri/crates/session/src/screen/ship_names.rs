//! Which ship of a fleet is which.

use std::cmp::Reverse;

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

/// It holds a fleet that may be hidden, so it has no TypeScript type.
pub(super) struct ShipNames(pub Vec<(Ship, ShipClass)>);

impl ShipNames {
    /// A person's ships keep the names that they were placed under. Any other fleet is sorted by place, so a
    /// wreck's name would tell on which side its twin lies. Those twins are named as they sink.
    pub fn new(GameEntry { game, seats, .. }: &GameEntry, owner: Side) -> Self {
        let (mut ships, wrecks) = (game.ships_as_placed(owner), game.chart(owner.other()).wrecks());
        if seats.player(owner).is_none() {
            let sinking = |ship: &Ship| wrecks.iter().position(|wreck| wreck == ship).unwrap_or(usize::MAX);
            ships.sort_by_key(|ship| (Reverse(ship.length()), sinking(ship)));
        }
        Self(ships.into_iter().zip(ShipClass::of_fleet(game.rules().lengths())).collect())
    }

    pub fn at(&self, cell: Cell) -> Option<ShipClass> {
        self.0.iter().find(|(ship, _)| ship.covers(cell)).map(|&(_, class)| class)
    }
}

impl ListedShip {
    /// Empty until the fleet is placed.
    pub(super) fn all(entry: &GameEntry, owner: Side) -> Vec<Self> {
        let wrecks = entry.game.chart(owner.other()).wrecks();
        let listed =
            |(ship, class): (Ship, _)| Self { class, length: ship.length(), is_sunk: wrecks.contains(&ship) };
        ShipNames::new(entry, owner).0.into_iter().map(listed).collect()
    }
}
