//! The stars. One is for sinking the fleet, and the other two go by how that was done.

use serde::{Deserialize, Serialize};
use sjoslag_ai::{Leads, Slip};
use sjoslag_game::{Event, Game, Side};
use sjoslag_rules::Chart;

/// What is counted against the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub enum Measure {
    Shots,
    /// A hint counts as one.
    Misses,
    /// Shots that make one of the goal's slips.
    Waste,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Goal {
    pub by: Measure,
    #[serde(default)]
    pub slips: Vec<Slip>,
    /// The most that leaves three stars, and two.
    pub three: u32,
    pub two: u32,
}

/// How a try stands against its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub count: u32,
    /// Those that sinking the fleet can still bring.
    pub stars: u8,
    /// Why the player's last turn wasted a shot, if it did.
    pub last_slip: Option<Slip>,
}

impl Goal {
    pub const STARS: u8 = 3;

    pub fn tally(&self, game: &Game, hints: u32) -> Tally {
        let (shots, slips) = (game.volleys(Side::First).concat(), self.slips_by_turn(game));
        let count = match self.by {
            Measure::Shots => shots.len() as u32,
            Measure::Misses => {
                hints.saturating_add(shots.iter().filter(|shot| !shot.answer.struck_ship()).count() as u32)
            }
            Measure::Waste => slips.concat().len() as u32,
        };
        let stars = 1 + u8::from(count <= self.two) + u8::from(count <= self.three);
        Tally { count, stars, last_slip: slips.last().and_then(|turn| turn.first().copied()) }
    }

    /// None until the fleet is sunk.
    pub fn stars_won(&self, game: &Game, hints: u32) -> u8 {
        if game.chart(Side::First).afloat().is_empty() { self.tally(game, hints).stars } else { 0 }
    }

    /// Each turn is judged by what the player knew before it.
    fn slips_by_turn(&self, game: &Game) -> Vec<Vec<Slip>> {
        let (mut chart, mut turns) = (Chart::new(game.rules()), Vec::new());
        for event in game.events().iter().filter(|_| !self.slips.is_empty()) {
            match event {
                Event::Fired(Side::First, shots) => {
                    turns.push(Leads::new(&chart).slips(shots, &self.slips));
                    if shots.iter().any(|shot| chart.mark(shot.cell, shot.answer).is_err()) {
                        break;
                    }
                }
                Event::Sounded(Side::First, clue) => chart.learn(*clue),
                _ => {}
            }
        }
        turns
    }
}
