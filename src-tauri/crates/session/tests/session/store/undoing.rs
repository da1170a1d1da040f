//! Undo takes back just the last import, however long ago it was.

use super::households::{begin_a_game, export_of, household};
use crate::support::*;

#[test]
fn each_undo_takes_back_one_import_and_the_devices_own_never_left() {
    let mut device = household(1, &["Blå", "Rød"], 2);
    begin_a_game(&mut device);
    device.refuses(Change::UndoImport, Refusal::NotNow);
    let mut states = Vec::new();
    for (seed, names) in [(2, ["Rød", "Grå"]), (3, ["Grå", "Gul"])] {
        states.push(device.everything());
        let mut other = household(seed, &names, 1);
        begin_a_game(&mut other);
        other.act(Change::HeadStart { side: Side::First, turns: 3 });
        device.import(&other.export().unwrap());
    }
    assert_eq!((device.games_of_each(), device.menu().unfinished.len()), (vec![2, 3, 2, 1], 3));
    while let Some(state) = states.pop() {
        device = device.restarted();
        device.act(Change::UndoImport);
        assert_eq!(device.everything(), state);
    }
}

#[test]
fn a_new_device_is_new_again() {
    let (mut device, mut other) = (Device::new(), household(2, &["Blå"], 1));
    other.act(Setting::Theme(Theme::Dark));
    let before = device.everything();
    device.import(&other.export().unwrap());
    device.act(Change::UndoImport);
    assert_eq!(device.everything(), before);
}

#[test]
fn no_game_played_here_is_lost_or_moved_and_whoever_has_played_stays() {
    let mut device = household(1, &["Blå"], 1);
    device.import(&export_of(2, &["Rød", "Grå", "Gul"], 3));
    device.choose(device.called("Rød"));
    let imported_win = device.win_a_game(0).id;
    device.choose(device.called("Gul"));
    begin_a_game(&mut device);
    device.add_player("Ny", Side::First);
    let new_win = device.win_a_game(0).id;

    device.act(Change::UndoImport);
    assert_eq!(
        (device.names(), device.games_of_each()),
        (["Blå", "Ny", "Rød", "Gul"].map(String::from).into(), vec![1, 1, 1, 0])
    );
    for (name, game) in [("Rød", imported_win), ("Ny", new_win)] {
        let stats = device.stats_of(device.called(name));
        assert_eq!((stats.games.games[0].id, stats.scores[0].wins), (game, BySide { first: 1, second: 0 }));
    }
    assert_eq!(device.menu().unfinished.len(), 1);
}

#[test]
fn a_removed_player_does_not_come_back_and_nobody_elses_saved_game_goes() {
    for (removed, left, unfinished) in [("Rød", "Blå", 1), ("Grå", "BlåRød", 2)] {
        let mut device = household(1, &["Blå", "Rød"], 1);
        for place in [0, 1] {
            device.choose(device.player(place));
            begin_a_game(&mut device);
        }
        device.import(&export_of(2, &["Grå", "Rød"], 1));
        device.act([Change::RemovePlayer { player: device.called(removed) }, Change::UndoImport]);
        assert_eq!((device.names().concat(), device.menu().unfinished.len()), (left.into(), unfinished));
    }
}

#[test]
fn with_all_its_own_players_removed_the_device_gets_two_new_ones() {
    let mut device = household(1, &["Blå", "Rød"], 0);
    device.import(&export_of(2, &["Grå"], 1));
    device.act([0, 1].map(|place| Change::RemovePlayer { player: device.player(place) }));
    device.act(Change::UndoImport);
    assert_eq!((device.names().concat(), device.games_of_each()), ("12".into(), vec![0, 0]));
}

#[test]
fn no_game_is_ever_dropped_and_an_import_can_be_undone_after_any_number() {
    let mut device = household(1, &["Blå"], 0);
    device.import(&export_of(2, &["Blå"], 1));
    let first = device.win_a_game(1);
    device.lose_games(200);
    assert_eq!(device.win_a_game(1).best, Some(PersonalBest { shots: 3, is_new: false }));
    device.act(Change::UndoImport);

    let device = device.restarted();
    let listed = device.listed(device.player(0), GameList::Battles);
    assert_eq!((listed.len(), listed[201].id, listed[201].number), (202, first.id, 1));
    assert_eq!(device.app.past_game(first.id).unwrap().best, Some(PersonalBest { shots: 3, is_new: true }));
    assert!(device.app.review(first.id, Side::First, 0).is_ok());
}
