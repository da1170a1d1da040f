//! Each screen carries what may be done on it, and what there is to tell.

#[path = "session/support/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the helpers are shared with the other tests")]
mod support;

use proptest::prelude::*;
use rand::RngExt;
use sjoslag_rules::dice;
use sjoslag_session::*;
use support::*;

fn quick() -> Setup {
    Preset::Quick.setup()
}

fn every_opponent(rules: Setup) -> [Options; 3] {
    [against(Level::Easy, rules.clone()), for_two(false, rules.clone()), for_two(true, rules)]
}

fn menu(device: &Device) -> &Menu {
    let Screen::Menu(menu) = &device.view.screen else { panic!("{:?}", device.view.screen) };
    menu
}

fn shoot_mine(device: &mut Device) {
    let mine = device.game().fleet(device.battle().viewer.other()).unwrap().layout().mines[0];
    device.act(Action::Shoot { cell: mine });
}

/// Tries the move on a copy of the game, and tells whether it was accepted.
fn is_accepted(device: &Device, action: Action) -> bool {
    Device::resume(device.disk.copy(), 1).try_act(action).is_ok()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_battle_offers_exactly_what_is_accepted(seed: u64, opponent in 0..3usize) {
        let dice = &mut dice(seed, 0);
        let rules = Setup { salvo: dice.random(), mines: 3, ..quick() };
        let mut device = Device::start(every_opponent(rules)[opponent].clone(), seed);
        for _ in 0..40 {
            device.step_at_random(dice);
            let Screen::Battle(battle) = &device.view.screen else { continue };
            let (controls, cell) = (battle.controls, sjoslag_rules::Cell::new(dice.random_range(0..7), 3));
            prop_assert_eq!(controls.can_fire, is_accepted(&device, Action::Fire));
            prop_assert_eq!(controls.end_turn == Control::Enabled, is_accepted(&device, Action::EndTurn));
            prop_assert_eq!(battle.targets.contains(&cell), is_accepted(&device, Action::Aim { cell }));
            prop_assert_eq!(controls.hint == Control::Enabled, device.app.hint(device.view.revision).is_ok());

            let mut quitter = Device::resume(device.disk.copy(), 1);
            quitter.act(Action::GiveUp);
            prop_assert_eq!(controls.cost_of_giving_up == Cost::Loss, quitter.score() != (0, 0));
        }
    }
}

#[test]
fn controls_that_have_no_use_are_hidden() {
    let shown = every_opponent(quick()).map(|options| {
        let device = Device::in_battle(options, 1);
        let BattleControls { hint, end_turn, guards_first_taps, .. } = device.battle().controls;
        (hint, end_turn, guards_first_taps, device.view.must_cover)
    });
    use Control::*;
    assert_eq!(
        shown,
        [(Enabled, Hidden, false, false), (Hidden, Disabled, true, true), (Hidden, Hidden, true, true)]
    );
}

#[test]
fn a_tap_only_aims_in_salvo_or_if_shots_are_confirmed() {
    let must_aim = |options| Device::in_battle(options, 1).battle().controls.must_aim;
    assert!(!must_aim(Options::default()));
    assert!(must_aim(Options { confirm_shots: true, ..Options::default() }));
    assert!(must_aim(against(Level::Easy, Preset::Salvo.setup())));
}

#[test]
fn each_side_has_a_name_and_each_opponent_its_choices() {
    let [computer, passing, _] = every_opponent(quick()).map(|options| {
        let mut device = Device::open(FakeDisk::default(), 1);
        let names = BySide { first: "Blå".into(), second: String::new() };
        device.view = device.app.set_options(Options { names, ..options }).unwrap();
        let Menu { terms, choices, .. } = menu(&device).clone();
        (terms.sides.first, terms.sides.second, choices)
    });
    assert_eq!(computer, (SideName::You, SideName::Computer { level: Level::Easy }, vec![MenuChoice::Level]));
    let choices = vec![MenuChoice::Names, MenuChoice::TableMode];
    assert_eq!(passing, (SideName::Named { name: "Blå".into() }, SideName::Numbered { number: 2 }, choices));
}

#[test]
fn the_menu_tells_what_starting_over_costs() {
    let costs = every_opponent(quick()).map(|options| {
        let mut device = Device::in_battle(options, 1);
        let moves: [fn(&mut Device); 3] = [|_| (), |device| _ = device.step_to_win(), Device::win];
        moves.map(|play| {
            play(&mut device);
            menu(&Device::open(device.disk.copy(), 2)).cost_of_start
        })
    });
    let between_two = [Some(Cost::Discard), Some(Cost::Discard), None];
    assert_eq!(costs, [[Some(Cost::Discard), Some(Cost::Loss), None], between_two, between_two]);
}

#[test]
fn placing_tells_what_a_finger_does_on_each_cell() {
    let mut device = Device::start(against(Level::Easy, Setup { fleet: vec![3, 2], mines: 1, ..quick() }), 1);
    let on_ship_and_water =
        |device: &Device| [1, 48].map(|at| device.placing().cells[at]).map(|it| (it.tap, it.can_drag));
    device.act(Action::Put { cell: cell("A1") });
    let placing = device.placing();
    assert_eq!((placing.in_hand, placing.missing), (Some(placing.pieces[1]), Missing { ships: 1, mines: 1 }));
    assert_eq!(placing.cells[1].grip, Some(Grip { piece: 0, grip: 1 }));
    assert_eq!(on_ship_and_water(&device), [(Some(Tap::Lift), true), (Some(Tap::Put), false)]);

    device.act(Action::Lift { piece: 2, grip: 0 });
    assert!(device.placing().in_hand.unwrap().is_mine);
    assert_eq!(on_ship_and_water(&device), [(Some(Tap::Put), false); 2]);

    ["A3", "A5"].into_iter().for_each(|at| device.act(Action::Put { cell: cell(at) }));
    assert_eq!((device.placing().in_hand, device.placing().missing), (None, Missing { ships: 0, mines: 0 }));
    assert_eq!(on_ship_and_water(&device), [(Some(Tap::Lift), true), (None, false)]);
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
        device.act(Action::GiveUp);
        let Finished { boards, viewer, is_celebrated, allowed_hints, .. } = *device.finished();
        ([in_battle, boards].map(|it| (it.home, it.large, it.own, it.captions)), viewer, is_celebrated, allowed_hints)
    });
    let (alone, for_the_winner) = ((First, Second, Some(First), Roles), (First, Second, Some(First), Owners));
    assert_eq!(boards[0], ([alone, alone], First, false, true));
    assert_eq!(boards[1], ([(Second, First, Some(Second), Roles), for_the_winner], First, true, false));
    assert_eq!(boards[2], ([(First, First, None, Shooters), for_the_winner], First, true, false));
}

#[test]
fn against_the_computer_the_status_leads_with_the_players_shot() {
    let mut device = Device::in_battle(against(Level::Easy, Setup { fleet: vec![1, 1], ..quick() }), 1);
    let Status { headline, detail, after_news, .. } = &device.battle().status;
    assert_eq!((headline, detail, after_news), (&StatusLine::YourTurn, &StatusLine::Starter, &None));
    device.step_to_win();
    let Status { headline, detail, is_sinking, .. } = device.battle().status.clone();
    assert!(matches!(headline, StatusLine::OwnShots { skips: 0, .. }) && is_sinking);
    assert_eq!(detail, StatusLine::ComputerAims);
    device.advance();
    let Battle { status, recap, .. } = device.battle();
    assert!(status.headline == headline && recap.is_empty());
    assert!(matches!(status.detail, StatusLine::TheirShots { by: Side::Second, .. }));
}

#[test]
fn after_a_hand_over_the_status_leads_with_what_was_fired_meanwhile() {
    let mut device = Device::in_battle(for_two(false, Setup { mines: 1, ..quick() }), 1);
    shoot_mine(&mut device);
    let Status { headline, detail, .. } = &device.battle().status;
    assert!(matches!((headline, detail), (StatusLine::OwnShots { skips: 1, .. }, StatusLine::TurnIsOver)));
    [Action::EndTurn, Action::TakeDevice].into_iter().for_each(|action| device.act(action));
    let Battle { status, recap, .. } = device.battle();
    assert!(matches!(status.headline, StatusLine::TheirShots { by: Side::First, skips: 1, .. }));
    assert!(
        matches!(recap[..], [News::Fired { by: Side::First, .. }]) && status.detail == StatusLine::YourTurn
    );
    device.step_to_win();
    assert_eq!(device.battle().status.detail, StatusLine::Skipped { by: Side::First, turns: 1 });
}

#[test]
fn the_status_tells_what_comes_next_under_each_rule() {
    let (salvo, again) = (Setup { salvo: true, ..quick() }, Setup { hit_shoots_again: true, ..quick() });
    let opening = |options| Device::in_battle(options, 1).battle().status.clone();
    assert_eq!(opening(for_two(false, salvo.clone())).headline, StatusLine::AimSalvo { shots: 3 });
    let Status { headline, after_news, .. } = opening(for_two(true, salvo));
    assert_eq!(headline, StatusLine::TurnOf { side: Side::First, salvo: Some(3) });
    assert_eq!(after_news, Some(StatusLine::TurnOf { side: Side::First, salvo: None }));
    for options in every_opponent(again) {
        let mut device = Device::in_battle(options, 1);
        device.step_to_win();
        assert_eq!(device.battle().status.detail, StatusLine::ShootAgain);
    }
}
