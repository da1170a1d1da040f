//! "Random" gives every legal layout the same chance.

use std::collections::HashMap;

use sjoslag_rules::{Fleet, IslandMap, Rules, Setup, Ship, dice};
use strum::VariantArray;

fn assert_uniform(fleet: &[u32], no_touching: bool) {
    assert_uniform_on(None, fleet, no_touching);
}

fn assert_uniform_on(map: Option<IslandMap>, fleet: &[u32], no_touching: bool) {
    let (islands, fleet) = (IslandMap::islands_of(map, 5), fleet.to_vec());
    let rules = Rules::new(Setup { size: 5, fleet: fleet.clone(), no_touching, islands, ..Setup::default() })
        .unwrap();
    let mut layouts = vec![Vec::<Ship>::new()];
    for &length in rules.lengths() {
        layouts = (layouts.iter())
            .flat_map(|earlier| {
                Ship::all_within(rules.water(), length)
                    .filter(|ship| earlier.iter().all(|other| !other.claim(no_touching).meets(ship.body())))
                    .filter(|ship| earlier.last().is_none_or(|last| last.length() > length || last < ship))
                    .map(|ship| [earlier.as_slice(), &[ship]].concat())
            })
            .collect();
    }

    const EXPECTED: usize = 60;
    let mut seen: HashMap<Vec<Ship>, f64> = layouts.iter().map(|layout| (layout.clone(), 0.0)).collect();
    let dice = &mut dice(3, 0);
    for _ in 0..EXPECTED * layouts.len() {
        *seen.get_mut(Fleet::random(&rules, dice).ships()).expect("a legal layout") += 1.0;
    }
    let chi_square: f64 =
        seen.values().map(|count| (count - EXPECTED as f64).powi(2) / EXPECTED as f64).sum();
    let freedom = (layouts.len() - 1) as f64;
    let deviations = (chi_square - freedom) / (2.0 * freedom).sqrt();
    assert!(deviations.abs() < 4.0, "{fleet:?} is {deviations:.1} standard deviations from uniform");
}

#[test]
fn with_touching() {
    assert_uniform(&[4, 3], false);
    assert_uniform(&[4, 4, 1], false);
}

#[test]
fn without_touching() {
    assert_uniform(&[3, 2], true);
    assert_uniform(&[3, 2, 2], true);
}

#[test]
fn among_islands() {
    for &map in IslandMap::VARIANTS {
        assert_uniform_on(Some(map), &[3, 3, 2], false);
        assert_uniform_on(Some(map), &[3, 2, 1], true);
    }
}
