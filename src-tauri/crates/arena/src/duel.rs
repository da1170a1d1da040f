//! Two levels play whole games under the app's own referee.

use std::fmt;

use serde::Serialize;
use sjoslag_ai::{Computer, Encounter, Level, Memory};
use sjoslag_game::{Action, Game, HeadStart, Side};
use sjoslag_rules::Rules;

use crate::series::{Fixture, Series};
use crate::statistics::{Mean, Sample};

#[derive(Serialize)]
pub struct Report {
    levels: [Level; 2],
    games: u32,
    wins: [u32; 2],
    win_rates: [f64; 2],
    standard_error: f64,
}

pub fn run(levels: [Level; 2], series: &Series) -> Report {
    let first_won: Sample = series.schedule.play(|| {
        let mut rivals = Rivals::new(levels);
        move |fixture: Fixture, first_won: &mut Sample| {
            let game = rivals.play(&series.rules, &fixture, None);
            first_won.add(game.outcome().is_some_and(|outcome| outcome.winner == Side::First).into());
        }
    });
    let Mean { games, mean, standard_error } = first_won.mean();
    let win_rates = [mean, 1.0 - mean];
    Report {
        levels,
        games,
        wins: win_rates.map(|rate| (rate * f64::from(games)).round() as u32),
        win_rates,
        standard_error,
    }
}

/// Two levels, with what each has learned of the other in this match.
pub(crate) struct Rivals {
    levels: [Level; 2],
    memories: [Memory; 2],
}

impl Rivals {
    pub fn new(levels: [Level; 2]) -> Self {
        Self { levels, memories: Default::default() }
    }

    /// They take turns to start, unless one has a head start.
    pub fn play(&mut self, rules: &Rules, fixture: &Fixture, head_start: Option<HeadStart>) -> Game {
        let players =
            [0, 1].map(|at| Computer::new(self.levels[at], rules, &self.memories[at], fixture.seeds[at]));
        let mut game =
            Game::with_head_start(rules.clone(), Side::BOTH[fixture.number as usize % 2], head_start);
        for (side, player) in Side::BOTH.into_iter().zip(&players) {
            game.apply(side, Action::Place(player.hide().layout().clone())).expect("a level hides legally");
        }
        while let Some(side) = game.turn() {
            let volley = players[side as usize].aim(game.chart(side), game.volley_size(side));
            game.apply(side, Action::Fire(volley)).expect("a level fires legally");
        }
        for (side, memory) in Side::BOTH.into_iter().zip(&mut self.memories) {
            let fleet = game.fleet(side.other()).map_or(&[][..], |fleet| fleet.ships());
            let incoming = game.chart(side.other()).shots().iter().map(|shot| shot.cell);
            memory.remember(Encounter::new(game.chart(side), fleet, incoming));
        }
        game
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..2).try_for_each(|at| {
            let (rate, error) = (self.win_rates[at] * 100.0, self.standard_error * 100.0);
            writeln!(
                f,
                "{:?} wins {rate:.1} ± {error:.1} % ({} of {})",
                self.levels[at], self.wins[at], self.games
            )
        })
    }
}
