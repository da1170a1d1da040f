use serde::Serialize;
use sjoslag_rules::{Clash, Direction, Ship, ShipClass};
use specta::Type;

/// A ship or a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Piece {
    pub length: u8,
    /// A mine has none.
    pub class: Option<ShipClass>,
    pub place: Option<Ship>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Held {
    pub piece: u8,
    /// Which of its cells it is held by, from 0.
    pub grip: u8,
    pub direction: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Spot {
    pub ship: Ship,
    pub clash: Option<Clash>,
}
