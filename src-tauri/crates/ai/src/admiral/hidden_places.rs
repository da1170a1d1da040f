//! The places where a ship that is not yet hit may lie, arranged for trying out routes quickly.

use std::array::from_fn;

use rand::seq::SliceRandom;
use sjoslag_rules::{Cell, CellSet, Dice, MAX_LENGTH, Ship};

use crate::Heat;
use crate::odds::PlaceOdds;

/// A number for each group of ships with one length.
pub(super) type Shares = [f32; MAX_LENGTH as usize];

pub(super) struct Place {
    pub ship: Ship,
    pub group: usize,
    /// The chance that one given ship of the group lies here.
    pub chance: f32,
}

pub(super) struct HiddenPlaces {
    pub places: Vec<Place>,
    /// The cells that cover a place, shuffled so that ties fall at random.
    pub cells: Vec<Cell>,
    /// Each group's length and number of ships, longest first.
    pub groups: Vec<(u8, i32)>,
    /// The chance that a given ship of each group is not yet hit.
    pub hidden: Shares,
    /// For each cell, the places that cover it.
    through: Vec<Vec<u16>>,
}

impl HiddenPlaces {
    pub fn new(hits: CellSet, place_odds: &PlaceOdds, dice: &mut Dice) -> Self {
        let (mut places, mut hidden) = (Vec::new(), Shares::default());
        let (mut through, mut cells) = (vec![Vec::new(); Cell::INDICES], CellSet::EMPTY);
        for (at, group) in place_odds.0.iter().enumerate() {
            for &(ship, chance) in group.places.iter().filter(|(ship, _)| !ship.body().meets(hits)) {
                let chance = (chance / group.ships as f64) as f32;
                ship.cells().for_each(|cell| through[cell.index()].push(places.len() as u16));
                cells |= ship.body();
                hidden[at] += chance;
                places.push(Place { ship, group: at, chance });
            }
        }
        let mut cells: Vec<Cell> = cells.iter().collect();
        cells.shuffle(dice);
        let groups = place_odds.0.iter().map(|group| (group.length, group.ships as i32)).collect();
        Self { places, cells, groups, hidden, through }
    }

    pub fn ships(&self) -> impl Iterator<Item = Ship> {
        self.places.iter().map(|place| place.ship)
    }

    /// For each cell, how many of the ships are expected to touch it.
    pub fn touching(&self) -> Heat {
        let mut touching = Heat::filled(0.0);
        for &Place { ship, group, chance } in &self.places {
            let chance_of_any = f64::from(chance) * f64::from(self.groups[group].1);
            (ship.claim(true) - ship.body()).iter().for_each(|cell| touching[cell] += chance_of_any);
        }
        touching
    }

    /// The chance that each group is wholly found, taking its ships to be independent.
    pub fn found(&self, hidden: &Shares) -> Shares {
        from_fn(|at| self.groups.get(at).map_or(1.0, |&(_, ships)| (1.0 - hidden[at]).powi(ships)))
    }

    pub fn sweep(&self) -> Sweep<'_> {
        Sweep { unfound: self, searched: vec![false; self.places.len()], hidden: self.hidden }
    }
}

/// A search that is some way along its route.
pub(super) struct Sweep<'a> {
    unfound: &'a HiddenPlaces,
    searched: Vec<bool>,
    pub hidden: Shares,
}

/// What one shot searches, for each group.
#[derive(Default)]
pub(super) struct Finds {
    pub chance: Shares,
    pub places: Shares,
}

impl Sweep<'_> {
    /// Searches the places through `cell`, and shows each new one to `visit`. `None` if none was new.
    pub fn fire(&mut self, cell: Cell, mut visit: impl FnMut(&Place)) -> Option<Finds> {
        let mut finds = Finds::default();
        for &at in &self.unfound.through[cell.index()] {
            if !std::mem::replace(&mut self.searched[usize::from(at)], true) {
                let place = &self.unfound.places[usize::from(at)];
                finds.chance[place.group] += place.chance;
                finds.places[place.group] += 1.0;
                visit(place);
            }
        }
        self.hidden = from_fn(|at| self.hidden[at] - finds.chance[at]);
        (finds.places != Shares::default()).then_some(finds)
    }
}
