//! A program written against release 1.0. It must build and pass in every later one: never edit it.

use sjoslag_ai::*;
use sjoslag_rules::{Answer, Cell, CellSet, Chart, Preset, Rules, Setup, Ship};

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

/// One ship of 2 on 5 × 5, which has 40 places.
fn open_board() -> Chart {
    Chart::new(&Rules::new(Setup { size: 5, fleet: vec![2], ..Setup::default() }).unwrap())
}

#[test]
fn every_level_hides_a_fleet_sinks_one_and_remembers_it() {
    let (rules, mut memory) = (Preset::Quick.rules(), Memory::default());
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Admiral] {
        assert!(Level::ALL.contains(&level) && (17.0..100.0).contains(&level.classic_mean()));
        let computer = Computer::new(level, &rules, &memory, 1);
        let (fleet, mut chart) = (computer.hide(), Chart::new(&rules));
        while !chart.afloat().is_empty() {
            let cell = computer.aim(&chart, 1)[0];
            chart.mark(cell, fleet.answer(&chart, cell)).unwrap();
        }
        memory.remember(Encounter::new(&chart, fleet.ships(), [cell("A1")]));
    }
    let (fleet, incoming, outgoing) = Default::default();
    memory.remember(Encounter { size: 7, no_touching: false, fleet, incoming, outgoing });
    assert!(memory.encounters().len() == 5 && memory.encounters().len() <= Memory::GAMES);
    assert_eq!(Memory::try_from(memory.encounters().to_vec()).as_ref(), Ok(&memory));
    assert_eq!(serde_json::from_str::<Memory>(&serde_json::to_string(&memory).unwrap()).unwrap(), memory);
}

#[test]
fn odds_and_heat() {
    let mut chart = open_board();
    let Odds { chances, layouts, .. } = Odds::of(&chart).unwrap();
    assert!(layouts == Some(40) && (chances[cell("A1")] - 0.05).abs() < 1e-9);
    assert!((Odds::estimated(&chart).unwrap().chances[cell("C3")] - 0.1).abs() < 0.05);
    for (name, answer) in [("A1", Answer::Hit), ("A2", Answer::Miss), ("B1", Answer::Miss)] {
        chart.mark(cell(name), answer).unwrap();
    }
    assert_eq!(Odds::of(&chart), Err(Unexplainable));

    let ship: Ship = "A1-B1".parse().unwrap();
    let mut heat = Heat::covering([(ship, 2.0)]);
    heat[cell("B1")] = 3.0;
    assert_eq!((heat.product(ship), heat.hottest(CellSet::board(5)).first()), (6.0, Some(cell("B1"))));
    assert_ne!(people_leanings(&Preset::Classic.rules()), Heat::filled(1.0));
}

#[test]
fn the_coach() {
    let mut chart = open_board();
    chart.mark(cell("A1"), Answer::Hit).unwrap();
    let advice = Advice::new(&chart);
    assert!(advice.is_exact && advice.chances[cell("B1")] == 0.5);
    assert_eq!(advice.best(&[cell("B1")]), Some(cell("A2")));

    let verdicts = [advice.judge(&[cell("B1")]), advice.judge(&[cell("E5")])].concat();
    let Verdict { cell: wasted, chance, best, best_chance, grade, .. } = verdicts[1];
    assert_eq!((wasted, chance, best_chance, grade), (cell("E5"), 0.0, 0.5, Grade::Impossible));
    assert!([cell("B1"), cell("A2")].contains(&best) && costliest(&verdicts) == [1]);
    assert_eq!(
        [Grade::Best, Grade::Good, Grade::Pattern, Grade::Weak].map(|it| it == verdicts[0].grade),
        [true, false, false, false]
    );

    let mut summary = Summary::default();
    summary.add(&verdicts[0], Answer::Hit);
    assert_eq!((summary.hits, summary.expected_hits, summary.skill(), summary.luck()), (1, 0.5, 1.0, 0.5));
}
