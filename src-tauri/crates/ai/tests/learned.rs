//! What Admiral tells of a player's hiding, and what it keeps to itself.

use sjoslag_ai::{Encounter, Habit, HabitKind, Learned, Memory};
use sjoslag_rules::{
    Cell, Chart, Direction, Fleet, IslandMap, Preset, Rules, Setup, Ship, dice, lean_layout,
};

fn remembering(fleets: impl IntoIterator<Item = Vec<Ship>>) -> Memory {
    let (chart, mut memory) = (Chart::new(&Preset::Classic.rules()), Memory::default());
    fleets.into_iter().for_each(|fleet| memory.remember(Encounter::new(&chart, &fleet, [])));
    memory
}

/// Ten classic games, in which each ship lies where it `suits` beside the others.
fn games(suits: impl Fn(Ship, &[Ship]) -> bool) -> Memory {
    let (rules, dice) = (Preset::Classic.rules(), &mut dice(1, 0));
    let fleets = (0..10).map(|_| {
        let mut fleet = Fleet::random(&rules, dice).ships().to_vec();
        lean_layout(&rules, &mut fleet, 4, dice, |ship, others| if suits(ship, others) { 1.0 } else { 1e-9 });
        fleet
    });
    remembering(fleets)
}

fn ships(text: &str) -> Vec<Ship> {
    text.split(' ').map(|ship| ship.parse().unwrap()).collect()
}

fn is_on_edge(cell: Cell) -> bool {
    [cell.row(), cell.column()].iter().any(|line| [0, 9].contains(line))
}

fn touches(ship: Ship, others: &[Ship]) -> bool {
    others.iter().any(|other| other.claim(true).meets(ship.body()))
}

#[test]
fn each_habit_is_told_with_its_true_count() {
    type Taste = fn(Ship, &[Ship]) -> bool;
    let tastes: [(HabitKind, Taste); 11] = [
        (HabitKind::Edge, |ship, _| ship.cells().any(is_on_edge)),
        (HabitKind::Inland, |ship, _| !ship.cells().any(is_on_edge)),
        (HabitKind::Corners, |ship, _| {
            ship.cells().any(|cell| [cell.row(), cell.column()].iter().all(|line| !(2..8).contains(line)))
        }),
        (HabitKind::Top, |ship, _| ship.cells().all(|cell| cell.row() < 5)),
        (HabitKind::Bottom, |ship, _| ship.cells().all(|cell| cell.row() > 4)),
        (HabitKind::Left, |ship, _| ship.cells().all(|cell| cell.column() < 5)),
        (HabitKind::Right, |ship, _| ship.cells().all(|cell| cell.column() > 4)),
        (HabitKind::Across, |ship, _| ship.direction() == Direction::Across),
        (HabitKind::Down, |ship, _| ship.direction() == Direction::Down),
        (HabitKind::Apart, |ship, others| !touches(ship, others)),
        (HabitKind::Together, touches),
    ];
    for (kind, taste) in tastes {
        let memory = games(taste);
        let in_game = |Encounter { fleet, .. }: &Encounter| {
            (0..5).filter(|&at| taste(fleet[at], &[&fleet[..at], &fleet[at + 1..]].concat())).count() as u32
        };
        let times = memory.encounters().iter().map(in_game).sum();
        let habit = Learned::from_memory(&memory).unwrap().habits[0];
        assert_eq!((habit.kind, habit.times, habit.of), (kind, times, 50));
        assert!(habit.by_chance < 32, "{habit:?}");
    }
}

#[test]
fn the_same_fleet_is_told_of_in_the_third_game_and_is_then_expected() {
    let fleet = ships("A1-E1 J3-J6 C5-C7 F9-H9 F4-G4");
    let after = |games| Learned::from_memory(&remembering(vec![fleet.clone(); games])).unwrap();
    assert_eq!((after(2).habits, after(2).expected), (vec![], None));
    let Learned { habits, expected: Some(expected), .. } = after(3) else { panic!("nothing is expected") };
    assert_eq!(habits[0], Habit { kind: HabitKind::SamePlaces, times: 10, of: 10, by_chance: 0 });
    for cell in Preset::Classic.rules().board().iter() {
        let range = if fleet.iter().any(|ship| ship.covers(cell)) { 0.5..1.0 } else { 1e-4..0.3 };
        assert!(range.contains(&expected[cell]), "{cell}: {}", expected[cell]);
    }
}

#[test]
fn a_fleet_that_is_only_turned_is_told_of() {
    let fleet = ships("A1-E1 J3-J6 C5-C7 F9-H9 F4-G4");
    let turned = (0..4).map(|symmetry| fleet.iter().map(|ship| ship.mirrored(10, symmetry)).collect());
    let habit = Learned::from_memory(&remembering(turned)).unwrap().habits[0];
    assert_eq!((habit.kind, habit.times, habit.of), (HabitKind::Mirrored, 15, 15));
}

#[test]
fn random_fleets_show_nothing_and_no_game_nothing_at_all() {
    let nothing = Learned { size: 10, islands: vec![], games: 10, habits: vec![], expected: None };
    assert_eq!(Learned::from_memory(&games(|_, _| true)), Some(nothing));
    assert_eq!(Learned::from_memory(&Memory::default()), None);
}

#[test]
fn a_remembered_fleet_that_is_not_legal_does_no_harm() {
    let learned = Learned::from_memory(&remembering(vec![vec!["A1-H1".parse().unwrap(); 20]; 4])).unwrap();
    assert_eq!((learned.games, learned.expected), (4, None));
}

#[test]
fn land_is_not_taken_for_a_habit() {
    let along_the_edge = Preset::Classic.rules().board().iter().filter(|&cell| is_on_edge(cell)).collect();
    for islands in [along_the_edge, IslandMap::Lagoon.islands(10)] {
        let rules = Rules::new(Setup { islands: islands.clone(), ..Setup::default() }).unwrap();
        let mut memory = games(|ship, _| ship.direction() == Direction::Across);
        for seed in 0..20 {
            let fleet = Fleet::random(&rules, &mut dice(seed, 0));
            memory.remember(Encounter::new(&Chart::new(&rules), fleet.ships(), []));
        }
        let nothing = Learned { size: 10, islands, games: 20, habits: vec![], expected: None };
        assert_eq!(Learned::from_memory(&memory), Some(nothing));
    }
}
