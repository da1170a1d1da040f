//! Each battle of counts against a second solver, which shares nothing with the first: it tries every way to fill
//! the rows.

use rand::seq::IteratorRandom;
use sjoslag_ai::Deduction;
use sjoslag_rules::{Cell, CellSet, Rules, dice};
use sjoslag_voyage::{Battle, Puzzle, VOYAGE};

/// A bit for each ship cell of a row.
type Row = u32;

struct PlainSolver {
    fleet: Vec<u8>,
    /// For each row, the ways to fill it that keep its count, its land and its given cells.
    choices: Vec<Vec<Row>>,
    column_counts: Vec<u32>,
}

impl PlainSolver {
    fn new(rules: &Rules, Puzzle { fleet, given }: &Puzzle) -> Self {
        let size = rules.size();
        let row_of = |cells: CellSet, row| {
            cells.iter().filter(|it| it.row() == row).map(|it| 1 << it.column()).sum::<Row>()
        };
        let (hulls, known) = (fleet.layout().hulls(), rules.land() | given.iter().copied().collect());
        let choices = (0..size).map(|row| {
            let (truth, known) = (row_of(hulls, row), row_of(known, row));
            (0..1 << size)
                .filter(|it: &Row| it.count_ones() == truth.count_ones() && it & known == truth & known)
                .collect()
        });
        let column_counts =
            (0..size).map(|column| hulls.iter().filter(|it| it.column() == column).count() as u32);
        Self {
            fleet: rules.lengths().to_vec(),
            choices: choices.collect(),
            column_counts: column_counts.collect(),
        }
    }

    fn solutions(&self, rows: &mut Vec<Row>) -> u32 {
        let rows_left = (self.choices.len() - rows.len()) as u32;
        let can_add_up = self.column_counts.iter().zip(0..).all(|(&count, column)| {
            let so_far: u32 = rows.iter().map(|row| row >> column & 1).sum();
            (so_far..=so_far + rows_left).contains(&count)
        });
        let Some(choices) = self.choices.get(rows.len()).filter(|_| can_add_up) else {
            return (can_add_up && lengths_in(rows) == self.fleet).into();
        };
        let corners = rows.last().map_or(0, |above| above << 1 | above >> 1);
        let mut solutions = 0;
        for &row in choices.iter().filter(|&row| row & corners == 0) {
            rows.push(row);
            solutions += self.solutions(rows);
            rows.pop();
        }
        solutions
    }
}

/// With no two ship cells corner to corner, every group of them is straight.
fn lengths_in(rows: &[Row]) -> Vec<u8> {
    let is_ship =
        |row: i32, column: i32| column >= 0 && rows.get(row as usize).is_some_and(|it| it >> column & 1 == 1);
    let cells =
        (0..rows.len() as i32).flat_map(|row| (0..rows.len() as i32).map(move |column| (row, column)));
    let bows = cells.filter(|&(row, column)| {
        is_ship(row, column) && !is_ship(row - 1, column) && !is_ship(row, column - 1)
    });
    let length = |(row, column): (i32, i32)| {
        let down = (0..).take_while(|at| is_ship(row + at, column)).count();
        down.max((0..).take_while(|at| is_ship(row, column + at)).count()) as u8
    };
    let mut lengths: Vec<u8> = bows.map(length).collect();
    lengths.sort_unstable_by(|one, other| other.cmp(one));
    lengths
}

fn puzzles(battle: &Battle, count: u64) -> impl Iterator<Item = (Rules, Puzzle)> {
    (0..count)
        .filter_map(|seed| Some((battle.rules(), battle.counts?.make(&battle.rules(), &mut dice(seed, 0)))))
}

fn assert_each_has_one_solution(count: u64) {
    for battle in VOYAGE.battles_and_puzzles() {
        for (rules, puzzle) in puzzles(battle, count) {
            let (recipe, ships) = (battle.counts.unwrap(), puzzle.fleet.ships());
            assert_eq!(PlainSolver::new(&rules, &puzzle).solutions(&mut Vec::new()), 1, "{ships:?}");
            assert_eq!(puzzle.given.len(), recipe.given, "{}", battle.id);
            assert!((recipe.hard_steps.0..=recipe.hard_steps.1).contains(&puzzle.hard_steps(&rules)));
        }
    }
}

#[test]
fn a_battle_of_counts_has_one_solution() {
    assert_each_has_one_solution(25);
}

#[test]
#[ignore = "a wide sweep"]
fn a_thousand_of_each_have_one_solution() {
    assert_each_has_one_solution(1_000);
}

#[test]
fn the_plain_solver_notices_a_second_solution() {
    let ambiguous = puzzles(VOYAGE.find("medium").unwrap(), 10).filter(|(rules, Puzzle { fleet, .. })| {
        PlainSolver::new(rules, &Puzzle { fleet: fleet.clone(), given: Vec::new() })
            .solutions(&mut Vec::new())
            > 1
    });
    assert!(ambiguous.count() >= 3);
}

#[test]
fn there_is_a_true_next_step_whatever_the_player_has_fired_at_or_marked() {
    let dice = &mut dice(1, 1);
    for (rules, Puzzle { fleet, given }) in
        VOYAGE.battles_and_puzzles().flat_map(|battle| puzzles(battle, 12))
    {
        let (mut chart, hulls) = (fleet.counted(&rules, &given).unwrap(), fleet.layout().hulls());
        while !chart.afloat().is_empty() {
            let marked: CellSet = chart.targets().iter().sample(dice, 8).into_iter().collect();
            let step = Deduction::new(&chart).next_step_beyond(marked).unwrap();
            let wrong =
                if step.reason.shows_ships() { step.cells - hulls } else { step.cells & (hulls | marked) };
            assert!(wrong.is_empty() && !step.cells.is_empty(), "{step:?} in {chart:?}");
            let cell: Cell = chart.targets().iter().choose(dice).unwrap();
            chart.mark(cell, fleet.answer(&chart, cell)).unwrap();
        }
    }
}
