//! The places where a ship that is not yet hit may lie, arranged for trying out routes quickly.

use std::array::from_fn;

use rand::seq::SliceRandom;
use sjoslag_rules::{Cell, CellSet, Dice, MAX_LENGTH, Ship};

use crate::odds::Whereabouts;

/// A number for each squadron.
pub(super) type Shares = [f32; MAX_LENGTH as usize];

pub(super) struct Place {
    pub ship: Ship,
    pub squadron: usize,
    /// The chance that one given ship of the squadron lies here.
    pub chance: f32,
}

pub(super) struct Quarry {
    pub places: Vec<Place>,
    /// The cells that cover a place, shuffled so that ties fall at random.
    pub cells: Vec<Cell>,
    /// Each squadron's length and number of ships, longest first.
    pub squadrons: Vec<(u8, i32)>,
    /// The chance that a given ship of each squadron is not yet hit.
    pub hidden: Shares,
    /// For each cell, the places that cover it.
    through: Vec<Vec<u16>>,
}

impl Quarry {
    pub fn new(hits: CellSet, whereabouts: &Whereabouts, dice: &mut Dice) -> Self {
        let (mut places, mut hidden) = (Vec::new(), Shares::default());
        let (mut through, mut cells) = (vec![Vec::new(); Cell::INDICES], CellSet::EMPTY);
        for (at, squadron) in whereabouts.0.iter().enumerate() {
            for &(ship, chance) in squadron.places.iter().filter(|(ship, _)| !ship.body().meets(hits)) {
                let chance = (chance / squadron.ships as f64) as f32;
                ship.cells().for_each(|cell| through[cell.index()].push(places.len() as u16));
                cells |= ship.body();
                hidden[at] += chance;
                places.push(Place { ship, squadron: at, chance });
            }
        }
        let mut cells: Vec<Cell> = cells.iter().collect();
        cells.shuffle(dice);
        let squadrons =
            whereabouts.0.iter().map(|squadron| (squadron.length, squadron.ships as i32)).collect();
        Self { places, cells, squadrons, hidden, through }
    }

    pub fn ships(&self) -> impl Iterator<Item = Ship> {
        self.places.iter().map(|place| place.ship)
    }

    /// The number of the squadron with the smallest ships.
    pub fn smallest(&self) -> usize {
        self.squadrons.len().saturating_sub(1)
    }

    /// The chance that each squadron is wholly found, taking its ships to be independent.
    pub fn found(&self, hidden: &Shares) -> Shares {
        from_fn(|at| self.squadrons.get(at).map_or(1.0, |&(_, ships)| (1.0 - hidden[at]).powi(ships)))
    }

    pub fn sweep(&self) -> Sweep<'_> {
        Sweep { quarry: self, searched: vec![false; self.places.len()], hidden: self.hidden }
    }
}

/// A search that is some way along its route.
pub(super) struct Sweep<'a> {
    quarry: &'a Quarry,
    searched: Vec<bool>,
    pub hidden: Shares,
}

/// What one shot searches, for each squadron.
#[derive(Default)]
pub(super) struct Finds {
    pub chance: Shares,
    pub places: Shares,
}

impl Sweep<'_> {
    /// Searches the places through `cell`, and shows each new one to `visit`. `None` if none was new.
    pub fn fire(&mut self, cell: Cell, mut visit: impl FnMut(&Place)) -> Option<Finds> {
        let mut finds = Finds::default();
        for &at in &self.quarry.through[cell.index()] {
            if !std::mem::replace(&mut self.searched[usize::from(at)], true) {
                let place = &self.quarry.places[usize::from(at)];
                finds.chance[place.squadron] += place.chance;
                finds.places[place.squadron] += 1.0;
                visit(place);
            }
        }
        self.hidden = from_fn(|at| self.hidden[at] - finds.chance[at]);
        (finds.places != Shares::default()).then_some(finds)
    }
}
