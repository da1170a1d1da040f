//! One player's result on each day's sea.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sjoslag_game::Side;
use sjoslag_hunt::Day;
use specta::Type;

use crate::play::{GameEntry, GameId, Hunt};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DayResults(pub BTreeMap<Day, DayResult>);

/// The first try that was finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct DayResult {
    pub game: GameId,
    /// Nothing if the player gave up.
    pub shots: Option<u32>,
    pub par: u32,
    pub is_late: bool,
    /// The guest had seen the fleet, so it counts towards no medal.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_seen: bool,
}

impl DayResults {
    pub fn on(&self, day: Day) -> Option<DayResult> {
        self.0.get(&day).copied()
    }

    pub(super) fn add(&mut self, entry: &GameEntry) {
        let (Some(Hunt::Sea { day, par, is_late }), Some(outcome)) = (entry.hunt, entry.game.outcome())
        else {
            return;
        };
        let shots = (!outcome.gave_up).then(|| entry.game.chart(Side::First).shots().len() as u32);
        self.0.entry(day).or_insert(DayResult {
            game: entry.id,
            shots,
            par,
            is_late,
            was_seen: entry.was_seen,
        });
    }

    /// Of two results for one day, one that was played on the day is the earlier.
    pub(super) fn add_all(&mut self, other: &Self) {
        for (&day, &result) in &other.0 {
            if self.on(day).is_none_or(|known| known.is_late && !result.is_late) {
                self.0.insert(day, result);
            }
        }
    }

    pub fn days_under_par(&self) -> usize {
        let first_tries = self.0.values().filter(|result| !result.was_seen);
        first_tries.filter(|result| result.shots.is_some_and(|shots| shots < result.par)).count()
    }

    /// Each result that was played on the day, oldest first, with the streak that it made.
    pub(super) fn streaks(&self) -> impl Iterator<Item = (u32, DayResult)> {
        let on_time = self.0.iter().filter(|(_, result)| !result.is_late);
        on_time.scan((0, None), |(streak, next), (&day, &result)| {
            *streak = if *next == Some(day) { *streak + 1 } else { 1 };
            *next = day.plus(1);
            Some((*streak, result))
        })
    }

    /// The days in a row that were played on the day, up to today or yesterday. A clock that is set back
    /// leaves the run ahead of `today`, where it still counts.
    pub fn streak(&self, today: Day) -> u32 {
        let is_on_time = |day: &Day| self.0.get(day).is_some_and(|result| !result.is_late);
        let mut from_yesterday = self.0.range(today.plus(-1).unwrap_or(today)..).map(|(&day, _)| day);
        let Some(within) = from_yesterday.find(is_on_time) else { return 0 };
        let run = |step: i32| (1..).map_while(|days| within.plus(step * days)).take_while(is_on_time).count();
        (run(-1) + 1 + run(1)) as u32
    }
}
