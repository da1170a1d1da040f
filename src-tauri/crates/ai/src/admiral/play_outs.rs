//! Tries a shot by playing the game out from it, with a quick player, in every layout at once.
//!
//! The quick player fires at the likeliest cell, favouring a cover. Each answer parts the layouts, and
//! each part is played on by itself.

use rustc_hash::FxHashMap;
use sjoslag_rules::{Cell, CellSet, Chart};

use super::layouts::{Bits, Layout, Layouts, Place};

/// What a cell off the cover is worth to the quick player, as it searches and as it finishes a ship.
const OFF_COVER_SEARCHING: f32 = 0.7;
const OFF_COVER_FINISHING: f32 = 0.9;
/// Fewer layouts than this are quicker to play again than to look up.
const WORTH_REMEMBERING: usize = 12;
/// Below this share of the weight, what is left of a heat after subtracting is mostly rounding.
const PRECISE_SHARE: f32 = 1e-3;

/// For each of the [`Layouts::cells`], the weight of the layouts with a ship there.
type Heat = [f32; Bits::BITS as usize];

/// What the quick player knows. Two ways to the same knowledge leave the same layouts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    /// The cells that are not shot, and may hold a ship.
    open: Bits,
    /// The hits on ships afloat.
    hits: Bits,
    /// How many ships of each length are afloat, four bits for each.
    afloat: u64,
}

impl Position {
    fn one_ship(length: u8) -> u64 {
        1 << (4 * length)
    }

    fn has_afloat(&self, length: u8) -> bool {
        self.afloat & (0xF * Self::one_ship(length)) != 0
    }
}

pub(super) struct PlayOuts<'a> {
    layouts: &'a Layouts,
    start: Position,
    cover: Bits,
    /// The cover is followed while a ship of this length is afloat.
    smallest: u8,
    /// The mean misses from each position that has been played out.
    known: FxHashMap<Position, f32>,
}

impl<'a> PlayOuts<'a> {
    pub fn new(chart: &Chart, layouts: &'a Layouts, cover: CellSet) -> Self {
        let hits = layouts.bits(chart.hits());
        let afloat = chart.afloat().iter().copied().map(Position::one_ship).sum();
        Self {
            layouts,
            start: Position { open: !hits, hits, afloat },
            cover: layouts.bits(cover),
            smallest: chart.afloat().last().copied().unwrap_or(1),
            known: FxHashMap::default(),
        }
    }

    /// The mean misses in the rest of the game, if `cell` is fired at first.
    pub fn misses_after(&mut self, cell: Cell) -> f32 {
        let (mut all, shot) = (self.layouts.all.clone(), self.layouts.bits([cell].into_iter().collect()));
        let (hulls, weight) = hulls_and_weight(&all);
        let start = Position { open: self.start.open & hulls, ..self.start };
        let mut heat = heat(&all, start.open);
        self.fire(&mut all, start, &mut heat, weight, shot) / weight
    }

    /// The misses in all of `layouts`, each by its weight.
    fn play(&mut self, layouts: &mut [Layout], mut position: Position) -> f32 {
        match layouts {
            [] | [_] => return 0.0,
            [one, other] if one.hulls == other.hulls => return 0.0,
            [one, other] => return one.weight.min(other.weight),
            _ => {}
        }
        let (hulls, weight) = hulls_and_weight(layouts);
        position.open &= hulls;
        self.recall(layouts, position, weight)
            .unwrap_or_else(|| self.play_on(layouts, position, &mut heat(layouts, position.open), weight))
    }

    fn recall(&self, layouts: &[Layout], position: Position, weight: f32) -> Option<f32> {
        if layouts.len() < WORTH_REMEMBERING { None } else { Some(self.known.get(&position)? * weight) }
    }

    fn play_on(&mut self, layouts: &mut [Layout], position: Position, heat: &mut Heat, weight: f32) -> f32 {
        let Some(shot) = self.choose(heat, position) else { return 0.0 };
        let misses = self.fire(layouts, position, heat, weight, shot);
        if layouts.len() >= WORTH_REMEMBERING {
            self.known.insert(position, misses / weight);
        }
        misses
    }

    fn fire(
        &mut self,
        layouts: &mut [Layout],
        before: Position,
        heat: &mut Heat,
        weight: f32,
        shot: Bits,
    ) -> f32 {
        let (struck, missed) = part(layouts, |layout| layout.hulls & shot != 0);
        let (hulls, missed_weight) = hulls_and_weight(missed);
        let after = Position { open: before.open & hulls, ..before };
        let later = if missed.len() <= struck.len().max(2) || missed_weight < PRECISE_SHARE * weight {
            self.play(missed, after)
        } else {
            // Most layouts are still in, so it is quicker to take the others out of the heat.
            self.recall(missed, after, missed_weight).unwrap_or_else(|| {
                struck
                    .iter()
                    .for_each(|layout| each(layout.hulls & after.open, |at| heat[at] -= layout.weight));
                self.play_on(missed, after, heat, missed_weight)
            })
        };
        missed_weight + later + self.after_a_hit(struck, before, shot)
    }

    /// The misses in the layouts that have a ship at `shot`. A sinking tells some of them apart.
    fn after_a_hit(&mut self, mut layouts: &mut [Layout], before: Position, shot: Bits) -> f32 {
        let after = Position { open: before.open & !shot, hits: before.hits | shot, ..before };
        if before.hits == 0 && !before.has_afloat(1) {
            return self.play(layouts, after);
        }
        let places = &self.layouts.places;
        let wreck = |layout: &Layout| {
            layout.ships.into_iter().find(|&ship| places[usize::from(ship)].body & before.open == shot)
        };
        let mut misses = 0.0;
        while let [first, _, ..] = layouts {
            let answer = wreck(first);
            let position = answer.map_or(after, |ship| {
                let Place { body, length, .. } = places[usize::from(ship)];
                Position {
                    hits: after.hits & !body,
                    afloat: after.afloat - Position::one_ship(length),
                    ..after
                }
            });
            let (alike, others) = part(layouts, |layout| wreck(layout) == answer);
            misses += self.play(alike, position);
            layouts = others;
        }
        misses
    }

    fn choose(&self, heat: &Heat, position: Position) -> Option<Bits> {
        let off_cover = match position.hits {
            _ if !position.has_afloat(self.smallest) => 1.0,
            0 => OFF_COVER_SEARCHING,
            _ => OFF_COVER_FINISHING,
        };
        let (mut best, mut top) = (None, f32::MIN);
        for (cells, favour) in [(self.cover, 1.0), (!self.cover, off_cover)] {
            each(position.open & cells, |at| {
                if heat[at] * favour > top {
                    (best, top) = (Some(at), heat[at] * favour);
                }
            });
        }
        best.map(|at| 1 << at)
    }
}

/// The layouts that pass the `test`, and the others.
fn part(layouts: &mut [Layout], test: impl Fn(&Layout) -> bool) -> (&mut [Layout], &mut [Layout]) {
    let mut passed = 0;
    for at in 0..layouts.len() {
        if test(&layouts[at]) {
            layouts.swap(at, passed);
            passed += 1;
        }
    }
    layouts.split_at_mut(passed)
}

fn hulls_and_weight(layouts: &[Layout]) -> (Bits, f32) {
    let add = |(hulls, weight), layout: &Layout| (hulls | layout.hulls, weight + f64::from(layout.weight));
    let (hulls, weight) = layouts.iter().fold((0, 0.0), add);
    (hulls, weight as f32)
}

fn heat(layouts: &[Layout], open: Bits) -> Heat {
    let mut heat = [0.0; _];
    layouts.iter().for_each(|layout| each(layout.hulls & open, |at| heat[at] += layout.weight));
    heat
}

/// Half by half, which is quicker than shifting 128 bits.
#[inline(always)]
fn each(cells: Bits, mut visit: impl FnMut(usize)) {
    for (mut word, from) in [(cells as u64, 0), ((cells >> 64) as u64, 64)] {
        while word != 0 {
            visit(from + word.trailing_zeros() as usize);
            word &= word - 1;
        }
    }
}
