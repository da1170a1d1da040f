//! How even a match becomes with the head start that the app offers.

use std::fmt;
use std::ops::AddAssign;

use serde::Serialize;
use sjoslag_ai::Level;
use sjoslag_game::{HeadStart, Side};

use crate::duel::Rivals;
use crate::series::{Fixture, Series};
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
    let tally: Tally = series.play(|| {
        let (mut rivals, mut shortfalls, mut head_start) = (Rivals::new(levels), Vec::new(), None);
        move |fixture: Fixture, tally: &mut Tally| {
            let game = rivals.play(&series.rules, &fixture, head_start);
            let has_won = game.outcome().is_some_and(|outcome| outcome.winner == Side::First);
            if head_start.is_some() {
                return tally.after.add(has_won.into());
            }
            tally.before.add(has_won.into());
            if has_won {
                shortfalls.clear();
            } else {
                shortfalls.extend(game.shortfall());
            }
            if shortfalls.len() == HeadStart::LOSSES {
                let offer = HeadStart::to_even_out(Side::First, &shortfalls, series.rules.setup());
                tally.offered.add(offer.turns.into());
                head_start = Some(offer);
            }
        }
    });
    Report { levels, before: tally.before.mean(), offered: tally.offered.mean(), after: tally.after.mean() }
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
