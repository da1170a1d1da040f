//! What each level promises about its shots.

use sjoslag_ai::{Computer, Level, Memory};
use sjoslag_rules::{Answer, Cell, Chart, Fleet, IslandMap, Layout, Preset, Rules, Setup, Ship, dice};
use strum::VariantArray;

const THINKING: [Level; 3] = [Level::Medium, Level::Hard, Level::Admiral];

fn computer(level: Level, rules: &Rules, seed: u64) -> Computer {
    Computer::new(level, rules, &Memory::default(), seed)
}

/// Plays on from `chart`, and shows each shot to `watch` before it is answered.
fn play(computer: &Computer, fleet: &Fleet, mut chart: Chart, mut watch: impl FnMut(&Chart, Cell)) {
    while !chart.afloat().is_empty() {
        let cell = computer.aim(&chart, 1)[0];
        watch(&chart, cell);
        chart.mark(cell, fleet.answer(&chart, cell)).unwrap();
    }
}

#[test]
fn both_of_two_touching_ships_are_finished() {
    let rules = Rules::new(Setup { fleet: vec![4, 3, 2], ..Setup::default() }).unwrap();
    for (shape, other, second_hit) in [
        ("L", "F5-F7", "F5"),
        ("T", "D5-D7", "D5"),
        ("side by side", "C5-E5", "D5"),
        ("end to end", "G4-I4", "G4"),
    ] {
        let ships = ["C4-F4", other, "A10-B10"].map(|ship| ship.parse().unwrap()).into();
        let fleet = Fleet::new(&rules, Layout { ships, mines: Vec::new() }).unwrap();
        let mut chart = Chart::new(&rules);
        ["F4", second_hit].iter().for_each(|hit| chart.mark(hit.parse().unwrap(), Answer::Hit).unwrap());
        for (level, seed) in THINKING.into_iter().flat_map(|level| (0..10).map(move |seed| (level, seed))) {
            play(&computer(level, &rules, seed), &fleet, chart.clone(), |chart, cell| {
                let in_line = |hit: Cell| Ship::between(hit, cell).is_some_and(|line| line.length() <= 4);
                assert!(
                    chart.hits().is_empty() || chart.hits().iter().any(in_line),
                    "{level:?} left a hit of the {shape} for {cell}"
                );
            });
        }
    }
}

#[test]
fn no_shot_goes_where_no_remaining_ship_could_lie() {
    let small = |map: &IslandMap| Setup { islands: map.islands(7), ..Preset::Quick.setup() };
    let on_maps = IslandMap::VARIANTS.iter().flat_map(|map| (0..20).map(move |seed| (small(map), seed)));
    let presets = Preset::VARIANTS.iter().flat_map(|preset| (0..4).map(move |seed| (preset.setup(), seed)));
    for (setup, seed) in presets.chain(on_maps) {
        let rules = Rules::new(Setup { no_touching: seed % 2 == 0, ..setup }).unwrap();
        let fleet = Fleet::random(&rules, &mut dice(seed, 9));
        for level in [Level::Hard, Level::Admiral] {
            play(&computer(level, &rules, seed), &fleet, Chart::new(&rules), |chart, cell| {
                let claims = chart.wrecks().iter().map(|wreck| wreck.claim(rules.no_touching()));
                let water = claims.fold(chart.unshot() | chart.hits(), |water, claim| water - claim);
                let fits = |&length: &u8| Ship::all_within(water, length).any(|ship| ship.covers(cell));
                assert!(chart.afloat().iter().any(fits), "{level:?} fired at {cell} in {chart:?}");
            });
        }
    }
}

#[test]
fn without_touching_no_shot_is_by_a_wreck_or_diagonal_to_a_hit() {
    let rules = Preset::Russian.rules();
    for (level, seed) in THINKING.into_iter().flat_map(|level| (0..10).map(move |seed| (level, seed))) {
        play(
            &computer(level, &rules, seed),
            &Fleet::random(&rules, &mut dice(seed, 9)),
            Chart::new(&rules),
            |chart, cell| {
                let offset =
                    |other: Cell| (other.row().abs_diff(cell.row()), other.column().abs_diff(cell.column()));
                assert!(chart.hits().iter().all(|hit| offset(hit) != (1, 1)));
                assert!(
                    chart
                        .wrecks()
                        .iter()
                        .flat_map(|wreck| wreck.cells())
                        .map(offset)
                        .all(|(down, across)| down.max(across) > 1)
                );
            },
        );
    }
}

#[test]
fn a_salvo_does_not_bet_on_one_placement() {
    let rules = Preset::Salvo.rules();
    for (level, seed) in
        [Level::Hard, Level::Admiral].into_iter().flat_map(|level| (0..10).map(move |seed| (level, seed)))
    {
        let volley = computer(level, &rules, seed).aim(&Chart::new(&rules), 5);
        let most_bets = Ship::all_within(rules.board(), 5)
            .map(|ship| volley.iter().filter(|&&cell| ship.covers(cell)).count())
            .max();
        assert!(volley.len() == 5 && most_bets <= Some(2), "{level:?}: {volley:?}");
    }
}

#[test]
fn ties_fall_at_random() {
    let rules = Preset::Classic.rules();
    for &level in Level::VARIANTS {
        let mut openings: Vec<Cell> =
            (0..30).map(|seed| computer(level, &rules, seed).aim(&Chart::new(&rules), 1)[0]).collect();
        openings.sort();
        openings.dedup();
        assert!(openings.len() >= 4, "{level:?}: {openings:?}");
    }
}

/// Every layout is played once, so luck has no part in the mean.
#[test]
fn admiral_beats_hard_over_all_layouts_of_a_small_game() {
    let rules = Rules::new(Setup { size: 5, fleet: vec![3, 2], ..Setup::default() }).unwrap();
    let places = |length| Ship::all_within(rules.board(), length);
    let layouts = places(3).flat_map(|long| places(2).map(move |short| vec![long, short]));
    let fleets: Vec<Fleet> =
        layouts.filter_map(|ships| Fleet::new(&rules, Layout { ships, mines: Vec::new() }).ok()).collect();
    let [hard, admiral] = [Level::Hard, Level::Admiral].map(|level| {
        let (computer, mut shots) = (computer(level, &rules, 1), 0);
        fleets.iter().for_each(|fleet| play(&computer, fleet, Chart::new(&rules), |_, _| shots += 1));
        f64::from(shots) / fleets.len() as f64
    });
    // It needs 11.27, and 11.36 without its play-outs.
    assert!(admiral < 11.31 && admiral < hard, "{admiral} against {hard}");
}
