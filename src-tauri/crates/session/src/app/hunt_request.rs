use serde::Deserialize;
use sjoslag_hunt::{Day, HiddenFleet};
use specta::Type;

use super::Refusal;
use crate::play::Hunt;

/// What the first chosen player wants to hunt.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum HuntRequest {
    /// `today` is the device's local date. The web view gives it, since that follows the time zone as it changes.
    Sea { day: Day, today: Day },
    /// The first code in `text`, which may be a whole message.
    Code { text: String },
}

impl HuntRequest {
    pub(super) fn find(self) -> Result<(Hunt, HiddenFleet), Refusal> {
        match self {
            Self::Sea { day, today } if Hunt::is_in_reach(day, today) => {
                let hidden = HiddenFleet::for_day(day);
                Ok((Hunt::Sea { day, par: hidden.par(), is_late: day != today }, hidden))
            }
            Self::Sea { .. } => Err(Refusal::DayOutOfReach),
            Self::Code { text } => Ok((Hunt::Challenge, HiddenFleet::find_in(&text)?)),
        }
    }
}
