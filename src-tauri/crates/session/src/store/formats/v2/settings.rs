//! settings.json, with a count of its saves.

use serde::{Deserialize, Serialize};

use crate::store::formats::v1::{self, stored};
use crate::store::formats::version::{Number, Version};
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
