//! Which answers a fleet could give.

use rand::RngExt;
use rand::seq::IteratorRandom;
use sjoslag_rules::{Answer, Chart, Fleet, Layout, Rules, Setup, Ship, dice};

fn small(fleet: &[u32]) -> Setup {
    Setup { size: 5, fleet: fleet.into(), ..Setup::default() }
}

/// From shots such as `A1 B1x C1=A1-C1 D1*`: a miss, a hit, a sinking and a mine. Gives whether the last is allowed.
fn allows(setup: Setup, shots: &str) -> bool {
    let mut chart = Chart::new(&Rules::new(setup).unwrap());
    let mut shots = shots.split(' ').peekable();
    while let Some(shot) = shots.next() {
        let answer = match &shot[2..] {
            "" => Answer::Miss,
            "x" => Answer::Hit,
            "*" => Answer::Mine,
            wreck => Answer::Sunk(wreck[1..].parse().unwrap()),
        };
        let cell = shot[..2].parse().unwrap();
        if !chart.allows(cell, answer) {
            assert_eq!(shots.peek(), None, "{shot} is refused");
            return false;
        }
        chart.mark(cell, answer).unwrap();
    }
    true
}

#[test]
fn an_answer_that_no_fleet_could_give_is_not_allowed() {
    let apart = |fleet| Setup { no_touching: true, ..small(fleet) };
    for (setup, shots) in [
        (small(&[2]), "B1 A2 A1x"),
        (small(&[2]), "A1x B1x"),
        (small(&[2]), "A1x B1 A2"),
        (small(&[2]), "A1x E5x"),
        (small(&[1]), "A1x"),
        (small(&[3, 2]), "A1=A1"),
        (small(&[2]), "A1*"),
        (small(&[5]), "A1 B2 C3 D4 E5"),
        (small(&[5, 5]), "A1 B2 C3 D4"),
        (apart(&[3, 2]), "A1x B2x"),
        (apart(&[1, 1]), "A1=A1 B2=B2"),
        (Setup { mines: 1, ..small(&[2]) }, "A1* B1*"),
        (Setup { mines: 5, ..small(&[5, 5, 5, 5]) }, "A1"),
    ] {
        assert!(!allows(setup, shots), "{shots}");
    }
    assert!(allows(small(&[3, 2]), "A1x B2x"));
}

#[test]
fn a_sinking_has_every_wreck_that_the_answers_allow() {
    let wrecks = |fleet: &[u32], hits: &[&str], cell: &str| {
        let mut chart = Chart::new(&Rules::new(small(fleet)).unwrap());
        hits.iter().for_each(|hit| chart.mark(hit.parse().unwrap(), Answer::Hit).unwrap());
        chart.wrecks_by(cell.parse().unwrap()).iter().map(Ship::to_string).collect::<Vec<_>>()
    };
    assert_eq!(wrecks(&[3, 2], &["A1", "B1"], "C1"), ["A1-C1", "B1-C1"]);
    assert_eq!(wrecks(&[3, 3], &["A1", "B1"], "C1"), ["A1-C1"]);
    assert_eq!(
        wrecks(&[3, 1], &["A1", "B1"], "C1"),
        ["A1-C1"],
        "a boat at C1 would leave the other too short"
    );
    assert_eq!(wrecks(&[3, 2], &["A1"], "E5"), [""; 0]);
}

/// Every fleet of three ships is tried, so both verdicts are checked.
#[test]
fn an_answer_is_allowed_just_when_some_fleet_gives_it() {
    for seed in 0..24 {
        let dice = &mut dice(seed, 0);
        let lengths = [3, dice.random_range(2..=3), dice.random_range(1..=2)];
        let rules = Rules::new(Setup { no_touching: dice.random(), ..small(&lengths) }).unwrap();
        let places = |nth: usize| Ship::all_within(rules.water(), rules.lengths()[nth]);
        let triples =
            places(0).flat_map(|a| places(1).flat_map(move |b| places(2).map(move |c| vec![a, b, c])));
        let mut fleets: Vec<Fleet> = triples
            .filter_map(|ships| Fleet::new(&rules, Layout { ships, mines: Vec::new() }).ok())
            .collect();
        let (truth, mut chart) = (Fleet::random(&rules, dice), Chart::new(&rules));
        while !chart.afloat().is_empty() {
            let cell = chart.targets().iter().choose(dice).unwrap();
            let given: Vec<Answer> = fleets.iter().map(|fleet| fleet.answer(&chart, cell)).collect();
            let wrecks = (1..=3)
                .flat_map(|length| Ship::all_within(rules.water(), length))
                .filter(|it| it.covers(cell));
            for answer in wrecks.map(Answer::Sunk).chain([Answer::Miss, Answer::Hit, Answer::Mine]) {
                assert_eq!(
                    chart.allows(cell, answer),
                    given.contains(&answer),
                    "{cell} {answer:?} after {chart:?}"
                );
            }
            let answer = truth.answer(&chart, cell);
            fleets.retain(|fleet| fleet.answer(&chart, cell) == answer);
            chart.mark(cell, answer).unwrap();
        }
    }
}
