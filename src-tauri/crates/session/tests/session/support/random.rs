use proptest::test_runner::{Config, RngSeed};
use rand::RngExt;
use sjoslag_rules::{Dice, IslandMap, Rules, Setup, Starter};
use strum::VariantArray;

/// The same cases on every run. `PROPTEST_CASES` asks for more of them.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    }
}

/// Any legal rules. Small boards and small fleets are commoner, since their games are quick.
pub fn random_rules(dice: &mut Dice) -> Setup {
    loop {
        let [size, ships] = if dice.random_ratio(1, 25) { [20, 30] } else { [8, 6] };
        let (size, turns) = (dice.random_range(5..=size), dice.random_range(0..3));
        let longest = dice.random_range(1..=size.min(8));
        let setup = Setup {
            size,
            fleet: (0..dice.random_range(1..=ships)).map(|_| dice.random_range(1..=longest)).collect(),
            no_touching: dice.random(),
            hit_shoots_again: turns == 1,
            salvo: turns == 2,
            mines: if dice.random() { dice.random_range(1..=10) } else { 0 },
            starter: [Starter::First, Starter::Second, Starter::Lot][dice.random_range(0..3)],
            islands: IslandMap::islands_of(IslandMap::VARIANTS.get(dice.random_range(0..12)).copied(), size),
        };
        if let Ok(rules) = Rules::new(setup) {
            return rules.setup().clone();
        }
    }
}
