//! Worked examples of wasted shots, and of the steps in a battle of counts.

use sjoslag_ai::Slip::{BesideAMiss, LeftAHit, NoRoom, OffTheLine};
use sjoslag_ai::{Deduction, Leads, Reason};
use sjoslag_rules::{Area, Cell, CellSet, Chart, Clue, Fleet, Layout, Rules, Setup, Ship, Shot};

fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(|cell| cell.parse().unwrap()).collect()
}

fn hidden(ships: &str, no_touching: bool) -> (Rules, Fleet) {
    let ships: Vec<Ship> = ships.split(' ').map(|ship| ship.parse().unwrap()).collect();
    let fleet = ships.iter().map(|ship| ship.length().into()).collect();
    let rules = Rules::new(Setup { size: 6, fleet, no_touching, ..Setup::default() }).unwrap();
    (rules.clone(), Fleet::new(&rules, Layout { ships, mines: Vec::new() }).unwrap())
}

fn after(shots: &str) -> Chart {
    let (rules, fleet) = hidden("B3-E3 D6-F6", false);
    let mut chart = Chart::new(&rules);
    cells(shots).into_iter().for_each(|cell| chart.mark(cell, fleet.answer(&chart, cell)).unwrap());
    chart
}

/// At the fleet of [`after`].
fn fired(volley: &str) -> Vec<Shot> {
    after(volley).shots().to_vec()
}

#[test]
fn a_miss_is_judged_by_what_was_known_and_a_hit_is_never_wasted() {
    for (earlier, volley, slips) in [
        ("", "A1", vec![]),
        ("C3", "C2", vec![]),
        ("C3", "E5", vec![LeftAHit]),
        ("C3", "E6", vec![]),
        ("F6", "F4", vec![]),
        ("C3 D3 E3", "F3", vec![]),
        ("C3 D3", "D4", vec![OffTheLine]),
        ("C3 D3 E6", "E5", vec![]),
        ("C1 A3", "A1", vec![NoRoom]),
        ("C2", "C1", vec![BesideAMiss]),
        ("C2", "D1", vec![]),
        ("C3", "A1 F1 C4", vec![]),
        ("C3", "A1 F1 A6", vec![LeftAHit]),
    ] {
        let found =
            Leads::new(&after(earlier)).slips(&fired(volley), &[LeftAHit, OffTheLine, NoRoom, BesideAMiss]);
        assert_eq!(found, slips, "{volley} after {earlier}");
    }
    assert_eq!(Leads::new(&after("C1 A3")).slips(&fired("A1"), &[LeftAHit]), []);
}

#[test]
fn a_square_that_the_sonar_has_emptied_has_no_room() {
    let mut chart = after("");
    chart.learn(Clue::new(Area::square_at(cells("A6")[0], 6), 6, CellSet::EMPTY));
    assert_eq!(Leads::new(&chart).slips(&fired("C4 D5"), &[NoRoom]), [NoRoom]);
}

#[test]
fn each_kind_of_step_comes_with_its_reason() {
    for (ships, given, reason, sure) in [
        ("A1-C1 E1", "", Reason::FullLine { line: Area::Row(0) }, "A1 B1 C1 E1"),
        ("A1-C1 E3-E4 A5 C6", "A1 A2", Reason::GoesOn { cell: cells("A1")[0] }, "B1"),
        ("B1-E1 A3 F5 C5", "", Reason::OnlyPlace { length: 4 }, "C1 D1"),
    ] {
        let (rules, fleet) = hidden(ships, true);
        let step =
            Deduction::new(&fleet.counted(&rules, &cells(given)).unwrap()).next_step_beyond(CellSet::EMPTY);
        assert_eq!(
            step.map(|it| (it.reason, it.cells.iter().collect())),
            Some((reason, cells(sure))),
            "{ships}"
        );
    }
}

#[test]
fn no_step_is_found_where_a_guess_is_needed() {
    let (rules, fleet) = hidden("A1 C3", true);
    assert_eq!(Deduction::new(&fleet.counted(&rules, &[]).unwrap()).next_step_beyond(CellSet::EMPTY), None);
}
