//! Earlier fleets as choices: each ship lay in one place, out of all that the other ships left open.

use std::ops::Range;

use sjoslag_rules::{CellSet, Direction, MAX_LENGTH, Rules, Ship};

use super::Memory;
use super::lens_context::LensContext;
use super::lenses::{LENSES, OF_PLACE_ALONE, Stage};
use super::past::Past;
use super::tally::Tally;

/// A bound on the work of learning. Big boards and big fleets learn from fewer games.
const MAX_OPTIONS: usize = 60_000;
/// In so many of the last games, each ship is also seen as if it had been the last one afloat.
const GAMES_FOR_LAST_SHIP: usize = 20;

/// A place's kind through each lens.
#[derive(Clone, Copy)]
pub(super) struct Kinds([u16; LENSES.len()]);

impl Kinds {
    const NONE: Self = Self([u16::MAX; _]);

    pub fn through(&self, lens: usize) -> Option<usize> {
        Some(self.0[lens]).filter(|&kind| kind != u16::MAX).map(usize::from)
    }

    fn with(mut self, lenses: Range<usize>, place: Ship, context: &LensContext) -> Self {
        for lens in lenses {
            self.0[lens] = LENSES[lens].kind_of(place, context).map_or(u16::MAX, |kind| kind as u16);
        }
        self
    }
}

pub(super) struct Choice {
    /// 0 in the last game, 1 in the one before, and so on.
    pub age: usize,
    pub chosen: usize,
    pub options: Vec<OpenPlace>,
    /// It is evidence only for the lenses of this stage, so that none counts a ship twice.
    pub stage: Stage,
}

impl Choice {
    /// Adds the choice to a tally for each lens, under its ship's length.
    pub fn count_into<const LENGTHS: usize>(&self, tallies: &mut [[Tally; LENGTHS]]) {
        let chosen = &self.options[self.chosen];
        for lens in self.stage.lenses() {
            let Some(kind) = chosen.kinds.through(lens) else { continue };
            let tally = &mut tallies[lens][usize::from(chosen.ship.length())];
            tally.at(kind).seen += 1;
            for option in &self.options {
                let Some(kind) = option.kinds.through(lens) else { continue };
                tally.at(kind).expected += option.chance;
            }
        }
    }
}

pub(super) struct OpenPlace {
    pub ship: Ship,
    pub kinds: Kinds,
    /// By what is learned so far.
    pub chance: f64,
}

/// Works out the kinds of places, and keeps those that are the same in every game.
struct Sorter(Vec<Option<Kinds>>);

impl Sorter {
    fn new() -> Self {
        Self(vec![None; (usize::from(MAX_LENGTH) + 1) * Ship::SLOTS])
    }

    fn sort(&mut self, ship: Ship, context: &LensContext) -> OpenPlace {
        let known = &mut self.0[usize::from(ship.length()) * Ship::SLOTS + ship.slot()];
        let known = known.get_or_insert_with(|| Kinds::NONE.with(0..OF_PLACE_ALONE, ship, context));
        OpenPlace { ship, kinds: known.with(OF_PLACE_ALONE..LENSES.len(), ship, context), chance: 1.0 }
    }
}

/// The newest choice comes first.
pub(super) struct Observations(pub Vec<Choice>);

impl Observations {
    /// Each game is seen as it would have been then: with only the games before it for a past.
    pub fn from(rules: &Rules, memory: &Memory) -> (Self, Past) {
        let games: Vec<_> = memory.encounters().iter().filter(|game| !game.fleet.is_empty()).collect();
        let (mut past, mut choices) = (Past::new(rules.size()), Vec::new());
        let mut sorter = Sorter::new();
        let mut ships_left: usize = games.iter().map(|game| game.fleet.len()).sum();

        for (game, age) in games.iter().zip((0..games.len()).rev()) {
            // Any ship may be found first, so each takes its turn.
            let mut fleet = game.fleet.clone();
            fleet.rotate_left(past.games() % game.fleet.len());
            for (at, &ship) in fleet.iter().enumerate() {
                ships_left -= 1;
                if ships_left * Direction::BOTH.len() * rules.board().len() > MAX_OPTIONS {
                    continue;
                }
                let others = [&fleet[..at], &fleet[at + 1..]].concat();
                let water: CellSet =
                    others.iter().fold(rules.water(), |water, other| water - other.claim(game.no_touching));
                let Some(chosen) = Ship::all_within(water, ship.length()).position(|place| place == ship)
                else {
                    continue;
                };
                let mut add = |found: &[Ship], stage: Stage| {
                    let context = LensContext::new(&past, found, found.len() == others.len());
                    let options =
                        Ship::all_within(water, ship.length()).map(|place| sorter.sort(place, &context));
                    choices.push(Choice { age, chosen, options: options.collect(), stage });
                };
                add(&fleet[..at], Stage::AnyShip);
                if age < GAMES_FOR_LAST_SHIP {
                    add(&others, Stage::LastShip);
                }
            }
            past.add(game);
        }
        choices.reverse();
        let mut observations = Self(choices);
        observations.reweigh(|_, _, _| 1.0);
        (observations, past)
    }

    /// `factor` is also given the age of the choice.
    pub fn reweigh(&mut self, factor: impl Fn(Ship, &Kinds, usize) -> f64) {
        for Choice { options, age, .. } in &mut self.0 {
            options.iter_mut().for_each(|option| option.chance *= factor(option.ship, &option.kinds, *age));
            let total: f64 = options.iter().map(|option| option.chance).sum();
            options.iter_mut().for_each(|option| option.chance /= total);
        }
    }

    /// The log of how much better the choices are predicted with `factor` than without.
    pub fn support_for(&self, factor: impl Fn(Ship) -> f64) -> f64 {
        let support = |Choice { chosen, options, .. }: &Choice| {
            let mean: f64 = options.iter().map(|option| option.chance * factor(option.ship)).sum();
            (factor(options[*chosen].ship) / mean).ln()
        };
        self.0.iter().filter(|choice| choice.stage == Stage::AnyShip).map(support).sum()
    }
}

#[cfg(test)]
mod tests {
    use sjoslag_rules::Preset;

    use super::super::examples::{game, ships};
    use super::*;

    #[test]
    fn each_ship_is_one_choice_among_the_places_that_the_others_left() {
        let mut memory = Memory::default();
        ["A1-B1", "A1-E1 A2-B2"].into_iter().for_each(|fleet| memory.remember(game(ships(fleet))));
        let (Observations(mut choices), past) = Observations::from(&Preset::Classic.rules(), &memory);
        choices.retain(|choice| choice.stage == Stage::AnyShip);
        let seen = |choice: &Choice| {
            (choice.age, choice.options[choice.chosen].ship.to_string(), choice.options.len())
        };
        // A ship of 2 has 180 places, and A1-E1 takes 10 of them. A2-B2 takes 6 of the 120 for a ship of 5.
        let expected = [(0, "A1-E1".into(), 114), (0, "A2-B2".into(), 170), (1, "A1-B1".into(), 180)];
        assert_eq!((choices.iter().map(seen).collect::<Vec<_>>(), past.games()), (expected.into(), 2));
        assert!(choices[2].options.iter().all(|option| option.chance == 1.0 / 180.0));
    }
}
