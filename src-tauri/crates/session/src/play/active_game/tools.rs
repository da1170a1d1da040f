//! What only a battle of the voyage has: the sonar, marks for water, and hints that give a reason.

use sjoslag_ai::{Deduction, Inference, Memory};
use sjoslag_game::{Action, Side};
use sjoslag_rules::{Cell, CellSet, Chart, Dice};
use sjoslag_voyage::{Battle, Orders};

use super::{ActiveGame, NewGame};
use crate::play::Leg;
use crate::refusal::Refusal;

impl ActiveGame {
    /// `new` has the seats and the rules of `battle`.
    pub fn on_voyage(new: NewGame, battle: &Battle, dice: &mut Dice) -> Self {
        let mut active =
            Self::new(NewGame { head_start: battle.head_start(), ..new }, &Memory::default(), dice);
        battle.prepare(&mut active.entry.game, dice);
        active.entry.voyage = Some(Leg { orders: battle.orders(), stars: 0 });
        active
    }

    pub fn orders(&self) -> Option<&Orders> {
        self.entry.voyage.as_ref().map(|leg| &leg.orders)
    }

    /// The cells that the player takes for water, and that are not yet known to be.
    pub fn marked(&self) -> CellSet {
        self.marked & self.own_chart().targets()
    }

    /// A hint stays, and moves on as its water is marked, until the next shot.
    pub fn hinted_step(&self) -> Option<Inference> {
        let chart = self.own_chart();
        let is_asked_for = chart.has_counts() && self.hinted_at == Some(chart.shots().len() as u32);
        is_asked_for.then(|| Deduction::new(chart).next_step_beyond(self.marked))?
    }

    pub fn sonars_left(&self) -> u8 {
        self.orders().map_or(0, |orders| orders.sonars_left(self.own_chart()))
    }

    pub fn use_sonar(&mut self, cell: Cell) -> Result<(), Refusal> {
        if self.sonars_left() == 0 {
            return Err(Refusal::NotNow);
        }
        Ok(self.entry.game.apply(Side::First, Action::Sonar(cell))?)
    }

    /// Marks a cell as water, or takes that mark back.
    pub fn mark_water(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.require_counts()?;
        self.game().check_target(Side::First, cell)?;
        if self.marked.contains(cell) {
            self.marked.remove(cell)
        } else {
            self.marked.insert(cell)
        }
        self.aims.take_back(cell);
        Ok(())
    }

    pub fn ask_for_step(&mut self) -> Result<(), Refusal> {
        self.require_counts()?;
        self.require_turn(Side::First)?;
        self.count_hint();
        Ok(())
    }

    pub(super) fn award_stars(&mut self) {
        if let Some(leg) = &mut self.entry.voyage {
            leg.stars = leg.orders.goal.stars_won(&self.entry.game, self.entry.hints);
        }
    }

    fn require_counts(&self) -> Result<(), Refusal> {
        if self.own_chart().has_counts() { Ok(()) } else { Err(Refusal::NotNow) }
    }

    fn own_chart(&self) -> &Chart {
        self.game().chart(self.viewer())
    }
}
