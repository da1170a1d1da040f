//! What it cost, in one game, to hide in the same places as before.

use sjoslag_rules::{Chart, Ship};

use super::{HabitKind, borne_out, games_like_the_last};
use crate::odds::PlaceOdds;
use crate::{Heat, Memory};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RepeatedHiding {
    /// How many ships lay just where one had lain before.
    pub ships: u32,
    /// The opponent's first shot that hit one of them, from 0.
    pub step: u32,
    /// How many more hits the opponent had than its shots should give.
    pub cost: f64,
}

impl RepeatedHiding {
    /// The last game in `memory` is the one that the opponent's `chart` is of. `None` unless the habit is
    /// borne out, and showed in this game.
    pub fn find(memory: &Memory, chart: &Chart) -> Option<Self> {
        let games = games_like_the_last(memory);
        let (last, earlier) = games.split_last()?;
        let is_repeated = |ship: &Ship| earlier.iter().any(|game| game.fleet.contains(ship));
        let repeated: Vec<Ship> = last.fleet.iter().copied().filter(is_repeated).collect();
        let step =
            chart.shots().iter().position(|shot| repeated.iter().any(|ship| ship.covers(shot.cell)))?;
        borne_out(&games, &[HabitKind::SamePlaces]).first()?;
        Some(Self { ships: repeated.len() as u32, step: step as u32, cost: hits_beyond_chance(chart)? })
    }
}

/// By each ship's odds alone, since the true odds of a second side would double the time of a review.
fn hits_beyond_chance(chart: &Chart) -> Option<f64> {
    let (mut before, mut surplus) = (Chart::new(chart.rules()), 0.0);
    for shot in chart.shots() {
        let chances = Heat::covering(PlaceOdds::counting_ships_alone(&before)?.places());
        surplus += f64::from(shot.answer.struck_ship()) - chances[shot.cell].min(1.0);
        before.mark(shot.cell, shot.answer).ok()?;
    }
    Some(surplus)
}
