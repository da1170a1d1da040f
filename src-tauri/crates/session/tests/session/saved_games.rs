//! One unfinished game for each player against the computer, and one for each pair.

use sjoslag_game::Side::{First, Second};
use sjoslag_session::*;

use crate::support::*;

fn listed(device: &Device) -> Vec<(Mode, Stage)> {
    let menu = Device::open(device.disk.copy(), 9).menu().clone();
    menu.unfinished.iter().map(|game| (game.terms.mode, game.stage)).collect()
}

#[test]
fn a_game_for_two_leaves_the_one_against_the_computer() {
    let mut device = Device::in_battle(against(Level::Hard, Setup::default()), 1);
    device.act(Action::Shoot { cell: cell("E7") });
    let (alone, mode) = (device.view.screen.clone(), device.battle().terms.mode);
    device.act(Action::Menu);
    device.view = device.app.set_options(for_two(false, tiny())).unwrap();
    assert_eq!(device.menu().cost_of_start, None);
    [Action::Start { discard: false }, Action::Menu].into_iter().for_each(|action| device.act(action));
    let games = [(Mode::PassAndPlay, Stage::Placing { side: First }), (mode, Stage::Turn { side: Second })];
    assert_eq!(listed(&device), games);

    device.act(Action::Resume { game: device.menu().unfinished[1].id });
    assert_eq!((&device.view.screen, device.score()), (&alone, (0, 0)));
    assert_eq!(listed(&device), [games[1], games[0]]);
    assert_eq!(Device::resume(device.disk.copy(), 2).view.screen, alone);
}

#[test]
fn a_pair_has_one_game_whoever_sits_first_and_in_either_mode() {
    let mut device = Device::start(for_two(false, tiny()), 1);
    device.act(Action::Menu);
    device.view = device.app.set_options(for_two(true, tiny())).unwrap();
    device.change(Change::Choose { side: First, player: PlayerId::TWO });
    assert_eq!(device.try_act(Action::Start { discard: false }), Err(Refusal::GameInProgress));
    [Action::Start { discard: true }, Action::Menu].into_iter().for_each(|action| device.act(action));
    assert_eq!(listed(&device).len(), 1);
    device.add_player("Grå", Second);
    device.act(Action::Start { discard: false });
    assert_eq!(listed(&device).len(), 2);
}

#[test]
fn a_finished_game_is_the_last_game_and_not_one_to_continue() {
    let mut device = Device::start(against(Level::Easy, tiny()), 1);
    device.start_another(for_two(true, tiny()));
    device.win();
    let mut device = Device::open(device.disk, 2);
    let Menu { saved, unfinished, .. } = device.menu().clone();
    assert_eq!((saved.unwrap().stage, unfinished.len()), (Stage::Won { side: First }, 1));
    assert_eq!(device.try_act(Action::Resume { game: unfinished[0].id + 1 }), Err(Refusal::NoSuchGame));
    device.act(Action::Continue);
    assert_eq!(device.finished().winner, First);
}
