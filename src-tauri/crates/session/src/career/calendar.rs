//! One player's last seas, ready to be drawn.

use serde::Serialize;
use sjoslag_hunt::Day;
use specta::Type;

use super::{DayResult, History};
use crate::play::{Hunt, PlayerId};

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
    /// The result's game can still be opened.
    pub is_kept: bool,
}

impl Calendar {
    pub(crate) fn new(player: PlayerId, today: Day, history: &History) -> Self {
        let entry = |day| {
            let result = history.day_result(player, day);
            let is_kept =
                result.is_some_and(|result| history.games.iter().any(|kept| kept.id == result.game));
            CalendarDay { day, result, is_kept }
        };
        Self {
            streak: history.careers.get(&player).map_or(0, |career| career.day_results.streak(today)),
            days: (-i32::from(Hunt::DAYS_BACK)..=0).filter_map(|days| today.plus(days)).map(entry).collect(),
        }
    }
}
