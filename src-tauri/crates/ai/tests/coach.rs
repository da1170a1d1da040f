use sjoslag_ai::{Advice, Grade, Summary, costliest};
use sjoslag_rules::{Answer, Cell, Chart, Fleet, Preset, dice};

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
    assert_eq!(costliest(&verdicts), [5, 4, 2]);
}

#[test]
fn a_checkerboard_search_is_never_called_weak() {
    let rules = Preset::Quick.rules();
    for seed in 0..20 {
        let (fleet, mut chart) = (Fleet::random(&rules, &mut dice(seed, 0)), Chart::new(&rules));
        while !chart.afloat().is_empty() {
            let advice = Advice::new(&chart);
            let next_in_search =
                chart.targets().iter().find(|&cell| cell.colour() == 0 && advice.chances[cell] > 0.0);
            let shot = if chart.hits().is_empty() { next_in_search } else { advice.best(&[]) }.unwrap();
            let grade = advice.judge(&[shot])[0].grade;
            assert!(!matches!(grade, Grade::Weak | Grade::Impossible), "{shot} in {chart:?}");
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
