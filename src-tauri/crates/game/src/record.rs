use serde::{Deserialize, Serialize};
use sjoslag_rules::{Answer, Cell, Layout, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Place(Layout),
    /// One shot, or a whole salvo.
    Fire(Vec<Cell>),
    GiveUp,
    /// The starter takes so many extra turns. It comes before any other action.
    HeadStart(u8),
    /// Places a fleet that never fires, which makes the game a hunt. It comes before any other action.
    Hide(Layout),
    /// Asks how many ship cells lie in the square round a cell. It costs no shot.
    Sonar(Cell),
    /// Tells a hunter the ship cells of each row and column, and what lies in these cells. It follows `Hide`.
    Counts(Vec<Cell>),
    /// The other side fires alone from now on, as in a hunt. It follows the placing of both fleets.
    HoldFire,
    /// Places a fleet on a board that the referee cannot see, so its owner must `Answer` each shot.
    PlaceElsewhere,
    /// To the next shot of the volley that was fired at such a fleet.
    Answer(Answer),
}

/// All it takes to play a game again. It holds both fleets, so it cannot be serialised into a reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub rules: Rules,
    /// Who fires first, after any draw by lot.
    pub starter: Side,
    pub actions: Vec<(Side, Action)>,
}
