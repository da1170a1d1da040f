//! Every layout that is still possible, in a form that is quick to play out.

use sjoslag_rules::{Cell, CellSet, Chart, Ship};

use crate::odds::PlaceOdds;

const MAX_AFLOAT: usize = 6;
/// How many places may be tried for each layout that is wanted, so that dead ends cannot take long.
const TRIES_FOR_A_LAYOUT: usize = 40;
/// The product of a whole fleet's weights must stay within the range of an `f32`.
const LEAST_WEIGHT: f64 = 1e-5;

/// A set of the [`Layouts::cells`], one bit each.
pub(super) type Bits = u128;

#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    pub hulls: Bits,
    /// How likely it is, beside the others.
    pub weight: f32,
    /// Each ship's number among the [`Layouts::places`]. Spare entries are 0, the place with no cells.
    pub ships: [u16; MAX_AFLOAT],
}

#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub body: Bits,
    pub length: u8,
    claim: Bits,
    weight: f32,
}

pub(super) struct Layouts {
    /// The cells that a ship afloat may cover.
    pub cells: Vec<Cell>,
    pub places: Vec<Place>,
    pub all: Vec<Layout>,
}

impl Layouts {
    /// `None` if there are more than `most`, or they have too many ships or cells.
    pub fn list(
        chart: &Chart,
        place_odds: &PlaceOdds,
        leaning: impl Fn(Ship) -> f64,
        most: usize,
    ) -> Option<Self> {
        let cells: CellSet = place_odds.places().flat_map(|(ship, _)| ship.cells()).collect();
        if cells.len() > Bits::BITS as usize || chart.afloat().len() > MAX_AFLOAT {
            return None;
        }
        let mut layouts =
            Self { cells: cells.iter().collect(), places: vec![Place::default()], all: Vec::new() };
        let mut groups = Vec::new();
        for group in &place_odds.0 {
            let first = layouts.places.len();
            let weights: Vec<f64> = group.places.iter().map(|&(ship, _)| leaning(ship)).collect();
            let heaviest = weights.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
            for (&(ship, _), weight) in group.places.iter().zip(weights) {
                layouts.places.push(Place {
                    body: layouts.bits(ship.body()),
                    length: ship.length(),
                    claim: layouts.bits(ship.claim(chart.rules().no_touching())),
                    weight: (weight / heaviest).max(LEAST_WEIGHT) as f32,
                });
            }
            groups.push(Group { first, end: layouts.places.len(), waiting: group.ships });
        }
        let hits = layouts.bits(chart.hits());
        let mut lister = Lister { layouts, groups, most, tries_left: most * TRIES_FOR_A_LAYOUT };
        lister.explain(hits, 0, Layout { weight: 1.0, ..Layout::default() }, 0)?;
        (!lister.layouts.all.is_empty()).then_some(lister.layouts)
    }

    pub fn bits(&self, cells: CellSet) -> Bits {
        cells.iter().filter_map(|cell| self.cells.binary_search(&cell).ok()).map(|at| 1 << at).sum()
    }
}

/// The ships of one length, and the numbers of their places.
#[derive(Clone, Copy)]
struct Group {
    first: usize,
    end: usize,
    waiting: usize,
}

/// Its methods give `None` when the budget is spent.
struct Lister {
    layouts: Layouts,
    groups: Vec<Group>,
    most: usize,
    tries_left: usize,
}

impl Lister {
    /// Adds a ship over the first of the `hits`, in every way.
    fn explain(&mut self, hits: Bits, claimed: Bits, layout: Layout, placed: usize) -> Option<()> {
        if hits == 0 {
            return self.scatter(0, claimed, layout, placed);
        }
        for group in 0..self.groups.len() {
            let Group { first, end, waiting } = self.groups[group];
            for at in if waiting > 0 { first..end } else { 0..0 } {
                let Place { body, claim, .. } = self.layouts.places[at];
                if body & hits & hits.wrapping_neg() != 0 && body & claimed == 0 {
                    self.tries_left = self.tries_left.checked_sub(1)?;
                    self.groups[group].waiting -= 1;
                    self.explain(hits & !body, claimed | claim, self.with(layout, placed, at), placed + 1)?;
                    self.groups[group].waiting += 1;
                }
            }
        }
        Some(())
    }

    /// Adds the waiting ships in places from number `from` on, so that twins are listed in one order only.
    fn scatter(&mut self, from: usize, claimed: Bits, layout: Layout, placed: usize) -> Option<()> {
        let Some(group) = self.groups.iter().position(|group| group.waiting > 0) else {
            self.layouts.all.push(layout);
            return (self.layouts.all.len() <= self.most).then_some(());
        };
        let Group { first, end, .. } = self.groups[group];
        self.groups[group].waiting -= 1;
        for at in first.max(from)..end {
            let Place { body, claim, .. } = self.layouts.places[at];
            if body & claimed == 0 {
                self.tries_left = self.tries_left.checked_sub(1)?;
                self.scatter(at + 1, claimed | claim, self.with(layout, placed, at), placed + 1)?;
            }
        }
        self.groups[group].waiting += 1;
        Some(())
    }

    fn with(&self, mut layout: Layout, placed: usize, at: usize) -> Layout {
        let place = &self.layouts.places[at];
        layout.ships[placed] = at as u16;
        Layout { hulls: layout.hulls | place.body, weight: layout.weight * place.weight, ..layout }
    }
}
