//! Each screen carries what may be done on it, and what there is to tell.

use proptest::prelude::*;
use rand::RngExt;
use sjoslag_rules::dice;

use crate::support::*;

fn quick() -> Setup {
    Preset::Quick.setup()
}

fn every_opponent(rules: Setup) -> [Options; 3] {
    [against(Level::Easy, rules.clone()), for_two(false, rules.clone()), for_two(true, rules)]
}

/// Tries the move on a copy of the game, and tells whether it was accepted.
fn is_accepted(device: &Device, action: Move) -> bool {
    Device::resume(device.disk.copy(), 1).try_act(action).is_ok()
}

proptest! {
    #![proptest_config(seeded(15))]

    #[test]
    fn a_battle_offers_exactly_what_is_accepted(seed: u64, opponent in 0..3usize) {
        let dice = &mut dice(seed, 0);
        let rules = Setup { salvo: dice.random(), mines: 3, ..quick() };
        let mut device = Device::start(every_opponent(rules)[opponent].clone(), seed);
        for _ in 0..40 {
            device.step_at_random(dice);
            let Screen::Battle(battle) = &device.view.screen else { continue };
            let (controls, cell) = (battle.controls, sjoslag_rules::Cell::new(dice.random_range(0..7), 3));
            prop_assert_eq!(controls.can_fire, is_accepted(&device, Move::Fire));
            prop_assert_eq!(controls.end_turn == Control::Enabled, is_accepted(&device, Move::EndTurn));
            let will_be_accepted = battle.phase == Phase::AwaitComputer && device.game().chart(battle.viewer).targets().contains(cell);
            prop_assert_eq!(battle.targets.contains(&cell), will_be_accepted || is_accepted(&device, Move::Aim { cell }));
            prop_assert_eq!(controls.hint == Control::Enabled, device.app.hint(device.view.revision).is_ok());

            let mut quitter = Device::resume(device.disk.copy(), 1);
            quitter.act(GiveUp);
            prop_assert_eq!(controls.cost_of_giving_up == LeavingCost::Loss, quitter.score() != (0, 0));
        }
    }
}

#[test]
fn controls_that_have_no_use_are_hidden() {
    let shown = every_opponent(quick()).map(|options| {
        let device = Device::in_battle(options, 1);
        let BattleControls { hint, end_turn, .. } = device.battle().controls;
        (hint, end_turn, device.view.must_cover)
    });
    use Control::*;
    assert_eq!(shown, [(Enabled, Hidden, false), (Hidden, Disabled, true), (Hidden, Hidden, false)]);
}

#[test]
fn a_tap_only_aims_in_salvo_or_if_shots_are_confirmed() {
    let must_aim = |options| Device::in_battle(options, 1).battle().controls.must_aim;
    assert!(!must_aim(Options::default()));
    assert!(must_aim(Options { confirm_shots: true, ..Options::default() }));
    assert!(must_aim(against(Level::Easy, Preset::Salvo.setup())));
}

#[test]
fn each_side_has_a_name() {
    let [computer, passing, _] = every_opponent(quick()).map(|options| {
        let mut device = Device::new();
        device.name_players("Blå", "");
        device.choose_options(options);
        Side::BOTH.map(|side| device.menu().terms.sides[side].clone())
    });
    assert_eq!(computer, [SideName::You, SideName::Computer { level: Level::Easy }]);
    assert_eq!(passing, [SideName::Named { name: "Blå".into() }, SideName::Numbered { number: 2 }]);
}

#[test]
fn the_menu_tells_what_starting_over_costs() {
    let costs = every_opponent(quick()).map(|options| {
        let mut device = Device::in_battle(options, 1);
        let moves: [fn(&mut Device); 3] = [|_| (), |device| _ = device.step_to_win(), Device::win];
        moves.map(|play| {
            play(&mut device);
            Device::open(device.disk.copy(), 2).menu().cost_of_start
        })
    });
    let between_two = [Some(LeavingCost::Discard), Some(LeavingCost::Discard), None];
    assert_eq!(
        costs,
        [[Some(LeavingCost::Discard), Some(LeavingCost::Loss), None], between_two, between_two]
    );
}

#[test]
fn placing_tells_what_a_finger_does_on_each_cell() {
    let mut device = Device::start(against(Level::Easy, Setup { fleet: vec![3, 2], mines: 1, ..quick() }), 1);
    let on_ship_and_water =
        |device: &Device| [1, 48].map(|at| device.placing().cells[at]).map(|it| (it.tap, it.can_drag));
    device.act(Place::Put { cell: cell("A1") });
    let placing = device.placing();
    assert_eq!((placing.in_hand, placing.missing), (Some(placing.pieces[1]), Missing { ships: 1, mines: 1 }));
    assert_eq!(placing.cells[1].grip, Some(Grip { piece: 0, grip: 1 }));
    assert_eq!(on_ship_and_water(&device), [(Some(Tap::Lift), true), (Some(Tap::Put), false)]);

    device.act(Place::Lift { piece: 2, grip: 0 });
    assert_eq!(device.placing().in_hand.unwrap().class, None);
    assert_eq!(on_ship_and_water(&device), [(Some(Tap::Lift), false), (Some(Tap::Put), false)]);

    ["A3", "A5"].into_iter().for_each(|at| device.act(Place::Put { cell: cell(at) }));
    assert_eq!((device.placing().in_hand, device.placing().missing), (None, Missing { ships: 0, mines: 0 }));
    assert_eq!(on_ship_and_water(&device), [(Some(Tap::Lift), true), (None, false)]);

    device.act(Place::Lift { piece: 0, grip: 0 });
    assert_eq!(on_ship_and_water(&device), [(Some(Tap::Turn), true), (Some(Tap::Put), false)]);
}

#[test]
fn boards_follow_the_viewer_except_at_a_table_and_stay_for_the_result() {
    use {Captions::*, Side::*};
    let boards = every_opponent(quick()).map(|options| {
        let mut device = Device::in_battle(options, 1);
        while !matches!(&device.view.screen, Screen::Battle(it) if it.phase == Phase::Aim && it.news_count > 0) {
            device.step_to_win();
        }
        let in_battle = device.battle().boards;
        device.act(GiveUp);
        let Finished { boards, viewer, is_celebrated, .. } = *device.finished();
        ([in_battle, boards].map(|it| (it.home, it.own, it.captions)), viewer, is_celebrated)
    });
    let (alone, for_the_winner) = ((First, Some(First), Roles), (First, Some(First), Owners));
    assert_eq!(boards[0], ([alone, alone], First, false));
    assert_eq!(boards[1], ([(Second, Some(Second), Roles), for_the_winner], First, true));
    assert_eq!(boards[2], ([(First, None, Shooters), for_the_winner], First, true));
}

#[test]
fn only_the_reply_to_the_last_shot_has_the_battle_as_it_ended() {
    for options in every_opponent(quick()) {
        let mut device = Device::in_battle(options.clone(), 1);
        while matches!(device.view.screen, Screen::Battle(_) | Screen::Handover(_)) {
            assert_eq!(device.view.last_shot, None);
            device.step_to_win();
        }
        let battle = device.view.last_shot.clone().unwrap();
        assert_eq!(
            (battle.phase, battle.status.next),
            (Phase::EndTurn, Next::FleetSunk { owner: Side::Second })
        );
        assert!(battle.waters == device.finished().waters && battle.targets.is_empty());
        assert_eq!(device.reopened().last_shot, None);

        let mut quitter = Device::in_battle(options, 1);
        quitter.step_to_win();
        quitter.act(GiveUp);
        assert_eq!(quitter.view.last_shot, None);
    }
}

#[test]
fn the_diagonals_of_a_hit_are_ruled_out_where_ships_may_not_touch_and_can_still_be_fired_at() {
    for (no_touching, ruled_out) in [(true, "[B2, D2, B4, D4]"), (false, "[]")] {
        let mut device = Device::start(for_two(true, Setup { fleet: vec![2], no_touching, ..quick() }), 1);
        let put = Place::Put { cell: cell("C3") };
        let shoot = |at| Move::Shoot { cell: cell(at) };
        device.act((
            [([put, Place::Ready], Go::TakeDevice), ([put, Place::Ready], Go::TakeDevice)],
            [shoot("C3"), shoot("G7")],
        ));
        assert_eq!(format!("{:?}", device.battle().waters.second.ruled_out), ruled_out);
        device.act(shoot("B2"));
    }
}

#[test]
fn only_the_first_turn_of_a_players_first_game_shows_where_to_fire() {
    let mut device = Device::in_battle(against(Level::Easy, quick()), 1);
    assert!(device.battle().shows_where_to_fire);
    device.miss(1);
    device.advance();
    assert!(!device.battle().shows_where_to_fire);
    device.win();
    for is_new in [false, true] {
        device.hunt(sea("2026-12-28", "2026-12-28"));
        assert_eq!(device.battle().shows_where_to_fire, is_new);
        device.act(Go::Menu);
        device.choose(device.player(1));
    }
}
