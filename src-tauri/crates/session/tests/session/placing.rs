use sjoslag_rules::{Clash, Direction};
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
fn a_ship_with_no_room_to_turn_is_lifted_turned() {
    let mut device =
        Device::start(against(Level::Easy, Setup { size: 5, fleet: vec![5, 5], ..Setup::default() }), 1);
    [put("A1"), put("A3"), Action::Rotate].into_iter().for_each(|action| device.act(action));
    assert_eq!(places(&device), "A1-E1");
    assert_eq!(device.placing().held, Some(Held { piece: 1, grip: 0, direction: Direction::Down }));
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
