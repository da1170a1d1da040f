//! Version 2 of the settings. Frozen: a change of format goes into a later version.

use serde::{Deserialize, Serialize};

use super::v1::{self, stored};
use super::version::{Number, Version};
use crate::store::json::{List, Loose};

stored! {
    pub struct SettingsFile {
        pub version: Number<2>,
        /// How many times the settings have been saved. Of two copies, it tells the newer.
        pub saves: Loose<u32>,
        pub options: Loose<v1::Options>,
        pub scoreboard: Loose<v1::Scoreboard>,
        pub counted: List<u32>,
        /// While an import can be undone, the total of games just after it.
        pub games_at_import: Loose<Option<u32>>,
    }
}

impl Version for SettingsFile {
    const NUMBER: u64 = 2;
    type Previous = v1::SettingsFile;
}

impl From<v1::SettingsFile> for SettingsFile {
    fn from(old: v1::SettingsFile) -> Self {
        let v1::SettingsFile { options, scoreboard, counted, .. } = old;
        Self { version: Number, saves: 0.into(), options, scoreboard, counted, games_at_import: None.into() }
    }
}
