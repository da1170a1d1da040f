//! A random walk among the layouts that agree with the answers, which in the long run visits each as often.

use rand::RngExt;
use sjoslag_rules::Dice;

use super::super::bits::Bits;
use super::places::{Places, Starts, below};

pub(super) struct Walk<'a, const WORDS: usize> {
    fleet: &'a [&'a Places<WORDS>],
    hits: Bits<WORDS>,
    /// The number of each ship's place.
    layout: Vec<usize>,
    taken: Bits<WORDS>,
}

impl<'a, const WORDS: usize> Walk<'a, WORDS> {
    pub fn new(fleet: &'a [&'a Places<WORDS>], hits: Bits<WORDS>, layout: Vec<usize>) -> Self {
        let taken = fleet.iter().zip(&layout).fold(Bits::EMPTY, |taken, (ship, &at)| taken | ship.boxes[at]);
        Self { fleet, hits, layout, taken }
    }

    /// Moves `ship`, and gives the places that were open to it.
    #[inline]
    pub fn take_turn(&mut self, ship: usize, dice: &mut Dice) -> Starts<WORDS> {
        // Two ships can trade gaps that neither could leave alone.
        self.move_two(ship, None, dice);
        self.explain_anew(dice);
        let others = self.taken - self.box_of(ship);
        let open = self.fleet[ship].open(others, self.hits - others);
        (self.layout[ship], _) = open.draw(dice).expect("its own place is open");
        self.taken = others | self.box_of(ship);
        open
    }

    /// Moves the ship on one of the hits along with any other, so that the hit can change ships.
    fn explain_anew(&mut self, dice: &mut Dice) {
        let Some(hit) = self.hits.nth(below(self.hits.len(), dice)) else { return };
        let struck = (0..self.fleet.len()).find(|&ship| self.box_of(ship).contains(hit));
        self.move_two(struck.expect("every hit is covered"), Some(hit), dice);
    }

    /// Lifts two ships, and puts down one, over a hit if they were on any, and then the other.
    /// A way with many choices is seldom drawn, so it is kept the more often (Metropolis and Hastings).
    fn move_two(&mut self, one: usize, hit: Option<usize>, dice: &mut Dice) -> Option<()> {
        let other = (one + 1 + below(self.fleet.len() - 1, dice)) % self.fleet.len();
        if other == one {
            return None;
        }
        let rest = self.taken - self.box_of(one) - self.box_of(other);
        let hit: Bits<WORDS> = hit.or_else(|| (self.hits - rest).nth(0)).into_iter().collect();
        let for_first = |ship: usize| self.fleet[ship].open(rest, hit);
        let for_second =
            |ship: usize, first: Bits<WORDS>| self.fleet[ship].open(rest | first, self.hits - rest - first);

        let order = |is_swapped: bool| if is_swapped { (other, one) } else { (one, other) };
        let (first, second) = order(!hit.is_empty() && dice.random());
        let (first_place, first_choices) = for_first(first).draw(dice)?;
        let (second_place, second_choices) =
            for_second(second, self.fleet[first].boxes[first_place]).draw(dice)?;

        let (was_first, was_second) = order(self.box_of(other).meets(hit));
        let choices_before = if was_first == first { first_choices } else { for_first(was_first).len() }
            * for_second(was_second, self.box_of(was_first)).len();
        if below(choices_before, dice) < first_choices * second_choices {
            (self.layout[first], self.layout[second]) = (first_place, second_place);
            self.taken = rest | self.box_of(first) | self.box_of(second);
        }
        Some(())
    }

    #[inline]
    fn box_of(&self, ship: usize) -> Bits<WORDS> {
        self.fleet[ship].boxes[self.layout[ship]]
    }
}
