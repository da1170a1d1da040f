use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use time::macros::format_description;
use time::{Date, Weekday};

/// A date of the years 1 to 9999, with no time zone, written `2028-02-29`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    SerializeDisplay,
    DeserializeFromStr,
    specta::Type,
)]
#[specta(type = String, inline)]
pub struct Day(Date);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a day is a real date, written like 2028-02-29")]
pub struct BadDay;

impl Day {
    /// Nothing past either end of the calendar.
    pub fn plus(self, days: i32) -> Option<Self> {
        Date::from_julian_day(self.number().checked_add(days)?).ok().and_then(Self::from_date)
    }

    /// Negative if `earlier` is in fact later.
    pub fn days_since(self, earlier: Self) -> i32 {
        self.number() - earlier.number()
    }

    /// The Julian day number, which is a multiple of 7 on Mondays.
    pub(crate) fn number(self) -> i32 {
        self.0.to_julian_day()
    }

    pub(crate) fn weekday(self) -> Weekday {
        self.0.weekday()
    }

    fn from_date(date: Date) -> Option<Self> {
        (1..=9999).contains(&date.year()).then_some(Self(date))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = BadDay;

    fn from_str(text: &str) -> Result<Self, BadDay> {
        let date = Date::parse(text.trim(), format_description!("[year]-[month]-[day]"));
        date.ok().and_then(Self::from_date).ok_or(BadDay)
    }
}
