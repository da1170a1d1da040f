//! A volley, and its answers. The referee gives those of a fleet that it can see, and waits for any other's.

use sjoslag_rules::{Answer, Cell, CellSet, Shot};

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

        self.unanswered = cells.to_vec();
        while let (Some(fleet), Some(&cell)) = (self.fleet(shooter.other()), self.unanswered.first()) {
            let answer = fleet.answer(self.chart(shooter), cell);
            self.land(answer).expect("a true answer to a legal shot fits the chart");
        }
        Ok(())
    }

    /// Marks the answer to the next shot of the volley. The last one, or one that wins, ends the volley.
    pub(super) fn land(&mut self, answer: Answer) -> Result<(), Foul> {
        let (shooter, &cell) = (self.turns.shooter, self.unanswered.first().ok_or(Foul::OutOfTurn)?);
        let chart = &mut self.charts[shooter as usize];
        chart.mark(cell, answer).map_err(|_| Foul::FalseAnswer)?;
        self.landed.push(Shot { cell, answer });
        self.unanswered.remove(0);
        if chart.afloat().is_empty() {
            self.outcome = Some(Outcome { winner: shooter, gave_up: false });
            self.unanswered.clear();
        }
        if self.unanswered.is_empty() {
            let volley = std::mem::take(&mut self.landed);
            let goes_on = self.outcome.is_none() && self.hunted.is_none();
            let skipped = goes_on.then(|| self.turns.follow(self.record.rules.setup(), &volley));
            self.events.push(Event::Fired(shooter, volley));
            self.events.extend(skipped.into_iter().flatten().map(Event::Skipped));
        }
        Ok(())
    }
}
