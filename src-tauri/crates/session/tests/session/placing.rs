use proptest::prelude::*;
use rand::RngExt;
use sjoslag_rules::{Cell, Clash, dice};
use sjoslag_session::*;

use crate::support::*;

fn classic() -> Device {
    Device::start(Options::default(), 1)
}

fn put(text: &str) -> Action {
    Action::Put { cell: cell(text) }
}

fn lift(piece: u8) -> Action {
    Action::Lift { piece, grip: 0 }
}

fn places(device: &Device) -> String {
    device
        .placing()
        .pieces
        .iter()
        .filter_map(|piece| Some(piece.place?.to_string()))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_moved_ship_leaves_nothing_behind() {
    let mut device = classic();
    for action in
        [put("A1"), put("A2"), put("A3"), put("A4"), put("A5"), lift(0), put("F10"), lift(1), Action::Release]
    {
        device.act(action);
    }
    assert_eq!(places(&device), "F10-J10 A2-D2 A3-C3 A4-C4 A5-B5");
    device.act(Action::Ready);
    assert_eq!(
        format!("{:?}", device.game().fleet(Side::First).unwrap().ships()),
        "[F10-J10, A2-D2, A3-C3, A4-C4, A5-B5]"
    );
}

#[test]
fn ready_needs_every_ship_and_every_mine() {
    let mut device = Device::start(against(Level::Easy, Preset::Minefield.setup()), 1);
    for row in 1..=8 {
        assert!(!device.placing().is_ready);
        assert_eq!(device.try_act(Action::Ready), Err(Refusal::FleetIncomplete));
        device.act(put(&format!("A{row}")));
    }
    device.act(Action::Ready);
}

#[test]
fn a_ship_by_the_edge_slides_in_when_put_down_or_turned() {
    let mut device = classic();
    device.act(put("J10"));
    assert_eq!(places(&device), "F10-J10");
    device.act(Action::Rotate);
    assert_eq!(places(&device), "F6-F10");
}

#[test]
fn a_ship_with_no_room_to_turn_stays_and_says_why() {
    let mut device =
        Device::start(against(Level::Easy, Setup { size: 5, fleet: vec![5, 5], ..Setup::default() }), 1);
    [put("A1"), put("A3")].into_iter().for_each(|action| device.act(action));
    let before = device.view.clone();
    assert_eq!(device.try_act(Action::Rotate), Err(Refusal::NoRoomToTurn));
    assert_eq!(device.app.bootstrap(), before);
}

#[test]
fn a_ship_that_cannot_turn_where_it_lies_finds_room_close_by() {
    let mut device = classic();
    let between_two = [put("A4"), put("A6"), put("A5"), Action::Rotate];
    between_two.into_iter().for_each(|action| device.act(action));
    assert_eq!(places(&device), "A4-E4 A6-D6 B1-B3");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_turn_takes_a_ship_off_the_board_and_undo_takes_back_every_change(seed: u64) {
        let dice = &mut dice(seed, 0);
        let rules = random_rules(dice);
        let size = rules.size as u8;
        let mut device = Device::start(against(Level::Easy, rules), seed);
        let mut states = vec![places(&device)];
        for _ in 0..40 {
            let cell = Cell::new(dice.random_range(0..size), dice.random_range(0..size));
            let piece = dice.random_range(0..device.placing().pieces.len()) as u8;
            let actions = [Action::Put { cell }, lift(piece), Action::Rotate, Action::Random, Action::Clear];
            let (action, missing) = (actions[dice.random_range(0..5)], device.placing().missing);
            let _ = device.try_act(action);
            prop_assert!(action != Action::Rotate || device.placing().missing == missing);
            states.push(places(&device));
        }
        states.dedup();
        let mut undone = vec![places(&device)];
        while device.placing().can_undo {
            device.act(Action::Undo);
            undone.insert(0, places(&device));
        }
        undone.dedup();
        prop_assert_eq!(undone, states);
        prop_assert_eq!(device.try_act(Action::Undo), Err(Refusal::NotNow));
    }
}

#[test]
fn undo_never_brings_back_the_other_players_fleet() {
    let mut device = Device::start(for_two(false, Setup::default()), 1);
    let actions = [Action::Random, Action::Random, Action::Ready, Action::TakeDevice];
    actions.into_iter().for_each(|action| device.act(action));
    assert!(!device.placing().can_undo);
    assert_eq!((device.try_act(Action::Undo), places(&device)), (Err(Refusal::NotNow), String::new()));
}

/// Places each person's fleet at random, plays the game out, and gives those fleets.
fn fleets_of_a_whole_game(device: &mut Device) -> Vec<String> {
    let mut fleets = Vec::new();
    while device.step_to_win() {
        if matches!(&device.view.screen, Screen::Placing(placing) if placing.is_ready) {
            fleets.push(sorted(places(device)));
        }
    }
    fleets
}

fn sorted(places: String) -> String {
    let mut places: Vec<&str> = places.split(' ').collect();
    places.sort_unstable();
    places.join(" ")
}

fn last_fleet(device: &mut Device) -> Option<String> {
    let is_offered = device.placing().can_use_last_fleet;
    assert_eq!(device.try_act(Action::UseLastFleet).is_ok(), is_offered);
    is_offered.then(|| sorted(places(device)))
}

#[test]
fn the_last_fleet_is_the_latest_that_the_rules_allow_after_a_restart_too() {
    let minefield = || against(Level::Hard, Preset::Minefield.setup());
    let mut device = Device::start(minefield(), 1);
    assert_eq!(last_fleet(&mut device), None);
    let mined = fleets_of_a_whole_game(&mut device).pop();
    device.start_another(against(Level::Easy, Preset::Quick.setup()));
    assert_eq!(last_fleet(&mut device), None);
    device.win();

    device.start_another(minefield());
    let mut device = Device::resume(device.disk, 2);
    assert_eq!(last_fleet(&mut device), mined);
    device.act(Action::Undo);
    assert_eq!(places(&device), "");

    for (mines, missing) in [(0, 0), (5, 2)] {
        device.start_another(against(Level::Easy, Setup { mines, ..Setup::default() }));
        device.act(Action::UseLastFleet);
        assert_eq!(device.placing().missing, Missing { ships: 0, mines: missing });
    }
}

#[test]
fn the_last_fleet_follows_the_person_and_not_the_seat() {
    let named = |first: &str, second: &str| Options {
        names: BySide { first: first.into(), second: second.into() },
        ..for_two(false, Preset::Quick.setup())
    };
    let mut device = Device::start(named("Blå", "Rød"), 1);
    let fleets = fleets_of_a_whole_game(&mut device);
    for (options, fleet) in [
        (named("Blå", "Rød"), Some(&fleets[0])),
        (named("Rød", "Blå"), Some(&fleets[1])),
        (Options { opponent: Opponent::Computer, ..named("Rød", "Blå") }, Some(&fleets[1])),
        (named("Grå", "Rød"), Some(&fleets[0])),
    ] {
        device.start_another(options);
        assert_eq!(last_fleet(&mut device).as_ref(), fleet);
    }
    for player in [PlayerId::GUEST, device.add_player("Grønn", Side::First)] {
        device.change(Change::Choose { side: Side::First, player });
        device.start_another(device.view.options.clone());
        assert_eq!(last_fleet(&mut device), None);
    }
}

#[test]
fn a_ship_passes_another_in_one_move() {
    let mut device = classic();
    [put("A1"), put("A2"), lift(0), put("A3")].into_iter().for_each(|action| device.act(action));
    assert_eq!(places(&device), "A3-E3 A2-D2");
}

#[test]
fn a_forbidden_place_names_its_cause_and_changes_nothing() {
    let mut device =
        Device::start(against(Level::Easy, Setup { no_touching: true, mines: 1, ..Setup::default() }), 1);
    [put("A1"), lift(5), put("A9")].into_iter().for_each(|action| device.act(action));
    let before = device.view.clone();
    for (at, cause) in
        [("C1", Clash::OnShip), ("F2", Clash::Touching), ("A9", Clash::OnMine), ("K1", Clash::OffBoard)]
    {
        assert_eq!(device.try_act(put(at)), Err(Refusal::Misplaced { cause }));
        assert_eq!(device.app.bootstrap(), before);
    }
    assert_eq!(device.try_act(Action::Lift { piece: 200, grip: 200 }), Err(Refusal::NotNow));
}

#[test]
fn random_fills_in_the_list_and_then_shuffles_all() {
    let mut device = classic();
    [put("A1"), Action::Random].into_iter().for_each(|action| device.act(action));
    assert!(device.placing().is_ready && places(&device).starts_with("A1-E1 "));
    device.act(Action::Random);
    assert!(device.placing().is_ready && !places(&device).starts_with("A1-E1 "));
}

#[test]
fn random_answers_a_hundred_times_with_a_crowded_fleet() {
    for (size, fleet) in [(5, vec![1; 9]), (7, Preset::Russian.setup().fleet)] {
        let rules = Setup { size, fleet, no_touching: true, mines: 10, ..Setup::default() };
        let mut device = Device::start(against(Level::Easy, rules), 1);
        for round in 0..100 {
            if round % 4 == 0 {
                // A first piece that may leave no room for the rest.
                [Action::Clear, put("B2")].into_iter().for_each(|action| device.act(action));
            }
            device.act(Action::Random);
            assert_eq!(Device::resume(device.disk.copy(), 0).try_act(Action::Ready), Ok(()));
        }
    }
}

#[test]
fn a_half_placed_fleet_survives_a_restart() {
    let mut device = classic();
    [put("A1"), put("C5"), Action::Rotate, lift(0)].into_iter().for_each(|action| device.act(action));
    assert_eq!(places(&Device::resume(device.disk, 2)), "A1-E1 C5-C8");
}
