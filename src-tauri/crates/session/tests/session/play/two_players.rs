//! The hand-over, the table, and who starts the next game.

use sjoslag_game::Side::{First, Second};
use sjoslag_rules::Starter;

use crate::support::*;

#[test]
fn the_hand_over_is_true_of_the_moment_and_the_mode() {
    let covered = |device: &mut Device| {
        device.view = device.reopened();
        let Handover { to, purpose, fired, .. } = device.handover().clone();
        device.act(Go::TakeDevice);
        (to, purpose, fired.map(|fired| fired.reports[0].cell))
    };
    assert_eq!(covered(&mut Device::start(for_two(true, tiny()), 1)), (First, HandoverPurpose::Place, None));
    let [mut passed, mut table] =
        [false, true].map(|at_table| Device::in_battle(for_two(at_table, tiny()), 1));
    assert_eq!(covered(&mut passed), (First, HandoverPurpose::Fire, None));
    [&mut passed, &mut table].into_iter().for_each(|device| device.act(Move::Shoot { cell: cell("C3") }));
    assert_eq!(covered(&mut passed), (First, HandoverPurpose::EndTurn, None));
    passed.act(Move::EndTurn);
    assert_eq!(covered(&mut passed), (Second, HandoverPurpose::Fire, Some(cell("C3"))));
    assert_eq!(covered(&mut table), (Second, HandoverPurpose::Table, Some(cell("C3"))));
}

#[test]
fn a_battle_at_a_table_begins_with_laying_the_device_down() {
    let mut device = Device::start(for_two(true, tiny()), 1);
    device.act((([Place::Random, Place::Ready], Go::TakeDevice), [Place::Random, Place::Ready]));
    assert_eq!((device.handover().to, device.handover().purpose), (First, HandoverPurpose::Table));
}

#[test]
fn at_a_table_either_player_can_give_up_and_elsewhere_only_the_holder() {
    for (options, side) in [(for_two(false, tiny()), Second), (against(Level::Easy, tiny()), Second)] {
        let mut device = Device::in_battle(options, 1);
        device.act(Move::Shoot { cell: cell("C3") });
        assert!(!device.battle().controls.asks_who_gives_up);
        device.refuses(Move::GiveUp { side }, Refusal::NotNow);
    }
    for side in Side::BOTH {
        let mut device = Device::in_battle(for_two(true, tiny()), 1);
        device.act(Move::Shoot { cell: cell("C3") });
        assert!(device.battle().controls.asks_who_gives_up);
        device.act(Move::GiveUp { side });
        assert_eq!(Device::resume(device.disk, 2).finished().winner, side.other());
    }
}

#[test]
fn between_two_people_the_loser_starts_unless_it_is_by_lot() {
    let next_starter = |options, seed| {
        let mut device = Device::start(options, seed);
        device.win();
        device.act(Go::PlayAgain);
        device.placing().terms.starter.unwrap()
    };
    assert_eq!([false, true].map(|at_table| next_starter(for_two(at_table, tiny()), 1)), [Second; 2]);
    assert_eq!(next_starter(against(Level::Easy, tiny()), 1), First);
    let by_lot = |seed| next_starter(for_two(false, Setup { starter: Starter::Lot, ..tiny() }), seed);
    assert!(Side::BOTH.iter().all(|&side| (0..10).any(|seed| by_lot(seed) == side)));
}
