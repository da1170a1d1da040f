use sjoslag_ai::{Advice, Grade, JudgedShot, Summary, Verdict};
use sjoslag_rules::{Answer, Cell, Chart, Fleet, Preset, Shot, dice};

/// Of shots that all missed.
fn costliest(chart: &Chart, verdicts: &[Verdict]) -> Vec<usize> {
    let misses: Vec<Shot> = verdicts.iter().map(|it| Shot { cell: it.cell, answer: Answer::Miss }).collect();
    JudgedShot::costliest(&JudgedShot::volley(chart, verdicts, &misses))
}

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

fn after_misses(misses: &str) -> Advice {
    let mut chart = Chart::new(&Preset::Classic.rules());
    misses.split_whitespace().for_each(|miss| chart.mark(cell(miss), Answer::Miss).unwrap());
    Advice::new(&chart)
}

#[test]
fn shots_are_graded_against_the_best_on_offer() {
    let advice = after_misses("A2 B1 J9 A6");
    let verdicts = ["F5", "G3", "J2", "J1", "J10", "A1"].map(|shot| advice.judge(&[cell(shot)])[0]);
    let grades = [Grade::Best, Grade::Good, Grade::Weak, Grade::Pattern, Grade::Weak, Grade::Impossible];
    assert_eq!(verdicts.map(|verdict| verdict.grade), grades);
    assert_eq!(costliest(&Chart::new(&Preset::Classic.rules()), &verdicts), [5, 4, 2]);
}

#[test]
fn a_checkerboard_search_that_has_begun_is_never_called_weak() {
    let rules = Preset::Quick.rules();
    for seed in 0..20 {
        let (fleet, mut chart) = (Fleet::random(&rules, &mut dice(seed, 0)), Chart::new(&rules));
        let mut searches = 0;
        while !chart.afloat().is_empty() {
            let advice = Advice::new(&chart);
            let next_in_search =
                chart.targets().iter().find(|&cell| cell.colour() == 0 && advice.chances[cell] > 0.0);
            let shot = if chart.hits().is_empty() { next_in_search } else { advice.best(&[]) }.unwrap();
            let grade = advice.judge(&[shot])[0].grade;
            let has_begun = searches >= 3;
            assert!(!has_begun || !matches!(grade, Grade::Weak | Grade::Impossible), "{shot} in {chart:?}");
            searches += usize::from(chart.hits().is_empty());
            chart.mark(shot, fleet.answer(&chart, shot)).unwrap();
        }
    }
}

#[test]
fn the_best_salvo_is_best_in_any_order() {
    let verdicts = after_misses("A1").judge(&["E5", "F5", "E6", "F6"].map(cell));
    assert!(verdicts.iter().all(|verdict| verdict.grade == Grade::Best), "{verdicts:?}");
}

#[test]
fn skill_ignores_the_answers_and_luck_does_not() {
    let corner = after_misses("").judge(&[cell("A1")])[0];
    let [lucky, unlucky] = [Answer::Hit, Answer::Miss].map(|answer| {
        let mut summary = Summary::default();
        summary.add(&corner, answer);
        format!("{:.3} {:+.2}", summary.skill(), summary.luck())
    });
    assert_eq!([lucky, unlucky], ["0.375 +0.92", "0.375 -0.08"]);
}

#[test]
fn a_checkerboard_excuses_nothing_before_it_has_begun_or_beside_a_hit_or_with_a_ship_of_one() {
    let grade = |preset: Preset, misses: &str, hit: Option<&str>, shot: &str| {
        let mut chart = Chart::new(&preset.rules());
        misses.split_whitespace().for_each(|miss| chart.mark(cell(miss), Answer::Miss).unwrap());
        hit.into_iter().for_each(|hit| chart.mark(cell(hit), Answer::Hit).unwrap());
        Advice::new(&chart).judge(&[cell(shot)])[0].grade
    };
    assert_eq!(grade(Preset::Classic, "C1 A3 C3", None, "J10"), Grade::Pattern);
    assert_eq!(grade(Preset::Classic, "C1 A3", None, "J10"), Grade::Weak);
    assert_eq!(grade(Preset::Classic, "C1 A3 C3", Some("G7"), "J10"), Grade::Weak);
    assert_eq!(grade(Preset::Russian, "D4 F6 H8", None, "B2"), Grade::Weak);
}

#[test]
fn a_salvo_is_set_against_the_best_salvo() {
    let mut chart = Chart::new(&Preset::Salvo.rules());
    for (shot, answer) in [("A1", Answer::Hit), ("A2", Answer::Miss)] {
        chart.mark(cell(shot), answer).unwrap();
    }
    let advice = Advice::new(&chart);
    let ranked = advice.best_salvo(6);
    let verdicts = advice.judge(&ranked[1..]);
    // Only the sixth best cell is out of place, and it is charged with the best.
    let against: Vec<Cell> = verdicts.iter().map(|verdict| verdict.best).collect();
    assert_eq!(against, [ranked[1], ranked[2], ranked[3], ranked[4], cell("B1")]);
    assert_eq!(costliest(&chart, &verdicts), [4]);
}
