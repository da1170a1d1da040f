//! Times the work that a player waits for.

use std::fmt;
use std::hint::black_box;
use std::time::Instant;

use rand::RngExt;
use rand::seq::IteratorRandom;
use serde::Serialize;
use sjoslag_ai::{Advice, Computer, Encounter, Learned, Level, Memory, Odds};
use sjoslag_rules::{Answer, Cell, Chart, Dice, Fleet, Preset, Rules, Setup, dice};
use sjoslag_voyage::VOYAGE;
use strum::VariantArray;

use crate::bench::sink;
use crate::statistics::Histogram;

#[derive(Serialize)]
pub struct Report(Vec<Timing>);

#[derive(Serialize)]
struct Timing {
    what: String,
    runs: u64,
    median_milliseconds: f64,
    p99_milliseconds: f64,
    worst_milliseconds: f64,
}

pub fn run() -> Report {
    let (dice, classic) = (&mut dice(1, 0), Preset::Classic.rules());
    let openings: Vec<Chart> = (0..100).map(|at| opening(&classic, at % 10, dice)).collect();
    let setups: Vec<Setup> = (0..1_000).map(|_| crowded(dice)).collect();
    let playable: Vec<Rules> = setups.iter().filter_map(|setup| Rules::new(setup.clone()).ok()).collect();
    let games: Vec<Vec<Chart>> = (0..20).map(|at| turns(&classic, Level::VARIANTS[at % 4], dice)).collect();
    let russian = Preset::Russian.rules();
    let russian_games: Vec<_> = (0..20).map(|at| turns(&russian, Level::VARIANTS[at % 4], dice)).collect();
    let any_rules =
        Preset::VARIANTS.iter().map(|preset| preset.rules()).cycle().take(48).chain(playable.clone());
    let positions: Vec<Chart> = any_rules
        .take(300)
        .map(|rules| opening(&rules, dice.random_range(0..rules.board().len() / 3), dice))
        .collect();
    let review = |turns: &Vec<Chart>| turns.iter().map(Advice::new).collect::<Vec<_>>();
    let memories: Vec<Memory> = Preset::VARIANTS.iter().map(|preset| full_memory(&preset.rules())).collect();
    let mut timings = vec![
        time("exact odds after 0 to 9 shots of a classic game", &openings, Odds::from_chart),
        time("odds for every shot of one side of a classic game", &games, review),
        time("odds for every shot of one side of a Russian game", &russian_games, review),
        time("odds under the presets and crowded rules", &positions, Odds::from_chart),
        time("checking crowded or impossible rules", &setups, |setup| Rules::new(setup.clone())),
        time("\"Random\" under crowded rules", &playable, |rules| Fleet::random(rules, dice)),
        time("what Admiral has learned from 40 games under a preset", &memories, Learned::from_memory),
    ];
    for battle in VOYAGE.battles_and_puzzles() {
        let (rules, what) = (battle.rules(), format!("making a battle of counts: {}", battle.id));
        timings.extend(battle.counts.map(|recipe| time(&what, &[(); 1_000], |()| recipe.make(&rules, dice))));
    }
    timings.extend(answers(&playable, dice));
    Report(timings)
}

fn answers(crowded: &[Rules], dice: &mut Dice) -> [Timing; 2] {
    let presets: Vec<Rules> = Preset::VARIANTS.iter().map(|preset| preset.rules()).collect();
    let [usual_calls, crowded_calls] = [(&presets[..], 1_000), (crowded, 200)].map(|(rules, games)| {
        rules.iter().cycle().take(games).flat_map(|it| calls(it, dice)).collect::<Vec<_>>()
    });
    // Any button may be pressed, and a false answer takes the longest search.
    let check = |(chart, cell): &(Chart, Cell)| {
        (chart.allows(*cell, Answer::Miss), chart.allows(*cell, Answer::Hit), chart.wrecks_by(*cell))
    };
    [
        time("checking miss, hit and sunk on own boards, under the presets", &usual_calls, check),
        time("checking miss, hit and sunk on own boards, under crowded rules", &crowded_calls, check),
    ]
}

fn time<Input, Output>(what: &str, inputs: &[Input], mut work: impl FnMut(&Input) -> Output) -> Timing {
    let mut times = Histogram::default();
    for input in inputs {
        let began = Instant::now();
        black_box(work(input));
        times.add_time(began.elapsed());
    }
    let [median_milliseconds, p99_milliseconds, worst_milliseconds] =
        [0.5, 0.99, 1.0].map(|share| times.quantile(share) as f64 / 1e6);
    Timing {
        what: what.into(),
        runs: inputs.len() as u64,
        median_milliseconds,
        p99_milliseconds,
        worst_milliseconds,
    }
}

fn opening(rules: &Rules, shots: usize, dice: &mut Dice) -> Chart {
    let (mut chart, fleet) = (Chart::new(rules), Fleet::random(rules, dice));
    for cell in rules.board().iter().sample(dice, shots) {
        if chart.targets().contains(cell) && !chart.afloat().is_empty() {
            chart.mark(cell, fleet.answer(&chart, cell)).expect("the cell is a target");
        }
    }
    chart
}

/// A tenth of the shots of a game that is played at random, which leaves many hits open, each with the chart before it.
fn calls(rules: &Rules, dice: &mut Dice) -> Vec<(Chart, Cell)> {
    let (mut chart, fleet, mut calls) = (Chart::new(rules), Fleet::random(rules, dice), Vec::new());
    while let Some(cell) = chart.targets().iter().choose(dice).filter(|_| !chart.afloat().is_empty()) {
        calls.extend(dice.random_ratio(1, 10).then(|| (chart.clone(), cell)));
        chart.mark(cell, fleet.answer(&chart, cell)).expect("the cell is a target");
    }
    calls
}

/// The chart before each turn of a game.
fn turns(rules: &Rules, level: Level, dice: &mut Dice) -> Vec<Chart> {
    let (computer, mut turns) = (Computer::new(level, rules, &Memory::default(), dice.random()), Vec::new());
    sink(rules, &Fleet::random(rules, dice), |chart, count| {
        turns.push(chart.clone());
        computer.aim(chart, count)
    });
    turns
}

/// Of a player with a habit, since that takes longest: five fleets by turns.
fn full_memory(rules: &Rules) -> Memory {
    let mut memory = Memory::default();
    for game in 0..Memory::GAMES as u64 {
        let fleet = Fleet::random(rules, &mut dice(game % 5, 1));
        memory.remember(Encounter::new(&Chart::new(rules), fleet.ships(), []));
    }
    memory
}

/// A fleet that takes from 60 to 105 % of the room that there is.
fn crowded(dice: &mut Dice) -> Setup {
    let (size, no_touching): (u32, bool) = (dice.random_range(5..=20), dice.random());
    let margin = u32::from(no_touching);
    let mut room = ((size + margin).pow(2) * dice.random_range(60..=105) / 100) as i32;
    let shortest = dice.random_range(1..=size.min(8));
    let lengths = std::iter::repeat_with(|| dice.random_range(shortest..=size.min(8)));
    let fleet = lengths.take(30).take_while(|length| {
        room -= ((length + margin) * (1 + margin)) as i32;
        room >= 0
    });
    Setup { size, fleet: fleet.collect(), no_touching, ..Setup::default() }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|Timing { what, runs, median_milliseconds, p99_milliseconds, worst_milliseconds }| {
            writeln!(
                f,
                "{median_milliseconds:7.2} ms median, {p99_milliseconds:7.2} ms 99th percentile, {worst_milliseconds:7.2} ms worst of {runs:>4}: {what}"
            )
        })
    }
}
