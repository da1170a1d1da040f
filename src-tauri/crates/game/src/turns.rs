//! Whose turn it is.
//!
//! ```text
//! A hits a mine    A owes 1, and the turn passes to B
//! B hits a mine    B owes 1; A pays, B pays, and A shoots
//! ```

use sjoslag_rules::{Answer, Setup, Shot};

use crate::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turns {
    pub shooter: Side,
    /// The turns that each side must still skip.
    pub owed: [u8; 2],
}

impl Turns {
    /// Moves on after the shooter's `volley`, and returns who skipped a turn, in order.
    pub fn follow(&mut self, setup: &Setup, volley: &[Shot]) -> Vec<Side> {
        if setup.hit_shoots_again && volley.iter().all(|shot| shot.answer.struck_ship()) {
            return Vec::new();
        }
        self.owed[self.shooter as usize] +=
            volley.iter().filter(|shot| shot.answer == Answer::Mine).count() as u8;
        let mut skipped = Vec::new();
        self.shooter = self.shooter.other();
        while self.owed[self.shooter as usize] > 0 {
            self.owed[self.shooter as usize] -= 1;
            skipped.push(self.shooter);
            self.shooter = self.shooter.other();
        }
        skipped
    }
}
