//! Judges shots by the odds as they stood. Nothing here is given a fleet or a later shot.

use serde::Serialize;
use sjoslag_rules::{Answer, Cell, CellSet, Chart, Shot};

use crate::{Heat, Odds};

/// The shares of the best chance that make a shot as good as the best, and a good one.
const AS_GOOD: f64 = 0.97;
const GOOD: f64 = 0.7;
/// How many earlier searching shots show whether a checkerboard is being followed, at most and at least.
const PATTERN_SPAN: usize = 8;
const PATTERN_BEGUN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    Best,
    Good,
    /// A low chance, but part of a checkerboard that has to be fired at sooner or later.
    Pattern,
    Weak,
    /// No ship could have been there.
    Impossible,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub cell: Cell,
    pub chance: f64,
    pub best: Cell,
    pub best_chance: f64,
    pub grade: Grade,
}

impl Verdict {
    /// The chance that the shot gave up.
    pub(crate) fn cost(&self) -> f64 {
        self.best_chance - self.chance
    }

    pub(crate) fn is_costly(&self) -> bool {
        matches!(self.grade, Grade::Weak | Grade::Impossible) && self.cost() > 0.0
    }
}

/// The odds before one turn: a hint, and the measure of that turn's shots.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub chances: Heat,
    pub is_exact: bool,
    targets: CellSet,
    /// The colour of the checkerboard that the shooter follows, if any.
    pattern: [bool; 2],
}

impl Advice {
    pub fn new(chart: &Chart) -> Self {
        let Odds { chances, layouts } =
            Odds::from_chart(chart).unwrap_or(Odds { chances: Heat::filled(0.0), layouts: None });
        Self { chances, is_exact: layouts.is_some(), targets: chart.targets(), pattern: pattern(chart) }
    }

    /// The likeliest cell that is not `taken` by the same salvo.
    pub fn best(&self, taken: &[Cell]) -> Option<Cell> {
        self.chances.hottest(self.targets - taken.iter().copied().collect()).first()
    }

    /// The likeliest cells, one for each of so many `shots`, the likeliest first.
    pub fn best_salvo(&self, shots: usize) -> Vec<Cell> {
        let mut best = Vec::new();
        (0..shots).for_each(|_| best.extend(self.best(&best)));
        best
    }

    /// The verdict on each shot of one turn.
    pub fn judge(&self, volley: &[Cell]) -> Vec<Verdict> {
        let judge = |(&cell, best): (&Cell, Cell)| {
            let (chance, best_chance) = (self.chances[cell], self.chances[best]);
            let grade = match chance {
                // A salvo can have more shots than there are cells worth one.
                _ if chance >= AS_GOOD * best_chance && self.targets.contains(cell) => Grade::Best,
                ..=0.0 => Grade::Impossible,
                _ if chance >= GOOD * best_chance => Grade::Good,
                _ if self.pattern[usize::from(cell.colour())] => Grade::Pattern,
                _ => Grade::Weak,
            };
            Verdict { cell, chance, best, best_chance, grade }
        };
        volley.iter().zip(self.counterparts(volley)).map(judge).collect()
    }

    /// For each shot, the cell of the best salvo that it is set against. The order of the shots means nothing.
    fn counterparts(&self, volley: &[Cell]) -> Vec<Cell> {
        let (mut left, mut counterparts) = (self.best_salvo(volley.len()), vec![None; volley.len()]);
        let mut order: Vec<usize> = (0..volley.len()).collect();
        order.sort_by(|&a, &b| self.chances[volley[b]].total_cmp(&self.chances[volley[a]]));
        let is_as_likely = |shot: Cell, best: Cell| self.chances[shot] >= self.chances[best] * (1.0 - 1e-9);
        // A shot stands for itself, or else for its equal, or else for the best cell that was left out.
        let matches: [&dyn Fn(Cell, Cell) -> bool; 3] =
            [&|shot, best| shot == best, &is_as_likely, &|_, _| true];
        for is_match in matches {
            for &at in &order {
                if counterparts[at].is_none() {
                    let found = left.iter().position(|&best| is_match(volley[at], best));
                    counterparts[at] = found.map(|found| left.remove(found));
                }
            }
        }
        counterparts.into_iter().zip(volley).map(|(best, &shot)| best.unwrap_or(shot)).collect()
    }
}

/// A checkerboard is for finding ships, and a ship of 1 slips through it.
fn pattern(chart: &Chart) -> [bool; 2] {
    if !chart.hits().is_empty() || chart.afloat().contains(&1) {
        return [false; 2];
    }
    let searches: Vec<u8> = searching_shots(chart).map(|shot| shot.cell.colour()).collect();
    let latest = &searches[searches.len().saturating_sub(PATTERN_SPAN)..];
    let used = |colour: u8| latest.iter().filter(|&&used| used == colour).count();
    [0, 1].map(|colour| latest.len() >= PATTERN_BEGUN && 4 * used(colour) >= 3 * latest.len())
}

/// The shots that followed up no hit.
pub(crate) fn searching_shots(chart: &Chart) -> impl Iterator<Item = &Shot> {
    let mut hits = CellSet::EMPTY;
    chart.shots().iter().filter(move |shot| {
        let is_search = !hits.with_sides().contains(shot.cell);
        match shot.answer {
            Answer::Hit => hits.insert(shot.cell),
            Answer::Sunk(wreck) => hits = hits - wreck.body(),
            Answer::Miss | Answer::Mine => {}
        }
        is_search
    })
}

/// Skill and luck over many shots.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    pub hits: u32,
    pub expected_hits: f64,
    best_on_offer: f64,
}

impl Summary {
    pub fn add(&mut self, verdict: &Verdict, answer: Answer) {
        self.hits += u32::from(answer.struck_ship());
        self.expected_hits += verdict.chance;
        self.best_on_offer += verdict.best_chance;
    }

    /// The chance chosen as a share of the best on offer, from 0 to 1.
    pub fn skill(&self) -> f64 {
        if self.best_on_offer > 0.0 { self.expected_hits / self.best_on_offer } else { 1.0 }
    }

    /// Rounded as it is shown.
    pub fn expected_hits_in_tenths(&self) -> u32 {
        (self.expected_hits * 10.0).round() as u32
    }

    /// Hits beyond those expected.
    pub fn luck(&self) -> f64 {
        f64::from(self.hits) - self.expected_hits
    }
}
