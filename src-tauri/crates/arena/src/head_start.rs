//! How even a match becomes with the head start that the app offers.

use std::fmt;
use std::ops::AddAssign;

use serde::Serialize;
use sjoslag_ai::{Form, Level};
use sjoslag_game::{Game, HeadStart, Side};
use sjoslag_rules::Preset;
use strum::VariantArray;

use crate::duel::Rivals;
use crate::series::{Fixture, Schedule, Series};
use crate::statistics::{Mean, Sample};

#[derive(Serialize)]
pub struct Report {
    levels: [Level; 2],
    /// The first level's share of the wins, until it is offered a head start.
    before: Mean,
    /// The turns of each offer.
    offered: Mean,
    /// Its share of the wins from then on.
    after: Mean,
}

#[derive(Serialize)]
pub struct Table(Vec<Row>);

#[derive(Serialize)]
struct Row {
    preset: Preset,
    #[serde(flatten)]
    report: Report,
    /// The share of the wins with the most turns in every game. No offer can give more.
    with_most_turns: Mean,
}

#[derive(Default)]
struct Tally {
    before: Sample,
    offered: Sample,
    after: Sample,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.before += other.before;
        self.offered += other.offered;
        self.after += other.after;
    }
}

/// In each match the first level takes the first offer that it gets, and keeps it to the end.
pub fn run(levels: [Level; 2], series: &Series) -> Report {
    let tally: Tally = series.schedule.play(|| {
        let (mut rivals, mut form) = (Rivals::new(levels), Form::default());
        let (mut losses_running, mut head_start) = (0_u8, None);
        move |fixture: Fixture, tally: &mut Tally| {
            let game = rivals.play(&series.rules, &fixture, head_start);
            if head_start.is_some() {
                return tally.after.add(has_won(&game).into());
            }
            tally.before.add(has_won(&game).into());
            form.add(&series.rules, &game.volleys(Side::First), &game.volleys(Side::Second));
            losses_running = if has_won(&game) { 0 } else { losses_running.saturating_add(1) };
            if losses_running >= HeadStart::LOSSES {
                let setup = series.rules.setup();
                head_start = form
                    .turns_behind(setup)
                    .and_then(|behind| HeadStart::offer(Side::First, behind, setup, None));
                head_start.inspect(|offer| tally.offered.add(offer.turns.into()));
            }
        }
    });
    Report { levels, before: tally.before.mean(), offered: tally.offered.mean(), after: tally.after.mean() }
}

pub fn table(levels: [Level; 2], schedule: Schedule) -> Table {
    let row = |&preset: &Preset| {
        let series = Series { rules: preset.rules(), schedule };
        let most = Some(HeadStart { side: Side::First, turns: HeadStart::most_turns(series.rules.setup()) });
        let wins: Sample = schedule.play(|| {
            let (mut rivals, rules) = (Rivals::new(levels), &series.rules);
            move |fixture: Fixture, wins: &mut Sample| {
                wins.add(has_won(&rivals.play(rules, &fixture, most)).into())
            }
        });
        Row { preset, report: run(levels, &series), with_most_turns: wins.mean() }
    };
    Table(Preset::VARIANTS.iter().map(row).collect())
}

fn has_won(game: &Game) -> bool {
    game.outcome().is_some_and(|outcome| outcome.winner == Side::First)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let share = |wins: Mean| format!("{:.1} % of {} games", wins.mean * 100.0, wins.games);
        let [weaker, stronger] = self.levels;
        writeln!(f, "{weaker:?} against {stronger:?} wins {} with no head start", share(self.before))?;
        writeln!(f, "It is offered {} turns, in {} matches", self.offered, self.offered.games)?;
        writeln!(f, "With those it wins {}", share(self.after))
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Preset      Wins before  Offers  Turns  Wins after  Wins with the most turns")?;
        self.0.iter().try_for_each(|Row { preset, report, with_most_turns }| {
            let Report { before, offered, after, .. } = report;
            let share = |wins: &Mean| {
                if wins.games > 0 { format!("{:.1} %", wins.mean * 100.0) } else { "–".into() }
            };
            let [before, after, most] = [before, after, with_most_turns].map(share);
            let (preset, offers, turns) = (format!("{preset:?}"), offered.games, offered.mean);
            writeln!(f, "{preset:<10}  {before:>11}  {offers:>6}  {turns:>5.1}  {after:>10}  {most:>24}")
        })
    }
}
