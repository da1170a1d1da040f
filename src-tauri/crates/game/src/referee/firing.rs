//! A volley, and its answers.

use sjoslag_rules::{Cell, CellSet, Shot};

use super::{Event, Foul, Game, Outcome};
use crate::Side;

impl Game {
    pub(super) fn fire(&mut self, shooter: Side, cells: &[Cell]) -> Result<(), Foul> {
        let mut aimed = CellSet::EMPTY;
        for &cell in cells {
            self.check_target(shooter, cell)?;
            if aimed.contains(cell) {
                return Err(Foul::AlreadyShot(cell));
            }
            aimed.insert(cell);
        }
        if cells.len() != self.volley_size(shooter) {
            return Err(Foul::ShotCount(self.volley_size(shooter)));
        }

        let fleet = self.fleets[shooter.other() as usize].as_ref().ok_or(Foul::OutOfTurn)?;
        let chart = &mut self.charts[shooter as usize];
        let mut volley = Vec::new();
        for &cell in cells {
            let answer = fleet.answer(chart, cell);
            chart.mark(cell, answer).expect("a true answer to a legal shot fits the chart");
            volley.push(Shot { cell, answer });
            if chart.afloat().is_empty() {
                self.outcome = Some(Outcome { winner: shooter, gave_up: false });
                self.events.push(Event::Fired(shooter, volley));
                return Ok(());
            }
        }
        let skipped = match self.hunted() {
            Some(_) => Vec::new(),
            None => self.turns.follow(self.record.rules.setup(), &volley),
        };
        self.events.push(Event::Fired(shooter, volley));
        self.events.extend(skipped.into_iter().map(Event::Skipped));
        Ok(())
    }
}
