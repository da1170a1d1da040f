//! How long each battle of the voyage lasts, and how often it gives three stars, for each kind of player.

use std::fmt;
use std::ops::AddAssign;

use serde::Serialize;
use sjoslag_ai::{Computer, Memory};
use sjoslag_game::{Action, Game, Side};
use sjoslag_voyage::{Battle, Goal, VOYAGE};
use strum::VariantArray;

use crate::sailor::Sailor;
use crate::series::{Fixture, Schedule};
use crate::statistics::{Histogram, Sample};

#[derive(Serialize)]
pub struct Report(Vec<Row>);

#[derive(Serialize)]
struct Row {
    /// A puzzle has none.
    number: Option<u32>,
    id: &'static str,
    random: Figures,
    child: Figures,
    careful: Figures,
}

#[derive(Serialize)]
struct Figures {
    median_turns: u64,
    wins: f64,
    three_stars: f64,
}

#[derive(Default)]
struct Tally {
    turns: Histogram,
    wins: Sample,
    three_stars: Sample,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.turns += other.turns;
        self.wins += other.wins;
        self.three_stars += other.three_stars;
    }
}

pub fn run(schedule: Schedule) -> Report {
    let row = |battle: &'static Battle| {
        let [random, child, careful] =
            std::array::from_fn(|at| measure(battle, Sailor::VARIANTS[at], schedule));
        Row { number: VOYAGE.number_of(&battle.id), id: &battle.id, random, child, careful }
    };
    Report(VOYAGE.battles_and_puzzles().map(row).collect())
}

fn measure(battle: &Battle, sailor: Sailor, schedule: Schedule) -> Figures {
    let tally: Tally = schedule.play(|| {
        |fixture, tally: &mut Tally| {
            let game = play(battle, sailor, fixture);
            let stars = battle.orders().goal.stars_won(&game, 0);
            tally.turns.add(game.volleys(Side::First).len() as u64);
            tally.wins.add((stars > 0).into());
            tally.three_stars.add((stars == Goal::STARS).into());
        }
    });
    let [wins, three_stars] = [tally.wins, tally.three_stars].map(|sample| sample.mean().mean);
    Figures { median_turns: tally.turns.quantile(0.5), wins, three_stars }
}

fn play(battle: &Battle, sailor: Sailor, Fixture { mut dice, seeds, .. }: Fixture) -> Game {
    let (rules, orders) = (battle.rules(), battle.orders());
    let mut game = Game::with_head_start(rules.clone(), Side::First, battle.head_start());
    battle.prepare(&mut game, &mut dice);
    let computer = battle.opponent.map(|it| Computer::new(it.level, &rules, &Memory::default(), seeds[0]));
    while game.outcome().is_none() {
        let side =
            game.turn().unwrap_or(if game.must_place(Side::First) { Side::First } else { Side::Second });
        let (chart, shots) = (game.chart(side), game.volley_size(side));
        let action = match (computer.as_ref().filter(|_| side == Side::Second), game.must_place(side)) {
            (Some(computer), true) => Action::Place(computer.hide().layout().clone()),
            (Some(computer), false) => Action::Fire(computer.aim(chart, shots)),
            (None, true) => Action::Place(sailor.place(&rules, &mut dice)),
            (None, false) => sailor.act(chart, shots, orders.sonars_left(chart) > 0, &mut dice),
        };
        game.apply(side, action).expect("both sides play legally");
    }
    game
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Median turns, wins, and tries with three stars\n")?;
        writeln!(f, "| Battle             | Random           | Child            | Careful          |")?;
        writeln!(f, "| ------------------ | ---------------- | ---------------- | ---------------- |")?;
        self.0.iter().try_for_each(|Row { number, id, random, child, careful }| {
            let number = number.map_or(String::new(), |number| number.to_string());
            writeln!(f, "| {number:>2} {id:<15} | {random} | {child} | {careful} |")
        })
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:>2} {:>3.0} % {:>5.1} %", self.median_turns, 100.0 * self.wins, 100.0 * self.three_stars)
    }
}
