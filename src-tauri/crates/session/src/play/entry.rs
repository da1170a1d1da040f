use sjoslag_game::Game;

use super::{BySide, Seats};

/// A game, and who played it. This much of it is kept after it has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameEntry {
    pub id: u32,
    pub seats: Seats,
    /// Empty for a side with no name of its own.
    pub names: BySide<String>,
    pub hints: u32,
    pub game: Game,
}
