use sjoslag_rules::{Starter, dice};

use crate::support::*;

fn shoot(text: &str) -> Move {
    Move::Shoot { cell: cell(text) }
}

fn classic() -> Device {
    Device::in_battle(against(Level::Hard, Setup::default()), 1)
}

#[test]
fn a_double_tap_fires_one_shot_and_never_the_opponents() {
    for options in [Options::default(), for_two(false, Setup::default()), for_two(true, Setup::default())] {
        let mut device = Device::in_battle(options, 1);
        let revision = device.view.revision;
        device.act(shoot("E7"));
        assert_eq!(device.app.act(revision, device.today, Action::Move(shoot("E8"))), Err(Refusal::Stale));
        assert_eq!(device.app.advance(revision), Err(Refusal::Stale));
        assert_eq!(device.game().events().len(), 1);
    }
}

#[test]
fn a_used_cell_or_a_shot_out_of_turn_costs_nothing() {
    let mut device = classic();
    assert_eq!(device.app.advance(device.view.revision), Err(Refusal::OutOfTurn));
    device.act(shoot("E7"));
    device.refuses(shoot("E8"), Refusal::OutOfTurn);
    device.advance();
    let (view, files) = (device.view.clone(), device.disk.files());
    device.refuses(shoot("E7"), Refusal::AlreadyShot(cell("E7")));
    device.refuses(shoot("K1"), Refusal::OffBoard(cell("K1")));
    device.refuses(Place::Random, Refusal::NotNow);
    assert_eq!((device.reopened(), device.disk.files()), (view, files));
}

#[test]
fn a_salvo_is_aimed_changed_and_fired_as_one() {
    let mut device =
        Device::in_battle(against(Level::Easy, Setup { salvo: true, ..Preset::Quick.setup() }), 1);
    let aim = |text| Move::Aim { cell: cell(text) };
    ["A1", "B1", "A1", "C1"].into_iter().for_each(|text| device.act(aim(text)));
    device.refuses(Move::Fire, Refusal::ShotCount(3));
    device.act(aim("D1"));
    device.refuses(aim("E1"), Refusal::ShotCount(3));
    assert!(device.battle().waters.second.shots.is_empty());
    device.act(Move::Fire);
    assert_eq!(device.battle().waters.second.latest, ["B1", "C1", "D1"].map(cell));
}

#[test]
fn leaving_reloading_or_restarting_gives_no_shot_and_loses_none() {
    let play = |disturb: fn(Device) -> Device| {
        let (mut device, dice) =
            (Device::in_battle(against(Level::Admiral, Preset::Quick.setup()), 1), &mut dice(1, 0));
        for _ in 0..200 {
            if !device.step_at_random(dice) {
                return device.view;
            }
            device = disturb(device);
        }
        panic!("the game does not end");
    };
    let calm = play(|device| device);
    for disturbed in [
        play(|device| Device::resume(device.disk, 77)),
        play(|device| Device { view: device.reopened(), ..device }),
        play(|mut device| {
            device.act((Go::Menu, Resume));
            device
        }),
    ] {
        assert_eq!((disturbed.screen, disturbed.score), (calm.screen.clone(), calm.score));
    }
}

#[test]
fn two_players_always_come_back_to_the_hand_over() {
    let mut device = Device::start(for_two(false, Preset::Quick.setup()), 1);
    while !matches!(device.view.screen, Screen::Finished(_)) {
        let mut restarted = Device::open(device.disk.copy(), 2);
        restarted.act(Resume);
        assert!(matches!(restarted.view.screen, Screen::Handover(_)));
        restarted.act(Go::TakeDevice);
        assert!(matches!(restarted.reopened().screen, Screen::Handover(_)));
        device.step_to_win();
    }
}

#[test]
fn nobody_passes_the_device_while_keeping_the_turn() {
    let mut device = Device::in_battle(for_two(false, Preset::Minefield.setup()), 1);
    let mine = device.game().fleet(Side::Second).unwrap().layout().mines[0];
    device.act(([Move::Shoot { cell: mine }, Move::EndTurn], Go::TakeDevice));
    device.step_to_win();
    let battle = device.battle();
    assert_eq!((battle.viewer, battle.phase), (Side::Second, Phase::Aim));
    assert_eq!(battle.news.last(), Some(&News::Skipped { by: Side::First }));
    device.refuses(Move::EndTurn, Refusal::NotNow);
}

#[test]
fn starting_over_must_be_meant_and_is_a_loss_once_a_shot_is_fired() {
    let mut device = classic();
    device.act(([Go::Menu, Go::Start { discard: true }], [Place::Random, Place::Ready]));
    assert_eq!(device.score(), (0, 0));
    device.act(shoot("E7"));
    let screen = device.view.screen.clone();
    device.act(Go::Menu);
    device.refuses(Go::Start { discard: false }, Refusal::GameInProgress);
    device.act(Resume);
    assert_eq!(device.view.screen, screen);
    device.act([Go::Menu, Go::Start { discard: true }]);
    assert_eq!(device.score(), (0, 1));
}

#[test]
fn giving_up_before_the_first_shot_counts_for_nobody() {
    let mut device = classic();
    device.act(GiveUp);
    assert_eq!((device.score(), device.stats().totals.games), ((0, 0), 0));
    assert_eq!(device.menu().last_game, None);
}

#[test]
fn the_winners_unsunk_ships_are_shown_also_after_a_restart() {
    let (mut device, dice) = (classic(), &mut dice(1, 0));
    while device.step_at_random(dice) {}
    let restarted = Device::resume(device.disk.copy(), 2);
    let finished = restarted.finished();
    assert!(finished.winner == Side::Second && finished.waters.second.ships.iter().any(|ship| !ship.is_sunk));
    assert_eq!(places_of(&finished.fleets.second), device.game().fleet(Side::Second).unwrap().ships());
}

#[test]
fn the_last_sinking_ends_a_run_or_a_salvo_and_counts_once() {
    for rules in [Setup { hit_shoots_again: true, ..Setup::default() }, Preset::Salvo.setup()] {
        let mut device = Device::start(against(Level::Easy, rules), 1);
        device.win();
        assert_eq!(device.finished().waters.second.shots.len(), 17);
        device.refuses(shoot("A1"), Refusal::NotNow);
        device.refuses(GiveUp, Refusal::NotNow);
        let restarted = Device::resume(Device::resume(device.disk, 2).disk, 3);
        assert_eq!((restarted.score(), restarted.stats().totals.games), ((1, 0), 1));
    }
}

#[test]
fn a_lot_falls_both_ways_and_is_known_while_placing() {
    let starter = |seed| {
        Device::start(against(Level::Easy, Setup { starter: Starter::Lot, ..Setup::default() }), seed)
            .placing()
            .terms
            .starter
    };
    let firsts = (0..100).filter(|&seed| starter(seed).unwrap() == Side::First).count();
    assert!((35..=65).contains(&firsts), "{firsts}");
}
