use serde::{Deserialize, Serialize};
use sjoslag_hunt::Day;
use specta::Type;

/// Which fleet is hunted. It tells nothing of where the ships lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Hunt {
    /// It is late if its first shot was fired after its day.
    #[serde(rename_all = "camelCase")]
    Sea { day: Day, par: u32, is_late: bool },
    /// A fleet from a code.
    Challenge,
}

/// What a fleet that can be hunted is known by. A code gives the fleet away, so this has no TypeScript type.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum FleetName {
    Sea(Day),
    Code(String),
}

impl Hunt {
    /// How many days back a sea can be caught up.
    pub const DAYS_BACK: u8 = 30;

    pub(crate) fn is_in_reach(day: Day, today: Day) -> bool {
        (0..=Self::DAYS_BACK.into()).contains(&today.days_since(day))
    }
}
