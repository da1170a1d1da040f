use serde::Serialize;
use sjoslag_game::Side;
use sjoslag_rules::{Cell, Ship};
use specta::Type;

use crate::{BySide, Terms};

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Battle {
    pub terms: Terms,
    pub viewer: Side,
    pub phase: Phase,
    /// Each side's waters, as both sides know them.
    pub waters: BySide<Waters>,
    /// The viewer's own fleet. Never there in table mode.
    pub fleet: Option<Pieces>,
    /// The cells where a tap does something now.
    pub targets: Vec<Cell>,
    pub volley_size: u32,
    pub aimed: Vec<Cell>,
    /// The viewer's last volley and all that followed it.
    pub news: Vec<News>,
    /// How many items of news the whole game has had.
    pub news_count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Aim,
    /// The computer fires when `advance` is called.
    AwaitComputer,
    EndTurn,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Finished {
    pub id: u32,
    pub terms: Terms,
    pub winner: Side,
    pub gave_up: bool,
    pub hints: u32,
    pub waters: BySide<Waters>,
    pub fleets: BySide<Pieces>,
    /// The volley that ended the game.
    pub news: Vec<News>,
}

/// One side's waters, built from the answers alone.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Waters {
    /// Oldest first, each with the answer that it got then.
    pub shots: Vec<Report>,
    pub sure_water: Vec<Cell>,
    /// The shots of the last turn at these waters.
    pub latest: Vec<Cell>,
    pub afloat: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Type)]
pub struct Pieces {
    pub ships: Vec<Ship>,
    pub mines: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Report {
    pub cell: Cell,
    pub mark: Mark,
    pub wreck: Option<Ship>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Miss,
    Hit,
    Sunk,
    Mine,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum News {
    Fired { by: Side, shots: Vec<Report> },
    Skipped { by: Side },
}
