//! Swaps a hidden fleet for another that gave the same answers, and expects nobody to notice.

use proptest::prelude::*;
use rand::RngExt;
use sjoslag_rules::{Dice, dice};

use crate::support::*;

/// Some way into a game, at a screen that `is_wanted`.
fn some_way_in(options: Options, dice: &mut Dice, is_wanted: impl Fn(&Screen) -> bool) -> Option<Device> {
    let steps = dice.random_range(0..options.rules.size.pow(2));
    let mut device = Device::start(options, dice.random());
    for step in 0.. {
        if step >= steps && is_wanted(&device.view.screen) || !device.step_at_random(dice) {
            break;
        }
    }
    is_wanted(&device.view.screen).then_some(device)
}

fn in_phase(screen: &Screen, phase: Phase) -> bool {
    matches!(screen, Screen::Battle(battle) if battle.phase == phase)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn screens_and_hints_do_not_depend_on_the_hidden_fleet(seed: u64, opponent in 0..6usize) {
        let dice = &mut dice(seed, 0);
        let rules = random_rules(dice);
        let options = Level::VARIANTS.get(opponent).map_or(for_two(opponent == 5, rules.clone()), |&level| against(level, rules));
        let device = some_way_in(options, dice, |screen| matches!(screen, Screen::Placing(_) | Screen::Battle(_)));
        prop_assume!(device.is_some());
        let device = device.unwrap();
        let hidden = match &device.view.screen {
            Screen::Battle(battle) if battle.boards.are_halves => Side::BOTH[dice.random_range(0..2)],
            Screen::Battle(battle) => battle.viewer.other(),
            _ => device.placing().viewer.other(),
        };
        let swapped = with_another_fleet(&device, hidden, dice);
        prop_assume!(swapped.is_some());

        let [one, other] = [device.disk.copy(), swapped.unwrap()].map(|disk| Device::resume(disk, 0));
        prop_assert_eq!(&one.view, &other.view);
        prop_assert_eq!(one.app.hint(one.view.revision), other.app.hint(other.view.revision));
    }

    #[test]
    fn the_computers_shots_do_not_depend_on_the_players_fleet(seed: u64, level in 0..4usize) {
        let dice = &mut dice(seed, 0);
        let device = some_way_in(against(Level::VARIANTS[level], random_rules(dice)), dice, |screen| in_phase(screen, Phase::AwaitComputer));
        let disks = device.and_then(|device| Some([with_another_fleet(&device, Side::First, dice)?, device.disk]));
        prop_assume!(disks.is_some());

        // Each restart has another seed, which must not matter either.
        let [one, other] = disks.unwrap().map(|disk| {
            let mut device = Device::resume(disk, dice.random());
            device.advance();
            device.game().record().actions.last().cloned()
        });
        prop_assert_eq!(one, other);
    }
}
