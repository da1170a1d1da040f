//! What the web view is sent. Each screen is built from what its viewer may know; none is a
//! copy of the game with the secrets blanked.

mod battle;
mod build;
mod placing;

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use sjoslag_game::Side;
use sjoslag_rules::{Preset, Setup};
use specta::Type;

use crate::{Language, Mode, Notice, Options};
pub use battle::{Battle, Finished, Mark, News, Phase, Pieces, Report, Waters};
pub use placing::{Held, Piece, Placing, Spot};

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// An action must name the revision that it was made on, so a double tap acts once.
    pub revision: u32,
    pub screen: Screen,
    /// The wins against the opponent of this game, or on the menu of the next.
    pub score: BySide<u32>,
    pub options: Options,
    pub language: Language,
    pub notices: Vec<Notice>,
    /// The last attempt to save failed.
    pub unsaved: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Screen {
    Menu(Menu),
    Placing(Placing),
    Handover(Handover),
    Battle(Box<Battle>),
    Finished(Box<Finished>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Menu {
    /// The game that "Start" would begin.
    pub terms: Terms,
    pub saved: Option<Saved>,
}

/// The game that "Continue" opens.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Saved {
    pub terms: Terms,
    pub is_finished: bool,
    /// Starting over would count as giving up.
    pub is_at_stake: bool,
}

/// It has no board.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Handover {
    pub terms: Terms,
    pub to: Side,
    pub is_to_place: bool,
}

/// Who plays, and by which rules.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Terms {
    pub mode: Mode,
    pub names: BySide<String>,
    pub setup: Setup,
    pub preset: Option<Preset>,
    /// Who fires first, once that is settled.
    pub starter: Option<Side>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BySide<T> {
    pub first: T,
    pub second: T,
}

impl<T> BySide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { first: value(Side::First), second: value(Side::Second) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;
    fn index(&self, side: Side) -> &T {
        if side == Side::First { &self.first } else { &self.second }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        if side == Side::First { &mut self.first } else { &mut self.second }
    }
}
