//! settings.json, with players.

use serde::{Deserialize, Serialize};

use crate::store::formats::v1::{self, Sides, stored};
use crate::store::formats::v2::{self, PLAYER_ONE, PLAYER_TWO};
use crate::store::formats::version::{Number, Version};
use crate::store::json::{List, Loose};

stored! {
    pub enum Colour { Teal, Plum, Blue, Rust, Green, Violet, Red, Ochre, Pink, Navy }
    pub enum Emblem { Anchor, Fish, Sail, Star, Wheel, Crab, Whale, Lighthouse, Shell, Octopus }

    pub struct SettingsFile {
        pub version: Number<3>,
        pub saves: Loose<u32>,
        pub options: Loose<Options>,
        pub players: List<Player>,
        pub chosen: Loose<Sides<u32>>,
        /// Players who are not yet out of every other file.
        pub removed: List<u32>,
        pub scoreboard: List<Score>,
        pub counted: List<u32>,
        /// While an import can be undone, the history's `added` just after it.
        pub games_at_import: Loose<Option<u32>>,
    }

    pub struct Options {
        pub language: Loose<Option<String>>,
        pub theme: Loose<v1::Theme>,
        pub sound: Loose<bool>,
        pub haptics: Loose<bool>,
        pub confirm_shots: Loose<bool>,
        pub pace: Loose<v1::Pace>,
        pub letters: Loose<v1::Letters>,
        pub opponent: Loose<v1::Opponent>,
        pub level: Loose<v1::Level>,
        pub table_mode: Loose<bool>,
        pub rules: Loose<v1::Setup>,
        pub own_rules: List<v1::OwnRules>,
        /// The name of the own rules that were picked last.
        pub picked_rules: Loose<Option<String>>,
    }

    pub struct Player {
        pub id: u32,
        pub name: Loose<String>,
        pub colour: Loose<Colour>,
        pub emblem: Loose<Emblem>,
    }

    /// The player is the first side.
    pub struct Score {
        pub player: u32,
        pub rival: Rival,
        pub wins: Loose<Sides<Loose<u32>>>,
        /// By how many turns each side lost its last losses running.
        pub losses: Loose<Sides<Vec<i32>>>,
        pub head_start: Loose<Option<HeadStart>>,
    }

    pub enum Rival {
        Level(v1::Level),
        Player(u32),
    }

    pub struct HeadStart {
        pub side: v1::Side,
        pub turns: u8,
    }
}

impl Version for SettingsFile {
    const NUMBER: u64 = 3;
    type Previous = v2::SettingsFile;
}

impl From<v2::SettingsFile> for SettingsFile {
    fn from(old: v2::SettingsFile) -> Self {
        let v2::SettingsFile { saves, options, scoreboard, counted, games_at_import, .. } = old;
        let mut names = Loose::Missing;
        let options = options.map(|old| {
            names = old.names;
            Options {
                language: old.language,
                theme: old.theme,
                sound: old.sound,
                haptics: old.haptics,
                confirm_shots: old.confirm_shots,
                pace: old.pace,
                letters: old.letters,
                opponent: old.opponent,
                level: old.level,
                table_mode: old.table_mode,
                rules: old.rules,
                own_rules: old.own_rules,
                picked_rules: None.into(),
            }
        });
        Self {
            version: Number,
            saves,
            options,
            players: names.and_then(players_named),
            chosen: Sides { first: PLAYER_ONE, second: PLAYER_TWO }.into(),
            removed: [].into_iter().collect(),
            scoreboard: scoreboard.and_then(scores_of),
            counted,
            games_at_import,
        }
    }
}

fn players_named(Sides { first, second }: Sides<Loose<String>>) -> List<Player> {
    let players =
        [(PLAYER_ONE, first, Colour::Teal, Emblem::Anchor), (PLAYER_TWO, second, Colour::Plum, Emblem::Fish)];
    players
        .into_iter()
        .map(|(id, name, colour, emblem)| Player { id, name, colour: colour.into(), emblem: emblem.into() })
        .collect()
}

fn scores_of(old: v1::Scoreboard) -> List<Score> {
    let scores = [
        (Rival::Level(v1::Level::Easy), old.easy),
        (Rival::Level(v1::Level::Medium), old.medium),
        (Rival::Level(v1::Level::Hard), old.hard),
        (Rival::Level(v1::Level::Admiral), old.admiral),
        (Rival::Player(PLAYER_TWO), old.two_players),
    ];
    let score = |(rival, wins)| Score {
        player: PLAYER_ONE,
        rival,
        wins,
        losses: Sides::default().into(),
        head_start: None.into(),
    };
    scores.into_iter().map(score).collect()
}
