use sjoslag_ai::{Advice, CostlyHabit, Fault, Fortune, JudgedShot, Merit, RepeatedHiding, Story};
use sjoslag_rules::{Answer, Chart, Preset, Shot};

/// A cell with a `+` is a hit, and `E6=E5-E6` sinks that ship. Commas join the shots of a salvo.
fn story_with(turns: &str, hiding: Option<RepeatedHiding>) -> Story {
    let (mut chart, mut judged) = (Chart::new(&Preset::Classic.rules()), Vec::new());
    let shot = |text: &str| match text.split_once(['+', '=']) {
        None => Shot { cell: text.parse().unwrap(), answer: Answer::Miss },
        Some((cell, wreck)) => {
            Shot { cell: cell.parse().unwrap(), answer: wreck.parse().map_or(Answer::Hit, Answer::Sunk) }
        }
    };
    for turn in turns.split_whitespace() {
        let shots: Vec<Shot> = turn.split(',').map(shot).collect();
        let verdicts = Advice::new(&chart).judge(&shots.iter().map(|shot| shot.cell).collect::<Vec<_>>());
        judged.extend(JudgedShot::volley(&chart, &verdicts, &shots));
        shots.iter().for_each(|shot| chart.mark(shot.cell, shot.answer).unwrap());
    }
    Story::from_shots(&judged, hiding)
}

fn story(shots: &str) -> Story {
    story_with(shots, None)
}

#[test]
fn hiding_is_the_fault_only_if_it_cost_more_than_any_other_and_than_even_luck() {
    let fault = |shots, cost| story_with(shots, Some(RepeatedHiding { ships: 4, step: 7, cost })).habit;
    assert_eq!(fault("E5 F6", 1.2), Some(CostlyHabit { kind: Fault::SamePlaces, times: 4, step: 7 }));
    assert_eq!(fault("E5 F6", 0.8), None);
    let leaving = "E5+ F5+ J10 A1 J1 A10";
    let kinds = [1.2, 3.0].map(|cost| fault(leaving, cost).map(|habit| habit.kind));
    assert_eq!(kinds, [Some(Fault::LeftAHit), Some(Fault::SamePlaces)]);
}

#[test]
fn the_fault_that_cost_most_is_named_with_its_worst_shot() {
    for (shots, kind, count, step) in [
        ("A1 E5+ F5+ J10", Fault::LeftAHit, 1, 3),
        ("E4 D5 F5 E6 E5", Fault::NoRoom, 1, 4),
        ("C1 B1 A1", Fault::TooDense, 2, 2),
        ("E5 A1", Fault::LongShot, 1, 1),
    ] {
        assert_eq!(story(shots).habit, Some(CostlyHabit { kind, times: count, step }), "{shots}");
    }
    assert_eq!(story("E5 F6").habit, None);
}

#[test]
fn praise_goes_to_what_was_done_best() {
    let praise = |shots| story(shots).praise.map(|it| (it.kind, it.shots, it.of, it.step));
    assert_eq!(praise("A1 E5+ F5+"), Some((Merit::Finishing, 1, 1, 2)));
    assert_eq!(praise("E5 F6+ A1"), Some((Merit::Searching, 2, 2, 1)));
    // Finishing is not praised beside a rebuke for leaving a hit ship.
    assert_eq!(praise("E5+ F5+ G5+ J10"), Some((Merit::Searching, 1, 1, 0)));
    assert_eq!(story(""), Story { praise: None, habit: None, luck: None });
}

#[test]
fn praise_is_earned_or_left_out() {
    for shots in ["A1", "A1 J10", "A1 E5"] {
        assert!(story(shots).praise.is_none() && story(shots).habit.is_some(), "{shots}");
    }
}

#[test]
fn a_salvo_is_judged_whole() {
    let fault = |turns| story(turns).habit.map(|habit| habit.kind);
    assert_eq!(fault("E5+ D7,G3,C3"), Some(Fault::LeftAHit));
    assert_eq!(fault("E5+ E6,G3,C3"), Some(Fault::LongShot), "one shot followed up the hit");
    assert_eq!(fault("E5+ G3,E6=E5-E6,C3"), None, "the salvo sank the ship");
    assert_eq!(fault("E5+,F6+ G3,E4=E4-E5,C3"), Some(Fault::LeftAHit), "it left another");
}

#[test]
fn luck_points_at_the_greatest_surprise() {
    let luck = |shots| story(shots).luck.map(|it| (it.kind, it.step));
    assert_eq!(luck("E5+ A1+"), Some((Fortune::Good, 1)));
    assert_eq!(luck("A1 E5"), Some((Fortune::Even, 1)));
    assert_eq!(luck("E5 F6 D4 G7 C3 H8 D7 G4").map(|it| it.0), Some(Fortune::Bad));
}
