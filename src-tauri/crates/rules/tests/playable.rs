//! Which rules are accepted, and that accepted rules can always be laid out.

use rand::RngExt;
use sjoslag_rules::{Cell, Fleet, IslandMap, Preset, Rules, RulesError, Setup, dice};
use strum::VariantArray;

fn setup(size: u32, fleet: &[u32], no_touching: bool) -> Setup {
    Setup { size, fleet: fleet.to_vec(), no_touching, ..Setup::default() }
}

fn among(islands: &str, setup: Setup) -> Setup {
    Setup { islands: islands.split(' ').map(|cell| cell.parse().unwrap()).collect(), ..setup }
}

#[test]
fn unplayable_rules_name_their_cause() {
    let classic = Setup::default;
    for (setup, cause) in [
        (setup(4, &[2], false), RulesError::BoardSize),
        (setup(21, &[2], false), RulesError::BoardSize),
        (setup(u32::MAX, &[2], false), RulesError::BoardSize),
        (setup(10, &[], false), RulesError::ShipCount),
        (setup(20, &[1; 31], false), RulesError::ShipCount),
        (setup(10, &[0], false), RulesError::ShipLength),
        (setup(10, &[9], false), RulesError::ShipLength),
        (setup(5, &[6], false), RulesError::ShipLongerThanBoard),
        (Setup { mines: 11, ..classic() }, RulesError::MineCount),
        (Setup { salvo: true, hit_shoots_again: true, ..classic() }, RulesError::SalvoWithShootAgain),
        (setup(8, &[8; 30], false), RulesError::FleetTooLarge),
        (setup(5, &[1; 10], true), RulesError::FleetTooLarge),
        (setup(6, &[4; 9], false), RulesError::NoLayout),
        (setup(14, &[[4; 12], [3; 12]].concat(), true), RulesError::SearchGaveUp),
        (Setup { mines: 1, ..setup(5, &[5; 5], false) }, RulesError::NoRoomForMines),
        (among("F1", setup(5, &[2], false)), RulesError::IslandOffBoard),
        (among("A1", setup(5, &[5; 5], false)), RulesError::FleetTooLarge),
        (among("A1 B2 C3 D4 E5", setup(5, &[5, 2], false)), RulesError::NoLayout),
        (among("C3", setup(5, &[1; 9], true)), RulesError::NoLayout),
        (Setup { mines: 1, ..among("C3", setup(5, &[2; 12], false)) }, RulesError::NoRoomForMines),
    ] {
        assert_eq!(Rules::new(setup.clone()), Err(cause), "{setup:?}");
    }
}

#[test]
fn nine_boats_on_the_smallest_board_have_their_one_layout() {
    let rules = Rules::new(setup(5, &[1; 9], true)).unwrap();
    let fleet = Fleet::random(&rules, &mut dice(1, 0));
    assert_eq!(format!("{:?}", fleet.ships()), "[A1, C1, E1, A3, C3, E3, A5, C5, E5]");
}

#[test]
fn brimful_boards_are_accepted() {
    for setup in [
        setup(8, &[8; 8], false),
        setup(5, &[4; 6], false),
        setup(9, &[4; 20], false),
        setup(16, &[8; 30], false),
        setup(7, &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], true),
        setup(7, &[5, 4, 3, 3, 2], true),
        setup(19, &[5; 30], true),
        setup(12, &[4; 16], true),
        setup(16, &[6; 20], true),
        among("C3", setup(5, &[2; 12], false)),
        among("B1 B2 D4 E4", setup(5, &[1; 9], true)),
    ] {
        assert!(Rules::new(setup.clone()).is_ok(), "{setup:?}");
    }
}

#[test]
fn a_fleet_that_only_the_thorough_search_can_fit_is_drawn_at_random_too() {
    let rules = Rules::new(setup(12, &[4; 16], true)).unwrap();
    let fleets = [1, 2, 3, 4].map(|seed| Fleet::random(&rules, &mut dice(seed, 0)));
    assert!(fleets.iter().all(|fleet| Fleet::new(&rules, fleet.layout().clone()).is_ok()));
    assert!(fleets.iter().any(|fleet| *fleet != fleets[0]));
}

#[test]
fn accepted_rules_always_give_a_legal_fleet() {
    let dice = &mut dice(2, 0);
    let mut accepted = 0;
    for _ in 0..500 {
        let size = dice.random_range(5..=14);
        let fleet: Vec<u32> =
            (0..dice.random_range(1..=16)).map(|_| dice.random_range(1..=size.min(8))).collect();
        let islands = IslandMap::islands_of(IslandMap::VARIANTS.get(dice.random_range(0..8)).copied(), size);
        let wish = Setup { mines: dice.random_range(0..=10), islands, ..setup(size, &fleet, dice.random()) };
        let Ok(rules) = Rules::new(wish) else { continue };
        let fleet = Fleet::random(&rules, dice);
        assert_eq!(Fleet::new(&rules, fleet.layout().clone()), Ok(fleet));
        accepted += 1;
    }
    assert!(accepted > 200);
}

#[test]
fn a_preset_is_known_by_its_rules_in_any_ship_order() {
    for &preset in Preset::VARIANTS {
        let mut setup = preset.setup();
        setup.fleet.reverse();
        assert_eq!(Preset::matching(Rules::new(setup).unwrap().setup()), Some(preset));
    }
}

#[test]
fn a_layout_proves_rules_without_a_search_and_a_wrong_one_does_not() {
    let crowded = setup(7, &[2, 3, 3, 4, 5], true);
    let searched = Rules::new(crowded.clone()).unwrap();
    let mut ships = Fleet::random(&searched, &mut dice(1, 0)).ships().to_vec();
    ships.reverse();
    assert_eq!(Rules::proven_by(crowded.clone(), &ships), Ok(searched));
    assert_eq!(Rules::proven_by(setup(4, &[2], false), &ships), Err(RulesError::BoardSize));
    assert_eq!(Rules::proven_by(crowded.clone(), &ships[1..]), Err(RulesError::NoLayout));
    ships[1] = ships[2];
    assert_eq!(Rules::proven_by(crowded, &ships), Err(RulesError::NoLayout));
}

#[test]
fn islands_are_the_same_in_any_order() {
    let [one, other] = ["B2 A1 B2", "A1 B2"].map(|cells| Rules::new(among(cells, Setup::default())));
    assert_eq!(one, other);
}

#[test]
fn every_map_is_its_own_at_every_size_and_has_room_for_a_fleet() {
    for (size, &map) in (5..=20).flat_map(|size| IslandMap::VARIANTS.iter().map(move |map| (size, map))) {
        let fleet: &[u32] = if size < 8 { &[4, 3, 2] } else { &[5, 4, 3, 3, 2] };
        let rules = Rules::new(Setup { islands: map.islands(size), ..setup(size, fleet, false) }).unwrap();
        assert_eq!(IslandMap::matching(rules.setup()), Some(map));
        assert!((8..=30).contains(&(100 * rules.land().len() / rules.board().len())), "{map:?} at {size}");
    }
}

/// A challenge code names its map, so every release must draw the same land.
#[test]
fn no_map_has_changed() {
    let land = IslandMap::VARIANTS.iter().flat_map(|map| (5..=20).flat_map(|size| map.islands(size)));
    let checksum = land.map(Cell::index).fold(0, |sum, index| (sum * 449 + index as u64) % 1_000_000_007);
    assert_eq!(checksum, 571_016_588);
}
