//! What a shooter is told with no shot: the sonar, and the counts.

use sjoslag_rules::{Area, Cell, Clue, Fleet};

use super::{Event, Foul, Game};
use crate::Side;

impl Game {
    pub(super) fn sound(&mut self, shooter: Side, cell: Cell) -> Result<(), Foul> {
        let (size, fleet) = (self.rules().size(), self.fleet_under_fire(shooter)?);
        let clue = Clue::new(Area::square_at(cell, size), size, fleet.layout().hulls());
        if !self.rules().board().contains(cell) {
            return Err(Foul::OffBoard(cell));
        } else if self.chart(shooter).clues().contains(&clue) {
            return Err(Foul::AlreadySounded);
        }
        self.charts[shooter as usize].learn(clue);
        self.events.push(Event::Sounded(shooter, clue));
        Ok(())
    }

    pub(super) fn give_counts(&mut self, hunter: Side, given: &[Cell]) -> Result<(), Foul> {
        let chart = self.fleet_under_fire(hunter)?.counted(self.rules(), given);
        let is_first = self.hunted().is_some() && self.record.actions.len() == 1;
        // Something must be left to find.
        let chart = chart.ok().filter(|chart| is_first && !chart.afloat().is_empty());
        self.charts[hunter as usize] = chart.ok_or(Foul::OutOfTurn)?;
        Ok(())
    }

    fn fleet_under_fire(&self, shooter: Side) -> Result<&Fleet, Foul> {
        self.fleet(shooter.other()).filter(|_| self.turn() == Some(shooter)).ok_or(Foul::OutOfTurn)
    }
}
