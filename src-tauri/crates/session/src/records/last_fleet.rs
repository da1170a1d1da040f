use sjoslag_game::Side;

use super::History;
use crate::play::{ActiveGame, Draft, GameEntry};

/// The latest fleet of the person who is placing that this board and these rules allow. It comes from
/// a finished game, whose fleets have been shown to both sides.
pub(crate) fn last_fleet(history: &History, active: &ActiveGame) -> Option<Draft> {
    let rules = active.game().rules();
    let on_this_board = history.games.iter().rev().filter(|old| old.game.rules().size() == rules.size());
    on_this_board
        .filter_map(|old| old.game.fleet(side_in(old, active.entry(), active.viewer())?))
        .find_map(|fleet| Draft::copy_of(fleet.layout(), rules))
}

/// Where the person on `side` of the game `now` sat in the game `old`.
fn side_in(old: &GameEntry, now: &GameEntry, side: Side) -> Option<Side> {
    if now.seats.only_person().is_some() {
        return old.seats.only_person();
    }
    // People without names are known by their seats.
    let name = &now.names[side];
    let seats = [Some(side), Some(side.other()).filter(|_| !name.is_empty())];
    seats.into_iter().flatten().find(|&seat| old.seats.share_device() && old.names[seat] == *name)
}
