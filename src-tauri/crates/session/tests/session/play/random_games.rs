//! Whole games under random rules. A move that the referee refuses fails the step that made it.

use proptest::prelude::*;
use sjoslag_rules::dice;

use crate::support::*;

fn play(options: impl Fn(Setup) -> Options, seed: u64) {
    let dice = &mut dice(seed, 0);
    let setup = random_rules(dice);
    let mut device = Device::start(options(setup.clone()), seed);
    let mut screens = vec![device.view.screen.clone()];
    while device.step_at_random(dice) {
        screens.push(device.view.screen.clone());
        assert!(screens.len() <= 8 * (setup.size * setup.size) as usize, "the game does not end");
    }
    assert_eq!(device.score().0 + device.score().1, 1);
    assert_eq!(Device::resume(device.disk.copy(), 0).view.screen, device.view.screen, "the record replays");
    let game = device.game();
    screens.iter().for_each(|screen| assert_holds_no_secret(screen, &game, device.view.options.table_mode));
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn against_easy(seed: u64) {
        play(|rules| against(Level::Easy, rules), seed);
    }

    #[test]
    fn against_medium(seed: u64) {
        play(|rules| against(Level::Medium, rules), seed ^ 1);
    }

    #[test]
    fn against_hard(seed: u64) {
        play(|rules| against(Level::Hard, rules), seed ^ 2);
    }

    #[test]
    fn against_admiral(seed: u64) {
        play(|rules| against(Level::Admiral, rules), seed ^ 3);
    }

    #[test]
    fn between_two_people(seed: u64, table_mode: bool) {
        play(|rules| for_two(table_mode, rules), seed);
    }
}
