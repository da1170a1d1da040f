use proptest::prelude::*;
use rand::RngExt;
use sjoslag_rules::{Cell, Clash, dice};

use crate::support::*;

fn classic() -> Device {
    Device::start(Options::default(), 1)
}

fn put(text: &str) -> Place {
    Place::Put { cell: cell(text) }
}

fn lift(piece: u8) -> Place {
    Place::Lift { piece, grip: 0 }
}

fn places(device: &Device) -> String {
    let places = device.placing().pieces.iter().filter_map(|piece| Some(piece.place?.to_string()));
    places.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_moved_ship_leaves_nothing_behind() {
    let mut device = classic();
    device.act((["A1", "A2", "A3", "A4", "A5"].map(put), [lift(0), put("F10"), lift(1), Place::Release]));
    assert_eq!(places(&device), "F10-J10 A2-D2 A3-C3 A4-C4 A5-B5");
    device.act(Place::Ready);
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
        device.refuses(Place::Ready, Refusal::FleetIncomplete);
        device.act(put(&format!("A{row}")));
    }
    device.act(Place::Ready);
}

#[test]
fn a_ship_by_the_edge_slides_in_when_put_down_or_turned() {
    let mut device = classic();
    device.act(put("J10"));
    assert_eq!(places(&device), "F10-J10");
    device.act(Place::Rotate);
    assert_eq!(places(&device), "F6-F10");
}

#[test]
fn a_ship_with_no_room_to_turn_stays_and_says_why() {
    let mut device =
        Device::start(against(Level::Easy, Setup { size: 5, fleet: vec![5, 5], ..Setup::default() }), 1);
    device.act([put("A1"), put("A3")]);
    let before = device.view.clone();
    device.refuses(Place::Rotate, Refusal::NoRoomToTurn);
    assert_eq!(device.reopened(), before);
}

#[test]
fn a_ship_that_cannot_turn_where_it_lies_finds_room_close_by() {
    let mut device = classic();
    device.act([put("A4"), put("A6"), put("A5"), Place::Rotate]);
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
            let actions = [Place::Put { cell }, lift(piece), Place::Rotate, Place::Random, Place::Clear];
            let (action, missing) = (actions[dice.random_range(0..5)], device.placing().missing);
            let _ = device.try_act(action);
            prop_assert!(action != Place::Rotate || device.placing().missing == missing);
            states.push(places(&device));
        }
        states.dedup();
        let mut undone = vec![places(&device)];
        while device.placing().can_undo {
            device.act(Place::Undo);
            undone.insert(0, places(&device));
        }
        undone.dedup();
        prop_assert_eq!(undone, states);
        device.refuses(Place::Undo, Refusal::NotNow);
    }
}

#[test]
fn undo_never_brings_back_the_other_players_fleet() {
    let mut device = Device::start(for_two(false, Setup::default()), 1);
    device.act(([Place::Random, Place::Random, Place::Ready], Go::TakeDevice));
    assert!(!device.placing().can_undo);
    assert_eq!((device.try_act(Place::Undo), places(&device)), (Err(Refusal::NotNow), String::new()));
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
    assert_eq!(device.try_act(Place::UseLastFleet).is_ok(), is_offered);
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
    device.act(Place::Undo);
    assert_eq!(places(&device), "");

    for (mines, missing) in [(0, 0), (5, 2)] {
        device.start_another(against(Level::Easy, Setup { mines, ..Setup::default() }));
        device.act(Place::UseLastFleet);
        assert_eq!(device.placing().missing, Missing { ships: 0, mines: missing });
    }
}

#[test]
fn the_last_fleet_follows_the_person_and_not_the_seat() {
    let mut device = Device::start(for_two(false, Preset::Quick.setup()), 1);
    let fleets = fleets_of_a_whole_game(&mut device);
    for (player, opponent, fleet) in [
        (device.player(0), Opponent::Person, &fleets[0]),
        (device.player(1), Opponent::Person, &fleets[1]),
        (device.player(1), Opponent::Computer, &fleets[1]),
    ] {
        device.choose(player);
        device.start_with(|options| options.opponent = opponent);
        assert_eq!(last_fleet(&mut device).as_ref(), Some(fleet));
    }
    for player in [PlayerId::GUEST, device.add_player("Grønn", Side::First)] {
        device.act(Change::Choose { side: Side::First, player });
        device.start_another(device.view.options.clone());
        assert_eq!(last_fleet(&mut device), None);
    }
}

#[test]
fn a_ship_passes_another_in_one_move() {
    let mut device = classic();
    device.act([put("A1"), put("A2"), lift(0), put("A3")]);
    assert_eq!(places(&device), "A3-E3 A2-D2");
}

#[test]
fn a_forbidden_place_names_its_cause_and_changes_nothing() {
    let mut device =
        Device::start(against(Level::Easy, Setup { no_touching: true, mines: 1, ..Setup::default() }), 1);
    device.act([put("A1"), lift(5), put("A9")]);
    let before = device.view.clone();
    for (at, cause) in
        [("C1", Clash::OnShip), ("F2", Clash::Touching), ("A9", Clash::OnMine), ("K1", Clash::OffBoard)]
    {
        device.refuses(put(at), Refusal::Misplaced(cause));
        assert_eq!(device.reopened(), before);
    }
    device.refuses(Place::Lift { piece: 200, grip: 200 }, Refusal::NotNow);
}

#[test]
fn random_fills_in_the_list_and_then_shuffles_all() {
    let mut device = classic();
    device.act([put("A1"), Place::Random]);
    assert!(device.placing().is_ready && places(&device).starts_with("A1-E1 "));
    device.act(Place::Random);
    assert!(device.placing().is_ready && !places(&device).starts_with("A1-E1 "));
}

#[test]
fn random_answers_every_time_with_a_crowded_fleet() {
    for (size, fleet) in [(5, vec![1; 9]), (7, Preset::Russian.setup().fleet)] {
        let rules = Setup { size, fleet, no_touching: true, mines: 10, ..Setup::default() };
        let mut device = Device::start(against(Level::Easy, rules), 1);
        for round in 0..24 {
            if round % 4 == 0 {
                // A first piece that may leave no room for the rest.
                device.act([Place::Clear, put("B2")]);
            }
            device.act(Place::Random);
            assert_eq!(Device::resume(device.disk.copy(), 0).try_act(Place::Ready), Ok(()));
        }
    }
}

#[test]
fn a_half_placed_fleet_survives_a_restart() {
    let mut device = classic();
    device.act([put("A1"), put("C5"), Place::Rotate, lift(0)]);
    assert_eq!(places(&Device::resume(device.disk, 2)), "A1-E1 C5-C8");
}
