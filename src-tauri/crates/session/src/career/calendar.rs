//! One player's last seas, ready to be drawn.

use serde::Serialize;
use sjoslag_hunt::Day;
use specta::Type;

use super::{DayResult, DayResults};
use crate::play::{GameId, Hunt};

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Calendar {
    /// Days in a row that were played on the day.
    pub streak: u32,
    /// The days that can be hunted, up to today.
    pub days: Vec<CalendarDay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct CalendarDay {
    pub day: Day,
    pub result: Option<DayResult>,
    /// The result's game can be opened. Older releases dropped old games.
    pub is_kept: bool,
}

impl Calendar {
    pub(crate) fn new(results: &DayResults, today: Day, mut is_kept: impl FnMut(GameId) -> bool) -> Self {
        let entry = |day| {
            let result = results.on(day);
            CalendarDay { day, result, is_kept: result.is_some_and(|result| is_kept(result.game)) }
        };
        Self {
            streak: results.streak(today),
            days: (-i32::from(Hunt::DAYS_BACK)..=0).filter_map(|days| today.plus(days)).map(entry).collect(),
        }
    }
}
