//! Learns where an opponent hides.
//!
//! A place's weight is a product of factors: one for how people lean, and one for each habit that
//! shows in this opponent's earlier fleets through a *lens* (a way to sort places into kinds).

mod distances;
mod evidence;
#[cfg(test)]
mod examples;
mod lens_context;
mod lenses;
mod memory;
mod observations;
mod past;
mod people;
mod precedents;
mod tally;

use sjoslag_rules::{Rules, Ship};

use crate::odds::PlaceOdds;
use evidence::Factor;
use lens_context::LensContext;
use lenses::Stage;
pub use memory::{Encounter, Memory};
use observations::Observations;
use past::Past;
use people::Likeness;
pub use people::people_leanings;

const MAX_FACTORS: usize = 6;
const MAX_FACTORS_FOR_LAST_SHIP: usize = 2;
/// After a factor that is less likely than this to be real, no further one is looked for.
const FIRM_BELIEF: f64 = 0.5;
/// However sure a habit seems, no place is weighted below this share of what it would have had.
const DOUBT: f64 = 0.003;

#[derive(Debug)]
pub(crate) struct Habits {
    past: Past,
    people: Likeness,
    factors: Vec<Factor>,
}

impl Habits {
    /// `memory` must hold games on this board only.
    pub fn learn(rules: &Rules, memory: &Memory) -> Self {
        let (mut observations, past) = Observations::from(rules, memory);

        let mut people = Likeness::for_a_stranger(rules);
        people.support += observations.support_for(|ship| people.people_weight(ship));
        observations.reweigh({
            let leaning = people.leaning(0.0);
            move |ship, _, _| leaning(ship)
        });

        let mut factors = Vec::new();
        // A habit that holds for every ship must not be explained away as one of the last ship alone.
        for (stage, most) in [(Stage::AnyShip, MAX_FACTORS), (Stage::LastShip, MAX_FACTORS_FOR_LAST_SHIP)] {
            for _ in 0..most {
                let Some(factor) = Factor::best(&observations, stage) else { break };
                observations.reweigh(|ship, kinds, age| factor.weight_by_kinds(ship, kinds, age));
                let is_doubtful = factor.belief < FIRM_BELIEF;
                factors.push(factor);
                if is_doubtful {
                    break;
                }
            }
        }
        Self { past, people, factors }
    }

    /// How much likelier than by chance the opponent is to use each place, given the `wrecks` found and
    /// the plain `odds` of the other ships.
    pub fn leaning<'a>(&'a self, wrecks: &'a [Ship], odds: &PlaceOdds) -> impl Fn(Ship) -> f64 + use<'a> {
        let people = self.people.leaning(self.people.shown_by(wrecks, odds));
        let context = LensContext::new(&self.past, wrecks, matches!(&odds.0[..], [only] if only.ships == 1));
        move |ship| {
            let learned = self.factors.iter().map(|factor| factor.weight_for(ship, &context));
            people(ship) * (learned.product::<f64>() + DOUBT)
        }
    }
}

#[cfg(test)]
mod tests {
    use sjoslag_rules::{Direction, Fleet, Preset, Setup, dice};

    use super::examples::{add_games, game, ships};
    use super::*;

    const NO_ODDS: PlaceOdds = PlaceOdds(Vec::new());

    fn learned_from(memory: &Memory) -> Habits {
        Habits::learn(&Preset::Classic.rules(), memory)
    }

    fn learned(games: usize, seed: u64, suit: impl Fn(Ship) -> bool) -> Habits {
        let mut memory = Memory::default();
        add_games(&mut memory, games, seed, suit);
        learned_from(&memory)
    }

    /// How many times likelier the first of two places is taken to be than the second.
    fn preference(habits: &Habits, places: &str) -> f64 {
        let (leaning, places) = (habits.leaning(&[], &NO_ODDS), ships(places));
        leaning(places[0]) / leaning(places[1])
    }

    fn is_across(ship: Ship) -> bool {
        ship.direction() == Direction::Across
    }

    #[test]
    fn a_stranger_is_taken_to_have_no_habit() {
        assert!(learned(0, 1, |_| true).factors.is_empty());
    }

    #[test]
    fn random_fleets_seldom_look_like_a_habit() {
        let is_fooled = |seed| learned(12, seed, |_| true).factors.iter().any(|it| it.belief >= FIRM_BELIEF);
        let fooled = (0..40).filter(|&seed| is_fooled(seed)).count();
        assert!(fooled <= 4, "{fooled}");
    }

    #[test]
    fn each_habit_is_found_through_the_lens_that_shows_it() {
        let lens_for = |suit: fn(Ship) -> bool| learned(12, 1, suit).factors[0].accounts[0].lens.name;
        assert_eq!(lens_for(is_across), "direction");
        assert!(["left_or_right_half", "last_column"].contains(&lens_for(|ship| ship.end().column() < 5)));
        assert_eq!(lens_for(|ship| ship.start().colour() == 0), "colour_of_start");
    }

    #[test]
    fn more_games_give_more_trust_but_never_certainty() {
        let [few, many] = [3, 30].map(|games| preference(&learned(games, 1, is_across), "D5-F5 E4-E6"));
        assert!(1.0 < few && few < many && many > 20.0, "{few} {many}");
        assert!(many < 3.0 / DOUBT, "{many}");
    }

    #[test]
    fn a_habit_of_one_ship_is_not_put_on_the_others() {
        let habits = learned(20, 1, |ship| ship.length() > 2 || is_across(ship));
        assert!(preference(&habits, "E5-F5 E5-E6") > 4.0);
        assert!((0.5..2.0).contains(&preference(&habits, "C5-G5 E3-E7")));
    }

    #[test]
    fn a_new_habit_is_noticed_in_the_recent_games_alone() {
        let mut memory = Memory::default();
        add_games(&mut memory, 20, 1, |_| true);
        add_games(&mut memory, 6, 1, is_across);
        let habits = learned_from(&memory);
        assert!(habits.factors[0].accounts[0].lens.name == "direction" && habits.factors[0].belief > 0.9);
        assert!(preference(&habits, "D5-F5 E4-E6") > 4.0);
    }

    #[test]
    fn ships_that_are_kept_apart_are_soon_not_looked_for_by_a_wreck() {
        let apart = Rules::new(Setup { no_touching: true, ..Setup::default() }).unwrap();
        let mut memory = Memory::default();
        (0..6).for_each(|seed| {
            memory.remember(game(Fleet::random(&apart, &mut dice(seed, 0)).ships().to_vec()))
        });
        let (habits, places) = (learned_from(&memory), ships("C5-G5 D6-F6 D7-F7"));
        let leaning = habits.leaning(&places[..1], &NO_ODDS);
        assert!(leaning(places[2]) > 5.0 * leaning(places[1]));
    }

    #[test]
    fn a_found_ship_points_to_the_rest_of_its_fleet() {
        let fleets = ["A1-E1 A3-D3 A5-C5 A7-C7 A9-B9", "J1-J5 H2-H5 F8-H8 F10-H10 E5-F5"].map(ships);
        let mut memory = Memory::default();
        for fleet in [0, 1, 1, 0, 0, 0, 1, 0, 1, 1, 1, 0] {
            memory.remember(game(fleets[fleet].clone()));
        }
        let habits = learned_from(&memory);
        for (fleet, other) in [(&fleets[0], &fleets[1]), (&fleets[1], &fleets[0])] {
            let leaning = habits.leaning(&fleet[..1], &NO_ODDS);
            assert!(leaning(fleet[1]) > 10.0 * leaning(other[1]));
        }
    }
}
