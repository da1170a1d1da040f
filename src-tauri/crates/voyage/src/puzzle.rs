//! Makes a battle of counts: a fleet, and the few cells that make it the only one to be reached without a guess.

use rand::seq::IteratorRandom;
use serde::Deserialize;
use sjoslag_ai::Deduction;
use sjoslag_rules::{Cell, CellSet, Dice, Fleet, Rules};

/// After so many fleets, any puzzle will do. The recipes in use need a handful.
const MOST_TRIES: u32 = 500;
const CANDIDATES: usize = 12;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Recipe {
    /// How many cells are given.
    pub given: usize,
    /// The fewest and the most hard steps that playing it takes.
    pub hard_steps: (u32, u32),
}

pub struct Puzzle {
    pub fleet: Fleet,
    pub given: Vec<Cell>,
}

impl Recipe {
    /// In the `rules`, ships may not touch.
    pub fn make(self, rules: &Rules, dice: &mut Dice) -> Puzzle {
        let mut puzzle = Puzzle::draw(rules, self.given, dice);
        for _ in 0..MOST_TRIES {
            let (fewest, most) = self.hard_steps;
            if puzzle.given.len() == self.given && (fewest..=most).contains(&puzzle.hard_steps(rules)) {
                break;
            }
            puzzle = Puzzle::draw(rules, self.given, dice);
        }
        puzzle
    }
}

impl Puzzle {
    /// It has at least so many cells given, and more if it needs them. The solver is not told of sinkings here, so
    /// the counts and those cells alone leave one fleet.
    fn draw(rules: &Rules, fewest_given: usize, dice: &mut Dice) -> Self {
        let fleet = Fleet::random(rules, dice);
        let hulls = fleet.layout().hulls();
        let blank = Deduction::new(&fleet.counted(rules, &[]).expect("no cell is given"));
        let solved_with = |deduction: &Deduction, given: CellSet| {
            let mut deduction = deduction.clone();
            deduction.learn(given & hulls, true);
            deduction.learn(given - hulls, false);
            deduction.solve();
            deduction
        };

        let (mut given, mut stuck) = (CellSet::EMPTY, solved_with(&blank, CellSet::EMPTY));
        // Of a few cells, the one that leads furthest is given.
        while let Some((cell, further)) = (stuck.open().iter().sample(dice, CANDIDATES).into_iter())
            .map(|cell| (cell, solved_with(&stuck, CellSet::from_iter([cell]))))
            .min_by_key(|(_, further)| further.open().len())
        {
            given.insert(cell);
            stuck = further;
        }
        // A later cell may have made an earlier one needless.
        for cell in given.iter() {
            let others = given - CellSet::from_iter([cell]);
            given = if solved_with(&blank, others).open().is_empty() { others } else { given };
        }
        let more =
            (blank.open() - hulls - given).iter().sample(dice, fewest_given.saturating_sub(given.len()));
        Self { fleet, given: given.iter().chain(more).collect() }
    }

    /// For a player who fires at each ship cell as soon as it is sure, and so learns of sinkings.
    pub fn hard_steps(&self, rules: &Rules) -> u32 {
        let mut chart =
            self.fleet.counted(rules, &self.given).expect("the given cells are water, and differ");
        let (mut marked, mut hard_steps) = (CellSet::EMPTY, 0);
        while let Some(step) = Deduction::new(&chart).next_step_beyond(marked) {
            hard_steps += u32::from(step.reason.is_hard());
            if step.reason.shows_ships() {
                for cell in step.cells.iter() {
                    chart.mark(cell, self.fleet.answer(&chart, cell)).expect("the cell is open");
                }
            } else {
                marked |= step.cells;
            }
        }
        hard_steps
    }
}
