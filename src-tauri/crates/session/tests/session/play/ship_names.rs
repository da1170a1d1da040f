//! What the ships are called, and that a name gives nothing away.

use ShipClass::*;

use crate::support::*;

fn classes(ships: &[ListedShip]) -> Vec<ShipClass> {
    ships.iter().map(|ship| ship.class).collect()
}

/// The first player fires at each cell of `ship`, and the other side misses.
fn sink(device: &mut Device, ship: Ship) -> Option<ShipNews> {
    for cell in ship.cells() {
        while !matches!(&device.view.screen, Screen::Battle(it) if it.phase == Phase::Aim && it.viewer == Side::First)
        {
            device.miss(1);
        }
        device.act(Move::Shoot { cell });
    }
    device.battle().status.shots[0].worst.first().copied()
}

#[test]
fn each_fleet_has_the_names_of_its_tradition() {
    let of = |preset: Preset| ShipClass::of_fleet(preset.rules().lengths());
    assert_eq!(of(Preset::Classic), [Carrier, Battleship, Cruiser, Submarine, Destroyer]);
    assert_eq!(of(Preset::OpenSea)[4..8], [Cruiser, Submarine, Cruiser, Submarine]);
    assert_eq!(of(Preset::Russian)[..4], [FourDecker, ThreeDecker, ThreeDecker, TwoDecker]);
    assert_eq!(ShipClass::of_fleet(&[8, 7, 6, 1]), [Freighter, Tanker, Dreadnought, PatrolBoat]);
}

#[test]
fn a_ship_keeps_the_name_that_it_was_placed_under_on_both_sides_and_in_the_next_game() {
    let mut device = Device::start(for_two(false, Setup::default()), 1);
    device.act(([Place::Random, Place::Ready], Go::TakeDevice));
    // The submarine is placed after the cruiser, and lies above it.
    ["A10", "A8", "A6", "A1", "A3"].into_iter().for_each(|at| device.act(Place::Put { cell: cell(at) }));
    let pieces = device.placing().pieces.clone();
    assert_eq!(pieces[3].class, Some(Submarine));

    assert_eq!(sink(&mut device, pieces[3].place.unwrap()), Some(ShipNews::ShipSunk(Submarine)));
    device.act(Move::EndTurn);
    let listed = device.handover().ships.clone().unwrap().second;
    assert_eq!(
        listed.iter().map(|ship| ship.is_sunk).collect::<Vec<_>>(),
        [false, false, false, true, false]
    );
    let mut device = Device::resume(device.disk, 2);
    assert_eq!(device.battle().status.shots[0].worst, [ShipNews::OwnShipSunk(Submarine)]);

    device.act(GiveUp);
    device.act(Go::PlayAgain);
    while !matches!(&device.view.screen, Screen::Placing(it) if it.viewer == Side::Second) {
        device.step(|_| unreachable!());
    }
    device.act(Place::UseLastFleet);
    assert_eq!(device.placing().pieces, pieces);
}

#[test]
fn the_name_of_a_wreck_does_not_tell_where_the_computers_or_the_days_twin_lies() {
    for (is_hunt, order) in [(false, [2, 3]), (false, [3, 2]), (true, [2, 3]), (true, [3, 2])] {
        let mut device = Device::in_battle(against(Level::Easy, Setup::default()), 1);
        if is_hunt {
            device.hunt(sea("2026-12-29", "2026-12-29"));
        }
        let ships = device.game().fleet(Side::Second).unwrap().ships().to_vec();
        let names = order.map(|twin| sink(&mut device, ships[twin]));
        assert_eq!(names, [Cruiser, Submarine].map(|class| Some(ShipNews::ShipSunk(class))));
        assert_eq!(classes(&device.battle().waters.second.ships), ShipClass::of_fleet(&[5, 4, 3, 3, 2]));
    }
}

#[test]
fn random_lays_the_cruiser_before_the_submarine_as_often_as_after_it() {
    let mut device = Device::start(for_two(false, Setup::default()), 1);
    let is_before = |_: &u32| {
        device.act(Place::Random);
        device.placing().pieces[2].place < device.placing().pieces[3].place
    };
    assert!((75..=125).contains(&(0..200).filter(is_before).count()));
}
