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
    /// Side by side, a lane apart or less
    Stack,
    /// Ever more seldom, the farther from one corner
    Slope,
    /// One cell in from the rim
    Ring,
    /// The smallest ship against the largest
    Escort,
    /// Two layouts by turns
    Alternate,
    /// The last layout, with about half of the ships moved
    Lazy,
    /// Under the shooter's first shots last time
    Bait,
    /// In different quarters, until each has a ship
    Quarters,
    /// Long ships one way and short ships the other
    Crossed,
    /// With one end on the rim, pointing inwards
    Piers,
    /// Off the two middle rows and columns
    Blocks,
    /// On cells that the shooter never tried last time
    Untried,
}
