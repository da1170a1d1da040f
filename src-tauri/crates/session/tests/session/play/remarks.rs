//! When the computer's animal speaks.

use Occasion::*;

use crate::support::*;

fn occasion(device: &Device) -> Option<Occasion> {
    device.battle().remark.map(|remark| remark.occasion)
}

#[test]
fn it_greets_and_is_then_silent_on_misses_but_for_a_dry_spell() {
    let mut device = Device::in_battle(against(Level::Easy, Setup { fleet: vec![2], ..Setup::default() }), 1);
    assert_eq!(occasion(&device), Some(Greeting));
    for misses in 1..=13 {
        device.miss(1);
        assert_eq!(occasion(&device), (misses % 6 == 0).then_some(DrySpell), "{misses}");
        device.advance();
    }
}

#[test]
fn it_speaks_of_the_gravest_shot_and_a_miss_after_it_changes_nothing() {
    let mut heard = std::collections::BTreeSet::new();
    for seed in 0..6 {
        let mut device = Device::in_battle(against(Level::Hard, Preset::Quick.setup()), seed);
        let dice = &mut sjoslag_rules::dice(seed, 0);
        let mut before = device.battle().remark;
        while device.step_at_random(dice)
            && let Screen::Battle(battle) = &device.view.screen
        {
            let (lead, remark) = (&battle.status.shots[0], battle.remark);
            let expected = match (lead.gravest, lead.by == battle.viewer) {
                (Mark::Hit, true) => Some(WasHit),
                (Mark::Hit, false) => Some(Hit),
                (Mark::Sunk, true) => Some(LostShip),
                (Mark::Sunk, false) => Some(SankShip),
                _ => None,
            };
            assert_eq!(occasion(&device).filter(|&it| it != DrySpell), expected);
            if matches!(battle.news.last(), Some(News::Fired(it)) if it.by != battle.viewer && it.gravest == Mark::Miss)
            {
                assert_eq!(remark, before);
            }
            heard.extend(expected);
            before = remark;
        }
    }
    assert_eq!(Vec::from_iter(heard), [WasHit, Hit, LostShip, SankShip]);
}

#[test]
fn nobody_speaks_between_people_or_in_a_hunt() {
    let mut device = Device::in_battle(for_two(false, Setup::default()), 1);
    assert_eq!(occasion(&device), None);
    device.hunt(sea("2026-12-29", "2026-12-29"));
    assert_eq!(occasion(&device), None);
}
