use sjoslag_game::Game;

use super::{BySide, Seats};

/// A game, and who played it. This much of it is kept after it has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameEntry {
    pub id: u32,
    pub seats: Seats,
    /// As they were at the start. Empty for a side with no name of its own.
    pub names: BySide<String>,
    /// The names do not follow the players', who may be other people: the game is of format 1, where
    /// names went with the seats, or an import has replaced the players.
    pub names_are_fixed: bool,
    /// What own rules were called at the start.
    pub rules_name: Option<String>,
    pub hints: u32,
    pub game: Game,
}
