use std::collections::BTreeSet;

use sjoslag_ai::Level;
use sjoslag_hunt::{Day, HiddenFleet};
use sjoslag_rules::{Fleet, Preset, Setup, dice};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn ten_years() -> Vec<HiddenFleet> {
    (0..3653).map(|later| HiddenFleet::for_day(day("2026-01-01").plus(later).unwrap())).collect()
}

#[test]
fn a_day_is_a_real_date() {
    assert_eq!(day("2028-02-28").plus(1), Some(day("2028-02-29")));
    assert_eq!(day("2028-03-01").days_since(day("2027-03-01")), 366);
    assert_eq!(day("0001-01-01").to_string(), "0001-01-01");
    assert_eq!(
        [day("9999-12-31").plus(1), day("0001-01-01").plus(-1), day("2027-01-01").plus(i32::MAX)],
        [None; 3]
    );
    for text in
        ["2027-02-29", "2100-02-29", "2027-13-01", "2027-1", "27.12.2026", "0000-01-01", "", "NaN-NaN-NaN"]
    {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}

#[test]
fn each_weekday_has_its_rules() {
    let [quick, classic, russian] = [Preset::Quick, Preset::Classic, Preset::Russian].map(Preset::setup);
    let apart = Setup { no_touching: true, ..classic.clone() };
    let week = [&quick, &classic, &apart, &classic, &russian, &classic, &classic];
    for (later, setup) in (0..).zip(week) {
        assert_eq!(HiddenFleet::for_day(day("2026-12-28").plus(later).unwrap()).rules().setup(), setup);
    }
}

#[test]
#[ignore = "a wide sweep"]
fn ten_years_are_legal_different_and_spread_like_uniform_fleets() {
    let days = ten_years();
    assert!(days.iter().all(|it| Fleet::new(it.rules(), it.fleet().layout().clone()).is_ok()));
    assert_eq!(days.iter().map(|it| it.fleet().ships()).collect::<BTreeSet<_>>().len(), days.len());

    let dice = &mut dice(1, 0);
    for weekday in 0..7 {
        let own: Vec<&Fleet> = days.iter().skip(weekday).step_by(7).map(HiddenFleet::fleet).collect();
        let rules = days[weekday].rules();
        let uniform: Vec<Fleet> = (0..2000).map(|_| Fleet::random(rules, dice)).collect();
        let uniform: Vec<&Fleet> = uniform.iter().collect();
        let gap = |holds: &dyn Fn(&Fleet) -> bool| {
            let share =
                |fleets: &[&Fleet]| fleets.iter().filter(|it| holds(it)).count() as f64 / fleets.len() as f64;
            let (is, should) = (share(&own), share(&uniform));
            let variance = should * (1.0 - should) * (1.0 / own.len() as f64 + 1.0 / uniform.len() as f64);
            (is - should) / variance.sqrt()
        };
        // In standard errors, so that uniform fleets give squares of 1 on average.
        let gaps: Vec<f64> =
            rules.board().iter().map(|cell| gap(&|fleet| fleet.layout().hulls().contains(cell))).collect();
        let mean_square = gaps.iter().map(|gap| gap * gap).sum::<f64>() / gaps.len() as f64;
        assert!((0.4..1.8).contains(&mean_square), "weekday {weekday}: {mean_square}");
        assert!(gaps.iter().all(|gap| gap.abs() < 4.5), "weekday {weekday}: {gaps:?}");
        assert!(gap(&|fleet| fleet.ships()[0].direction() == fleet.ships()[1].direction()).abs() < 4.0);
    }
}

#[test]
fn par_is_what_hard_needs() {
    let tuesdays = (0..150).map(|week| HiddenFleet::for_day(day("2026-12-29").plus(7 * week).unwrap()));
    let mean = tuesdays.map(|hidden| f64::from(hidden.par())).sum::<f64>() / 150.0;
    assert!((mean - Level::Hard.classic_mean()).abs() < 2.0, "{mean}");
}
