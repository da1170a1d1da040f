//! The order of the battles.

use std::sync::LazyLock;

use serde::Deserialize;
use sjoslag_ai::Level;

use crate::Battle;

pub static VOYAGE: LazyLock<Voyage> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../data/voyage.json")).expect("the voyage's data is well formed")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Voyage {
    pub waters: Vec<Waters>,
    /// They go on without end, once the last battle is passed.
    pub puzzles: Vec<Battle>,
}

/// The battles on the way to one level's animal.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Waters {
    pub level: Level,
    pub battles: Vec<Battle>,
}

impl Voyage {
    /// In the order in which they are played.
    pub fn battles(&self) -> impl Iterator<Item = &Battle> {
        self.waters.iter().flat_map(|waters| &waters.battles)
    }

    pub fn battles_and_puzzles(&self) -> impl Iterator<Item = &Battle> {
        self.battles().chain(&self.puzzles)
    }

    pub fn find(&self, id: &str) -> Option<&Battle> {
        self.battles_and_puzzles().find(|battle| battle.id == id)
    }

    /// From 1. A puzzle has none.
    pub fn number_of(&self, id: &str) -> Option<u32> {
        self.battles().position(|battle| battle.id == id).map(|at| at as u32 + 1)
    }

    /// The next battle, and after the last the first puzzle. A puzzle is followed by another of its size.
    pub fn after(&self, id: &str) -> Option<&Battle> {
        let number = self.number_of(id);
        number.map_or(self.find(id), |number| self.battles_and_puzzles().nth(number as usize))
    }

    pub fn ends_with(&self, id: &str) -> bool {
        self.battles().last().is_some_and(|last| last.id == id)
    }
}
