use sjoslag_rules::{CellSet, Chart, Ship};

use crate::Heat;

const BALANCING_ROUNDS: usize = 16;
const CROWDING_ROUNDS: usize = 40;

/// Where the ships afloat may be, by length, longest first.
#[derive(Clone, Debug)]
pub(crate) struct PlaceOdds(pub Vec<LengthGroup>);

/// The ships afloat that have one length.
#[derive(Clone, Debug)]
pub(crate) struct LengthGroup {
    pub length: u8,
    pub ships: usize,
    /// Each place with the chance that one of the ships lies there. They add up to `ships`.
    pub places: Vec<(Ship, f64)>,
}

impl PlaceOdds {
    /// Every place that the chart leaves open and that has a `weight`, scaled to add up.
    pub fn weighed(chart: &Chart, mut weight: impl FnMut(Ship) -> f64) -> Self {
        let groups = chart.afloat().chunk_by(u8::eq).map(|twins| {
            let places = chart.places(twins[0]).map(|ship| (ship, weight(ship)));
            let places = places.filter(|&(_, weight)| weight > 0.0).collect();
            LengthGroup { length: twins[0], ships: twins.len(), places }
        });
        let mut place_odds = Self(groups.collect());
        place_odds.normalise();
        place_odds
    }

    /// Rough odds, as if ships could overlap. `None` if a ship has no place, or a hit no ship.
    pub fn counting_ships_alone(chart: &Chart) -> Option<Self> {
        let mut alone = Self::weighed(chart, |_| 1.0);
        alone.tilt(chart.hits(), |_| 1.0);
        let is_possible = alone.0.iter().all(|group| !group.places.is_empty())
            && chart.hits().iter().all(|hit| alone.places().any(|(ship, _)| ship.covers(hit)));
        is_possible.then_some(alone)
    }

    pub fn places(&self) -> impl Iterator<Item = (Ship, f64)> {
        self.0.iter().flat_map(|group| group.places.iter().copied())
    }

    /// Multiplies each chance by a `leaning`, then rescales until each hit is covered once again.
    pub fn tilt(&mut self, hits: CellSet, leaning: impl Fn(Ship) -> f64) {
        let mut over_hits = vec![Vec::new(); hits.len()];
        for (group, LengthGroup { places, .. }) in self.0.iter_mut().enumerate() {
            for (place, (ship, chance)) in places.iter_mut().enumerate() {
                *chance *= leaning(*ship);
                if ship.cells().any(|cell| hits.contains(cell)) {
                    let covered = hits.iter().zip(&mut over_hits).filter(|(hit, _)| ship.covers(*hit));
                    covered.for_each(|(_, over)| over.push((group, place)));
                }
            }
        }
        self.normalise();
        for _ in 0..if hits.is_empty() { 0 } else { BALANCING_ROUNDS } {
            for over in &over_hits {
                let cover: f64 = over.iter().map(|&(group, place)| self.0[group].places[place].1).sum();
                over.iter().for_each(|&(group, place)| self.0[group].places[place].1 /= cover.max(1e-30));
            }
            self.normalise();
        }
    }

    /// Rescales until hardly any cell is covered more than once. A strong tilt puts several ships in one spot.
    pub fn make_room(&mut self) {
        for _ in 0..CROWDING_ROUNDS {
            let covered = Heat::covering(self.places());
            for (ship, chance) in self.0.iter_mut().flat_map(|group| &mut group.places) {
                *chance /= ship.cells().map(|cell| covered[cell]).fold(1.0, f64::max);
            }
            self.normalise();
        }
    }

    fn normalise(&mut self) {
        for LengthGroup { ships, places, .. } in &mut self.0 {
            let scale = *ships as f64 / places.iter().map(|(_, chance)| chance).sum::<f64>().max(1e-300);
            places.iter_mut().for_each(|(_, chance)| *chance *= scale);
        }
    }
}
