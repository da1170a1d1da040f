use serde::{Deserialize, Serialize};
use specta::Type;

/// A person at the device, whatever their name or seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(transparent)]
pub struct PlayerId(pub u32);

impl PlayerId {
    /// Never among a device's players, so nothing is recorded of a guest's games.
    pub const GUEST: Self = Self(0);
    /// A new device has these two, and the data of format 1 is theirs. Later players draw their ids,
    /// so that none is taken for a removed or an imported one.
    pub const ONE: Self = Self(1);
    pub const TWO: Self = Self(2);
}
