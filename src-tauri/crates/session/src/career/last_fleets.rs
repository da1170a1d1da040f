//! The fleets that "Use my last fleet" can offer. They come from finished games, so both sides have seen them.

use serde::{Deserialize, Serialize};
use sjoslag_game::{Game, Side};
use sjoslag_rules::{Cell, Layout, Rules, Ship};

use crate::play::Draft;

/// The latest fleet of each kind, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LastFleets(Vec<LastFleet>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct LastFleet {
    size: u8,
    no_touching: bool,
    ships: Vec<Ship>,
    mines: Vec<Cell>,
}

impl LastFleets {
    /// The latest that this board and these rules allow.
    pub fn under(&self, rules: &Rules) -> Option<Draft> {
        let mut on_this_board = self.0.iter().rev().filter(|fleet| fleet.size == rules.size());
        on_this_board.find_map(|LastFleet { ships, mines, .. }| {
            Draft::copy_of(&Layout { ships: ships.clone(), mines: mines.clone() }, rules)
        })
    }

    pub(super) fn add(&mut self, game: &Game, side: Side) {
        if let Some(fleet) = game.fleet(side) {
            self.put(LastFleet {
                size: game.rules().size(),
                no_touching: game.rules().no_touching(),
                ships: game.ships_as_placed(side),
                mines: fleet.layout().mines.clone(),
            });
        }
    }

    pub(super) fn add_all(&mut self, other: Self) {
        other.0.into_iter().for_each(|fleet| self.put(fleet));
    }

    fn put(&mut self, fleet: LastFleet) {
        let kind = |it: &LastFleet| {
            (it.size, it.no_touching, it.ships.iter().map(|ship| ship.length()).collect::<Vec<_>>())
        };
        self.0.retain(|older| kind(older) != kind(&fleet));
        self.0.push(fleet);
    }
}
