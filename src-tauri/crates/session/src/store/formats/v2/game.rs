//! game.json, with who plays, a head start, and its place among the saved games.

use serde::{Deserialize, Serialize};
use sjoslag_rules::{Cell, Ship};

use super::{PLAYER_ONE, PLAYER_TWO};
use crate::store::formats::v1::{self, stored};
use crate::store::formats::version::{Number, Version};
use crate::store::json::{Loose, Scrap};

stored! {
    pub struct GameFile {
        pub version: Number<2>,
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

    pub struct Entry {
        pub id: u32,
        pub mode: v1::Mode,
        /// Nothing for the computer's side.
        pub players: v1::Sides<Option<u32>>,
        pub names: v1::Sides<String>,
        pub names_are_fixed: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub rules_name: Option<String>,
        pub hints: u32,
        pub record: Record,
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
    }
}

impl Version for GameFile {
    const NUMBER: u64 = 2;
    type Previous = v1::GameFile;
    const SCRAPS: &[Scrap] = &[
        Scrap::Value("played"),
        Scrap::Value("seed"),
        Scrap::Value("holder"),
        Scrap::Value("draft"),
        Scrap::Value("aimed"),
        Scrap::Value("hintedAt"),
        Scrap::Value("settled"),
        Scrap::Value("order"),
    ];
}

impl From<v1::GameFile> for GameFile {
    fn from(old: v1::GameFile) -> Self {
        let v1::Game { played, seed, holder, draft, aimed, hinted_at, settled } = old.data;
        let data =
            Game { played: played.into(), seed, holder, draft, aimed, hinted_at, settled, order: 0.into() };
        Self { version: Number, data }
    }
}

impl From<v1::Entry> for Entry {
    fn from(v1::Entry { id, mode, names, hints, record }: v1::Entry) -> Self {
        let is_for_two = !matches!(mode.kind, v1::ModeKind::Computer);
        let actions = record.actions.into_iter().map(|(side, action)| match action {
            v1::Action::Place(layout) => (side, Action::Place(layout)),
            v1::Action::Fire(cells) => (side, Action::Fire(cells)),
            v1::Action::GiveUp => (side, Action::GiveUp),
        });
        Self {
            id,
            mode,
            players: v1::Sides { first: Some(PLAYER_ONE), second: is_for_two.then_some(PLAYER_TWO) },
            names,
            names_are_fixed: is_for_two,
            rules_name: None,
            hints,
            record: Record { rules: record.rules, starter: record.starter, actions: actions.collect() },
        }
    }
}
