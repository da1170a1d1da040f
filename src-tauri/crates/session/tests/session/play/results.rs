//! What the result tells beside the winner.

use crate::support::*;

fn quick(level: Level) -> Options {
    against(level, Preset::Quick.setup())
}

/// Wins a new game in the nine hits that it takes, after some `misses`.
fn win_after(device: &mut Device, options: Options, misses: usize) -> Option<PersonalBest> {
    device.start_another(options);
    device.act([Place::Random, Place::Ready]);
    let hulls = device.game().fleet(Side::Second).unwrap().layout().hulls();
    for _ in 0..misses {
        let cell = *device.battle().targets.iter().find(|&&cell| !hulls.contains(cell)).unwrap();
        device.act(Move::Shoot { cell });
        device.advance();
    }
    device.win();
    device.finished().best
}

#[test]
fn a_best_is_new_only_in_the_game_that_set_it_and_belongs_to_a_level_and_its_rules() {
    let mut device = Device::new();
    let best = |shots, is_new| Some(PersonalBest { shots, is_new });
    for (misses, told) in
        [(2, best(11, true)), (3, best(11, false)), (2, best(11, false)), (0, best(9, true))]
    {
        assert_eq!(win_after(&mut device, quick(Level::Easy), misses), told);
    }
    assert_eq!(Device::resume(device.disk.copy(), 2).finished().best, best(9, true));
    assert_eq!(win_after(&mut device, quick(Level::Medium), 1), best(10, true));
    assert_eq!(win_after(&mut device, against(Level::Easy, Setup::default()), 0), best(17, true));

    device.start_another(for_two(true, Preset::Quick.setup()));
    device.win();
    assert_eq!(device.finished().best, None);
}

#[test]
fn the_margin_tells_how_near_the_loser_came() {
    let wide = Margin::Wide { hits: 5, all: 9 };
    let close = |hits| Margin::Close { hits };
    for (hits, margin) in [(0, Margin::Unscathed), (5, wide), (6, close(3)), (8, close(1))] {
        let mut device = Device::in_battle(for_two(true, Preset::Quick.setup()), 1);
        let hulls = device.game().fleet(Side::First).unwrap().layout().hulls();
        for cell in hulls.iter().take(hits) {
            device.step_to_win();
            device.act(Move::Shoot { cell });
        }
        device.win();
        assert_eq!(device.finished().margin, margin);
    }
}

#[test]
fn only_admiral_has_studied_the_player() {
    for (level, is_studied) in [(Level::Hard, false), (Level::Admiral, true)] {
        let mut device = Device::in_battle(quick(level), 1);
        device.step_to_win();
        device.act(GiveUp);
        assert_eq!(
            (device.finished().studied, device.finished().margin),
            (is_studied.then(|| device.player(0)), Margin::GaveUp)
        );
    }
}

#[test]
fn the_race_counts_each_sides_hits_after_every_volley() {
    for &preset in Preset::VARIANTS {
        let mut device = Device::start(against(Level::Medium, preset.setup()), 1);
        let dice = &mut sjoslag_rules::dice(1, 0);
        while device.step_at_random(dice) {}
        let Finished { race, waters, winner, .. } = device.finished();
        let hits = BySide::from_fn(|side| {
            let shots = waters[side.other()].shots.iter();
            shots.filter(|shot| matches!(shot.mark, Mark::Hit | Mark::Sunk)).count() as u32
        });
        assert_eq!((race.hits[0], race.hits.last()), (BySide::default(), Some(&hits)));
        assert!(hits[*winner] == race.hits_to_win && hits[winner.other()] < race.hits_to_win);
    }
}

#[test]
fn a_win_leads_on_to_the_next_level_under_the_same_rules_until_admiral_is_beaten() {
    let mut device = Device::start(quick(Level::Easy), 1);
    for level in [Level::Medium, Level::Hard, Level::Admiral] {
        device.win();
        assert_eq!(device.finished().next_opponent, Some(level));
        device.act(Go::NextOpponent);
        let Terms { sides, preset, .. } = device.placing().terms.clone();
        assert_eq!((sides.second, preset), (SideName::Computer { level }, Some(Preset::Quick)));
        assert_eq!((device.view.options.level, device.score()), (level, (0, 0)));
    }
    device.win();
    assert_eq!(device.finished().next_opponent, None);
}

#[test]
fn a_loss_and_a_game_for_two_have_no_next_opponent() {
    for options in [quick(Level::Easy), for_two(false, Preset::Quick.setup())] {
        let mut device = Device::in_battle(options, 1);
        device.step_to_win();
        device.act(GiveUp);
        assert_eq!(device.finished().next_opponent, None);
        device.refuses(Go::NextOpponent, Refusal::NotNow);
    }
}
