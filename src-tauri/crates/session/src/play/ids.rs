//! Ids. One is drawn at random, so that no two devices have the same, unless two devices must agree on it.

use std::hash::Hasher;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use sjoslag_rules::Dice;
use specta::Type;

/// A JavaScript number holds 53 bits, so an id or a seed has no more.
pub(crate) const MAX_ID: i64 = (1 << 53) - 1;

pub(crate) fn draw_id(dice: &mut Dice) -> i64 {
    (dice.random::<u64>() >> MAX_ID.leading_zeros()) as i64
}

/// A number that follows from `bytes` alone, on every device and in every release.
pub(crate) fn fingerprint(bytes: impl AsRef<[u8]>) -> i64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes.as_ref());
    hasher.finish() as i64 & MAX_ID
}

/// A person, whatever their name or seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(transparent)]
pub struct PlayerId(#[specta(type = u32)] pub i64);

impl PlayerId {
    /// Never among a device's players, so nothing is recorded of a guest's games.
    pub const GUEST: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(transparent)]
pub struct GameId(#[specta(type = u32)] pub i64);
