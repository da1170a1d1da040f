//! game.json, with hunts.

use serde::{Deserialize, Serialize};
use sjoslag_hunt::Day;
use sjoslag_rules::{Cell, Ship};

use crate::store::formats::v1::{self, stored};
use crate::store::formats::v2;
use crate::store::formats::version::{Number, Version};
use crate::store::json::{Loose, Scrap};

stored! {
    pub struct GameFile {
        pub version: Number<3>,
        pub data: Game,
    }

    pub struct Game {
        pub played: Entry,
        pub seed: Loose<u64>,
        pub holder: Loose<v1::Side>,
        pub draft: Loose<Vec<Option<Ship>>>,
        pub aimed: Loose<Vec<Cell>>,
        pub hinted_at: Loose<Option<u32>>,
        pub settled: Loose<bool>,
        /// The game with the highest was played last.
        pub order: Loose<u32>,
    }

    /// It has either a `mode` or a `hunt`.
    pub struct Entry {
        pub id: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub mode: Option<v1::Mode>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub hunt: Option<Hunt>,
        /// Nothing for a side that is no person.
        pub players: v1::Sides<Option<u32>>,
        pub names: v1::Sides<String>,
        pub names_are_fixed: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub rules_name: Option<String>,
        pub hints: u32,
        pub record: Record,
    }

    pub enum Hunt {
        Sea(Sea),
        Challenge,
    }

    pub struct Sea {
        pub day: Day,
        pub par: u32,
        pub late: bool,
    }

    pub struct Record {
        pub rules: v1::Setup,
        pub starter: v1::Side,
        pub actions: Vec<(v1::Side, Action)>,
    }

    pub enum Action {
        Place(v1::Layout),
        Fire(Vec<Cell>),
        GiveUp,
        HeadStart(u8),
        Hide(v1::Layout),
    }
}

impl Version for GameFile {
    const NUMBER: u64 = 3;
    type Previous = v2::GameFile;
    const SCRAPS: &[Scrap] = v2::GameFile::SCRAPS;
}

impl From<v2::GameFile> for GameFile {
    fn from(old: v2::GameFile) -> Self {
        let v2::Game { played, seed, holder, draft, aimed, hinted_at, settled, order } = old.data;
        let data = Game { played: played.into(), seed, holder, draft, aimed, hinted_at, settled, order };
        Self { version: Number, data }
    }
}

impl From<v2::Entry> for Entry {
    fn from(old: v2::Entry) -> Self {
        let v2::Entry { id, mode, players, names, names_are_fixed, rules_name, hints, record } = old;
        let actions = record.actions.into_iter().map(|(side, action)| match action {
            v2::Action::Place(layout) => (side, Action::Place(layout)),
            v2::Action::Fire(cells) => (side, Action::Fire(cells)),
            v2::Action::GiveUp => (side, Action::GiveUp),
            v2::Action::HeadStart(turns) => (side, Action::HeadStart(turns)),
        });
        let record = Record { rules: record.rules, starter: record.starter, actions: actions.collect() };
        Self { id, mode: Some(mode), hunt: None, players, names, names_are_fixed, rules_name, hints, record }
    }
}
