//! One player's last seas, ready to be drawn.

use serde::Serialize;
use sjoslag_hunt::{Day, setup_on};
use sjoslag_rules::{Preset, Setup};
use specta::Type;

use super::{DayResult, DayResults};
use crate::play::{GameId, Hunt};

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Calendar {
    /// Days in a row that were played on the day.
    pub streak: u32,
    /// The days that can be hunted, up to today.
    pub days: Vec<CalendarDay>,
    pub today: SeaRules,
    pub tomorrow: SeaRules,
}

/// A preset, and whether that day forbids touching on top of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct SeaRules {
    pub preset: Preset,
    pub adds_no_touching: bool,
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
            today: SeaRules::on(today),
            tomorrow: SeaRules::on(today.plus(1).unwrap_or(today)),
        }
    }
}

impl SeaRules {
    fn on(day: Day) -> Self {
        let setup = setup_on(day);
        let exact = Preset::matching(&setup);
        let preset = exact.or(Preset::matching(&Setup { no_touching: false, ..setup }));
        Self { preset: preset.expect("every day has a preset's rules"), adds_no_touching: exact.is_none() }
    }
}
