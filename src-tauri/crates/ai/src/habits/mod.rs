//! Learns where an opponent hides.
//!
//! A place's weight is a product of factors: one for how people lean, and one for each *lens*
//! (a way to sort places into kinds) that has explained this opponent's earlier fleets.

mod evidence;
mod lens_context;
mod lenses;
mod memory;
mod observations;
mod people;

use sjoslag_rules::{Preset, Rules, Ship};

use crate::Heat;
use evidence::Factor;
use lens_context::{LensContext, Past};
use lenses::LENSES;
pub use memory::{Encounter, Memory};
use observations::Observations;
pub use people::people_leanings;

/// The chance that a stranger hides as people do. The counts are of classic fleets, and say less about others.
const TRUST_IN_CLASSIC: f64 = 0.5;
const TRUST_ELSEWHERE: f64 = 0.2;
/// The last part of the lean gains little when it is right, and costs most when it is wrong.
const FULL_TRUST: f64 = 0.8;
const MAX_FACTORS: usize = 6;
/// However sure a habit seems, no place is weighted below this share of what it would have had.
const DOUBT: f64 = 0.003;

#[derive(Debug)]
pub(crate) struct Habits {
    past: Past,
    people: Heat,
    factors: Vec<Factor>,
}

impl Habits {
    /// `memory` must hold games on this size of board only.
    pub fn learn(rules: &Rules, memory: &Memory) -> Self {
        let (mut observations, past) = Observations::from(rules, memory);

        let mut people = people_leanings(rules);
        let is_classic = rules.size() == 10
            && !rules.no_touching()
            && rules.setup().fleet == Preset::Classic.setup().fleet;
        let prior: f64 = if is_classic { TRUST_IN_CLASSIC } else { TRUST_ELSEWHERE };
        let evidence = observations.support_for(|ship| people.product(ship));
        let trust = 1.0 / (1.0 + (1.0 / prior - 1.0) * (-evidence).exp());
        rules.board().iter().for_each(|cell| people[cell] = people[cell].powf(trust * FULL_TRUST));
        observations.reweigh(|ship, _| people.product(ship));

        let mut factors = Vec::new();
        while factors.len() < MAX_FACTORS
            && let Some(factor) = Factor::best(&observations)
        {
            observations.reweigh(|ship, kinds| factor.of(ship, kinds[factor.lens].into()));
            let is_doubtful = factor.belief < 0.5;
            factors.push(factor);
            if is_doubtful {
                break;
            }
        }
        Self { past, people, factors }
    }

    /// How much likelier than by chance the opponent is to use each place, given the `wrecks` found.
    pub fn leaning<'a>(&'a self, wrecks: &'a [Ship]) -> impl Fn(Ship) -> f64 + 'a {
        let context = LensContext::new(&self.past, wrecks);
        move |ship| {
            let learned =
                self.factors.iter().map(|factor| factor.of(ship, LENSES[factor.lens](ship, &context)));
            self.people.product(ship) * (learned.product::<f64>() + DOUBT)
        }
    }
}
