//! One unfinished game for each player against the computer, and one for each pair.

use sjoslag_game::Side::{First, Second};

use crate::support::*;

fn listed(device: &Device) -> Vec<(SideName, Stage)> {
    let menu = Device::open(device.disk.copy(), 9).menu().clone();
    menu.unfinished.iter().map(|game| (game.terms.sides.second.clone(), game.stage)).collect()
}

#[test]
fn a_game_for_two_leaves_the_one_against_the_computer() {
    let mut device = Device::in_battle(against(Level::Hard, Setup::default()), 1);
    device.act(Move::Shoot { cell: cell("E7") });
    let (alone, hard) = (device.view.screen.clone(), SideName::Computer { level: Level::Hard });
    device.act(Go::Menu);
    device.choose_options(for_two(false, tiny()));
    assert_eq!(device.menu().cost_of_start, None);
    device.act([Go::Start { discard: false }, Go::Menu]);
    let games = [
        (SideName::Numbered { number: 2 }, Stage::Placing { side: First }),
        (hard, Stage::Turn { side: Second }),
    ];
    assert_eq!(listed(&device), games);

    device.act(Go::Resume { game: device.menu().unfinished[1].id });
    assert_eq!((&device.view.screen, device.score()), (&alone, (0, 0)));
    assert_eq!(listed(&device), [games[1].clone(), games[0].clone()]);
    assert_eq!(Device::resume(device.disk.copy(), 2).view.screen, alone);
}

#[test]
fn a_pair_has_one_game_whoever_sits_first_and_in_either_mode() {
    let mut device = Device::start(for_two(false, tiny()), 1);
    device.act(Go::Menu);
    device.choose_options(for_two(true, tiny()));
    device.act(Change::Choose { side: First, player: device.player(1) });
    device.refuses(Go::Start { discard: false }, Refusal::GameInProgress);
    device.act([Go::Start { discard: true }, Go::Menu]);
    assert_eq!(listed(&device).len(), 1);
    device.add_player("Grå", Second);
    device.act(Go::Start { discard: false });
    assert_eq!(listed(&device).len(), 2);
}

#[test]
fn a_finished_game_is_the_last_game_and_not_one_to_continue() {
    let mut device = Device::start(against(Level::Easy, tiny()), 1);
    device.start_another(for_two(true, tiny()));
    device.win();
    let mut device = Device::open(device.disk, 2);
    let Menu { last_game, unfinished, .. } = device.menu().clone();
    assert_eq!((last_game.unwrap().stage, unfinished.len()), (Stage::Won { side: First }, 1));
    device.refuses(Go::Resume { game: GameId(unfinished[0].id.0 + 1) }, Refusal::NoSuchGame);
    device.act(Resume);
    assert_eq!(device.finished().winner, First);
}
