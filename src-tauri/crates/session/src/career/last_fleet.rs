use super::History;
use crate::play::{ActiveGame, Draft};

/// The latest fleet of the player who is placing that this board and these rules allow. It comes from
/// a finished game, whose fleets have been shown to both sides.
pub(crate) fn last_fleet(history: &History, active: &ActiveGame) -> Option<Draft> {
    let (rules, player) = (active.game().rules(), active.seats().player(active.viewer())?);
    let on_this_board = history.games_of(player).filter(|old| old.game.rules().size() == rules.size());
    on_this_board
        .filter_map(|old| old.game.fleet(old.seats.side_of(player)?))
        .find_map(|fleet| Draft::copy_of(fleet.layout(), rules))
}
