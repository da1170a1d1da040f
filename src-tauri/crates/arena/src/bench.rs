//! How many shots a level needs to sink a fleet that does not shoot back.

use std::fmt;
use std::ops::AddAssign;
use std::time::Instant;

use serde::Serialize;
use sjoslag_ai::{Computer, Encounter, Level, Memory};
use sjoslag_rules::{Cell, Chart, Fleet, Rules, Setup};

use crate::hider::{Hider, Opponent};
use crate::series::{Fixture, Series};
use crate::statistics::{Histogram, Mean, Sample};

/// The games of a match that count as warm-up for a learner.
const WARM_UP: u32 = 6;

#[derive(Serialize)]
pub struct Report {
    level: Level,
    hider: Hider,
    rules: Setup,
    seed: u64,
    #[serde(rename = "match")]
    match_length: u32,
    #[serde(flatten)]
    shots: Mean,
    median: u64,
    first_games: Mean,
    from_seventh_game: Mean,
    histogram: Histogram,
    move_microseconds: MoveTimes,
    game_milliseconds: f64,
}

#[derive(Serialize)]
struct MoveTimes {
    median: f64,
    p99: f64,
    worst: f64,
}

#[derive(Default)]
struct Tally {
    /// All games, first games, and games after the warm-up.
    shots: [Sample; 3],
    histogram: Histogram,
    move_times: Histogram,
    seconds: f64,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.shots.iter_mut().zip(other.shots).for_each(|(sum, sample)| *sum += sample);
        self.histogram += other.histogram;
        self.move_times += other.move_times;
        self.seconds += other.seconds;
    }
}

pub fn run(level: Level, hider: Hider, series: &Series) -> Report {
    let rules = &series.rules;
    let tally: Tally = series.schedule.play(|| {
        let (mut memory, mut opponent) = (Memory::default(), Opponent::new(hider, rules));
        move |mut fixture: Fixture, tally: &mut Tally| {
            let fleet = opponent.hide(&mut fixture.dice);
            let computer = Computer::new(level, rules, &memory, fixture.seeds[0]);
            let chart = sink(rules, &fleet, |chart, count| {
                let began = Instant::now();
                let volley = computer.aim(chart, count);
                tally.move_times.add_time(began.elapsed());
                tally.seconds += began.elapsed().as_secs_f64();
                volley
            });
            memory.remember(Encounter::new(&chart, fleet.ships(), []));
            opponent.watch(&chart);

            let counts = [true, fixture.in_match == 0, fixture.in_match >= WARM_UP];
            for (sample, _) in tally.shots.iter_mut().zip(counts).filter(|&(_, counts)| counts) {
                sample.add(chart.shots().len() as f64);
            }
            tally.histogram.add(chart.shots().len() as u64);
        }
    });

    let [shots, first_games, from_seventh_game] = tally.shots.map(|sample| sample.mean());
    let [median, p99, worst] = [0.5, 0.99, 1.0].map(|share| tally.move_times.quantile(share) as f64 / 1e3);
    Report {
        level,
        hider,
        rules: rules.setup().clone(),
        seed: series.schedule.seed,
        match_length: series.schedule.match_length,
        shots,
        median: tally.histogram.quantile(0.5),
        first_games,
        from_seventh_game,
        histogram: tally.histogram,
        move_microseconds: MoveTimes { median, p99, worst },
        game_milliseconds: tally.seconds * 1e3 / f64::from(series.schedule.games),
    }
}

/// Fires the volleys that `aim` gives until `fleet` is sunk. Nobody shoots back, so a salvo never shrinks.
pub fn sink(rules: &Rules, fleet: &Fleet, mut aim: impl FnMut(&Chart, usize) -> Vec<Cell>) -> Chart {
    let guns = if rules.setup().salvo { rules.lengths().len() } else { 1 };
    let mut chart = Chart::new(rules);
    while !chart.afloat().is_empty() {
        for cell in aim(&chart, guns) {
            if !chart.afloat().is_empty() {
                chart.mark(cell, fleet.answer(&chart, cell)).expect("a level fires only at open cells");
            }
        }
    }
    chart
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{:?} against {:?}, {} games, seed {}",
            self.level, self.hider, self.shots.games, self.seed
        )?;
        writeln!(f, "mean    {} shots", self.shots)?;
        if self.from_seventh_game.games > 0 && (self.level == Level::Admiral || self.hider != Hider::Uniform)
        {
            writeln!(f, "        {} in the first game of a match", self.first_games)?;
            writeln!(f, "        {} from the seventh game on", self.from_seventh_game)?;
        }
        writeln!(f, "median  {}", self.median)?;
        let MoveTimes { median, p99, worst } = self.move_microseconds;
        writeln!(f, "move    {median:.1} µs median, {p99:.1} µs 99th percentile, {worst:.1} µs worst")?;
        writeln!(f, "game    {:.2} ms of thinking\n", self.game_milliseconds)?;

        let width = if self.histogram.quantile(1.0) > 100 { 20 } else { 5 };
        let mut bars = Histogram::default();
        self.histogram
            .0
            .iter()
            .for_each(|(shots, games)| *bars.0.entry(shots / width * width).or_default() += games);
        let tallest = bars.0.values().max().copied().unwrap_or(1);
        bars.0.iter().try_for_each(|(from, games)| {
            writeln!(
                f,
                "{from:>3}–{:<3} {games:>8} {}",
                from + width - 1,
                "█".repeat((games * 40).div_ceil(tallest) as usize)
            )
        })
    }
}
