//! The odds against published counts, and against listing every layout.

use rand::RngExt;
use rand::seq::IteratorRandom;
use sjoslag_ai::{Heat, Odds, Unexplainable};
use sjoslag_rules::{Answer, Cell, CellSet, Chart, Dice, Fleet, Preset, Rules, Setup, Ship, dice};

fn empty(size: u32, fleet: &[u32], no_touching: bool) -> Option<Chart> {
    Rules::new(Setup { size, fleet: fleet.to_vec(), no_touching, ..Setup::default() })
        .ok()
        .map(|rules| Chart::new(&rules))
}

fn after_random_shots(mut chart: Chart, shots: usize, dice: &mut Dice) -> Chart {
    let fleet = Fleet::random(chart.rules(), dice);
    for _ in 0..shots {
        let Some(cell) = chart.targets().iter().choose(dice) else { break };
        chart.mark(cell, fleet.answer(&chart, cell)).unwrap();
    }
    chart
}

/// Lists every layout from the bare answers, sharing no reasoning with the counter.
fn list(chart: &Chart, placed: &mut Vec<Ship>, uses: &mut Heat) -> u64 {
    let struck: CellSet =
        chart.shots().iter().filter(|shot| shot.answer.struck_ship()).map(|shot| shot.cell).collect();
    let Some(&length) = chart.afloat().get(placed.len()) else {
        let hulls: CellSet = placed.iter().chain(chart.wrecks()).flat_map(|ship| ship.cells()).collect();
        if !(struck - hulls).is_empty() {
            return 0;
        }
        hulls.iter().for_each(|cell| uses[cell] += 1.0);
        return 1;
    };
    let claims = placed.iter().chain(chart.wrecks()).map(|ship| ship.claim(chart.rules().no_touching()));
    let missed: CellSet = chart.shots().iter().map(|shot| shot.cell).collect::<CellSet>() - struck;
    let land = chart.rules().setup().islands.iter().copied().collect();
    let water = claims.fold(chart.rules().board() - land - missed, |water, claim| water - claim);
    let twin = placed.last().copied().filter(|twin| twin.length() == length);
    let places = Ship::all_within(water, length)
        .filter(|&ship| Some(ship) > twin && ship.body().meets(chart.unshot()));
    places
        .map(|ship| {
            placed.push(ship);
            let layouts = list(chart, placed, uses);
            placed.pop();
            layouts
        })
        .sum()
}

/// The counts are those published by the Mayflower and Broadside projects.
#[test]
fn empty_boards_have_the_published_counts() {
    let classic: &[u32] = &[5, 4, 3, 3, 2];
    for (size, fleet, no_touching, layouts) in [
        (10, classic, false, 15_046_987_768),
        (10, classic, true, 1_925_751_392),
        (9, classic, false, 3_394_196_128),
        (8, classic, false, 571_126_760),
        (7, classic, false, 62_378_548),
        (6, classic, false, 3_343_568),
        (5, &[3, 3, 2, 2], false, 80_688),
    ] {
        assert_eq!(
            Odds::from_chart(&empty(size, fleet, no_touching).unwrap()).unwrap().layouts,
            Some(layouts)
        );
    }

    // No board is smaller than 5 × 5, so misses fence off the 4 × 4 one.
    let mut chart = empty(5, &[3, 2], false).unwrap();
    (CellSet::board(5) - CellSet::board(4)).iter().for_each(|cell| chart.mark(cell, Answer::Miss).unwrap());
    assert_eq!(Odds::from_chart(&chart).unwrap().layouts, Some(264));

    let chances = Odds::from_chart(&Chart::new(&Preset::Classic.rules())).unwrap().chances;
    assert_eq!(format!("{:.6} {:.4}", chances[Cell::new(0, 0)], chances[Cell::new(4, 4)]), "0.079999 0.2136");
}

#[test]
fn counting_agrees_with_listing_in_random_positions_with_and_without_islands() {
    let dice = &mut dice(4, 0);
    let mut positions = 0;
    while positions < 800 {
        let ships = dice.random_range(1..=7);
        let size = dice.random_range(5..=[20, 20, 11, 6, 6, 5, 5][ships - 1]);
        let fleet: Vec<u32> = (0..ships).map(|_| dice.random_range(1..=size.min(8))).collect();
        let land = if positions < 400 { 0 } else { dice.random_range(1..size * size / 3) };
        let islands = CellSet::board(size as u8).iter().sample(dice, land as usize);
        let setup = Setup { size, fleet, no_touching: dice.random(), islands, ..Setup::default() };
        let Ok(chart) = Rules::new(setup).map(|rules| Chart::new(&rules)) else { continue };
        let shots = dice.random_range(if ships > 2 { size * size / 4 } else { 0 }..size * size * 2 / 3);
        let chart = after_random_shots(chart, shots as usize, dice);

        let mut uses = Heat::filled(0.0);
        let layouts = list(&chart, &mut Vec::new(), &mut uses);
        let odds = Odds::from_chart(&chart).unwrap();
        assert_eq!(odds.layouts, Some(layouts), "{chart:?}");
        for cell in chart.rules().board().iter() {
            assert!((odds.chances[cell] - uses[cell] / layouts as f64).abs() < 1e-9, "{cell} in {chart:?}");
        }
        positions += 1;
    }
}

#[test]
fn the_largest_counts_do_not_overflow() {
    let ones = Odds::from_chart(&empty(10, &[1; 5], false).unwrap()).unwrap();
    assert_eq!(ones.layouts, Some(100 * 99 * 98 * 97 * 96 / 120));
    let twos = empty(10, &[2; 5], false).unwrap();
    let chances = Odds::from_chart(&twos).unwrap().chances;
    assert!((twos.targets().iter().map(|cell| chances[cell]).sum::<f64>() - 10.0).abs() < 1e-9);
}

#[test]
fn estimates_are_close_to_the_counts_and_lean_neither_way() {
    assert_estimates_are_within(0.002, Preset::Classic);
    // With less water, the chances are higher, and so are their errors.
    assert_estimates_are_within(0.003, Preset::Islands);
}

fn assert_estimates_are_within(mean_error: f64, preset: Preset) {
    let dice = &mut dice(5, 0);
    let (mut errors, mut lean_on_likely_cells) = (Vec::new(), Vec::new());
    for position in 0..60 {
        let chart =
            Chart::new(&Rules::new(Setup { no_touching: position % 2 == 0, ..preset.setup() }).unwrap());
        let chart = after_random_shots(chart, 5 + position, dice);
        let (exact, estimate) = (Odds::from_chart(&chart).unwrap(), Odds::estimated(&chart).unwrap());
        assert_eq!(estimate.layouts, None);
        for cell in chart.targets().iter() {
            let error = estimate.chances[cell] - exact.chances[cell];
            errors.push(error.abs());
            lean_on_likely_cells.extend((exact.chances[cell] > 0.3).then_some(error));
        }
    }
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    assert!(mean(&errors) < mean_error, "{}", mean(&errors));
    assert!(mean(&lean_on_likely_cells).abs() < 0.002, "{}", mean(&lean_on_likely_cells));
}

#[test]
fn a_walled_in_hit_is_unexplainable() {
    for preset in [Preset::Classic, Preset::OpenSea] {
        let mut chart = Chart::new(&preset.rules());
        for (cell, answer) in [("A1", Answer::Hit), ("A2", Answer::Miss), ("B1", Answer::Miss)] {
            chart.mark(cell.parse().unwrap(), answer).unwrap();
        }
        assert_eq!(Odds::from_chart(&chart), Err(Unexplainable));
    }
}

#[test]
fn crowded_boards_show_0_and_1_only_where_certain() {
    let dice = &mut dice(6, 0);
    for (size, length, no_touching) in [(11, 1, true), (20, 8, false), (12, 4, false)] {
        let mut chart = empty(size, &[length; 30], no_touching).unwrap();
        let fleet = Fleet::random(chart.rules(), dice);
        let hulls = fleet.layout().hulls();
        for _ in 0..6 {
            let chances = Odds::from_chart(&chart).unwrap().chances;
            for cell in chart.targets().iter() {
                let is_borne_out =
                    if hulls.contains(cell) { chances[cell] > 0.0 } else { chances[cell] < 1.0 };
                assert!(is_borne_out, "{cell} in {chart:?}");
            }
            for _ in 0..size {
                let Some(cell) = chart.targets().iter().choose(dice) else { break };
                chart.mark(cell, fleet.answer(&chart, cell)).unwrap();
            }
        }
    }
}

#[test]
fn an_estimate_knows_the_cell_that_a_hit_ship_must_have() {
    let mut chart = Chart::new(&Preset::OpenSea.rules());
    for (cell, answer) in [("A1", Answer::Hit), ("A2", Answer::Miss)] {
        chart.mark(cell.parse().unwrap(), answer).unwrap();
    }
    let chances = Odds::estimated(&chart).unwrap().chances;
    assert!(chances["B1".parse().unwrap()] == 1.0 && chances["C1".parse().unwrap()] < 1.0);
}
