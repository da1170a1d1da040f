//! Made-up opponents with habits, for measuring how well Admiral learns.

mod opponent;

use serde::Serialize;

pub(crate) use opponent::Opponent;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Hider {
    /// Every legal layout is as likely
    Uniform,
    /// Covers the board as 52,169 real fleets did
    People,
    /// Admiral, learning where the shooter looks last
    Admiral,
    /// Along the rim
    Rim,
    /// Away from the rim
    Centre,
    /// In one half of the board
    Side,
    /// Near the corners
    Corners,
    /// Along one diagonal
    Diagonal,
    /// All ships the same way
    Direction,
    /// On every other row or column
    Lanes,
    /// No ship touches another
    Apart,
    /// Close together, anywhere
    Huddle,
    /// The same layout every time
    Repeat,
    /// One of three layouts
    Favourites,
    /// One layout, turned or mirrored
    Mirror,
    /// The smallest ship always in one spot
    Pet,
    /// Away from the shooter's first shots last time
    Dodge,
}
