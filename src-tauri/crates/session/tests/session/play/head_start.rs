use sjoslag_game::Side::{First, Second};

use crate::support::*;

fn quick_with_mine() -> Setup {
    Setup { mines: 1, ..Preset::Quick.setup() }
}

#[test]
fn it_is_offered_after_three_losses_running_and_stays_with_the_pair() {
    let mut device = Device::start(for_two(false, Preset::Quick.setup()), 1);
    for _ in 0..3 {
        assert_eq!(device.view.head_start.offer, None);
        let _ = device.try_act(Go::PlayAgain);
        device.win();
    }
    let offer = Device::open(device.disk.copy(), 2).view.head_start.offer.unwrap();
    assert_eq!((offer.side, device.view.head_start.offer), (Second, Some(offer)));
    device.act(Change::HeadStart { side: Second, turns: 5 });
    device.act(Go::PlayAgain);
    let five = |side| Some(HeadStart { side, turns: 5 });
    assert_eq!((device.placing().terms.head_start, device.view.head_start.offer), (five(Second), None));

    device.win();
    assert_eq!((device.score(), device.stats().games.games[0].terms.head_start), ((4, 0), five(Second)));
    device.act(Go::Menu);
    device.act(Change::Choose { side: First, player: device.player(1) });
    assert_eq!(device.menu().terms.head_start, five(First));
    device.add_player("Grå", Second);
    assert_eq!(device.menu().terms.head_start, None);
}

/// Games in which the player only misses, until Hard has won.
fn lose_to_hard(device: &mut Device, preset: Preset, games: usize) {
    for _ in 0..games {
        device.start_another(against(Level::Hard, preset.setup()));
        device.act([Place::Random, Place::Ready]);
        while device.game().outcome().is_none() {
            device.miss(1);
        }
        device.act(Go::Menu);
    }
}

#[test]
fn games_that_are_given_up_early_bring_no_offer() {
    let mut device = Device::new();
    device.lose_games(5);
    assert_eq!((device.score(), device.view.head_start.offer), ((0, 5), None));
}

#[test]
fn the_offer_goes_by_all_the_pairs_games_and_needs_one_under_its_rules() {
    let turns_offered = |wins| {
        let mut device = Device::new();
        for _ in 0..wins {
            device.start_another(against(Level::Hard, Preset::Quick.setup()));
            device.win();
        }
        lose_to_hard(&mut device, Preset::Quick, 3);
        // An import works all sums out anew.
        let offer = device.view.head_start.offer;
        device.import(&Device::open(Disk::default(), 2).export().unwrap());
        assert_eq!(device.view.head_start.offer, offer);
        offer.map_or(0, |offer| offer.turns)
    };
    let offers = [0, 2, 25].map(turns_offered);
    assert!(offers[0] > offers[1] && offers[1] > 0 && offers[2] == 0, "{offers:?}");

    let mut device = Device::new();
    lose_to_hard(&mut device, Preset::Classic, 2);
    lose_to_hard(&mut device, Preset::Quick, 1);
    assert!(device.view.head_start.offer.is_some());
    device.act(RuleEdit::Preset(Preset::Russian));
    assert_eq!(device.view.head_start.offer, None);
}

#[test]
fn a_declined_offer_goes_and_the_head_start_in_force_stays() {
    let mut device = Device::new();
    device.choose_options(for_two(true, Preset::Quick.setup()));
    device.act(Change::HeadStart { side: First, turns: 4 });
    for _ in 0..3 {
        device.start_with(|_| ());
        device.win();
    }
    let HeadStartChoice { chosen, offer, .. } = device.view.head_start;
    assert_eq!((chosen, offer.map(|it| it.side)), (Some(HeadStart { side: First, turns: 4 }), Some(Second)));
    device.act(Change::DeclineHeadStart);
    let after = device.restarted().view.head_start;
    assert_eq!((after.chosen, after.offer), (chosen, None));
}

#[test]
fn a_win_with_it_counts_in_the_score_and_earns_no_medal_and_no_best() {
    let mut device = Device::new();
    device.choose_options(against(Level::Easy, tiny()));
    device.act(Change::HeadStart { side: First, turns: 1 });
    let Finished { best, medals, .. } = device.win_a_game(0);
    assert_eq!(
        (device.score(), best, medals, device.stats().rows[0].fewest_shots),
        ((1, 0), None, vec![], None)
    );
    device.act(Change::HeadStart { side: First, turns: 0 });
    assert_eq!(device.win_a_game(1).best, Some(PersonalBest { shots: 3, is_new: true }));
}

#[test]
fn a_win_ends_the_run_and_the_computer_gets_none() {
    let mut device = Device::new();
    lose_to_hard(&mut device, Preset::Quick, 3);
    assert_eq!(device.view.head_start.offer.map(|offer| offer.side), Some(First));
    for _ in 0..3 {
        device.start_with(|_| ());
        device.win();
        assert_eq!((device.finished().winner, device.view.head_start.offer), (First, None));
    }
    for (side, turns) in [(Second, 1), (First, 21)] {
        device.refuses(Change::HeadStart { side, turns }, Refusal::BadHeadStart(20));
    }
    device.act(Change::HeadStart { side: First, turns: 20 });
    device.start_with(|options| options.rules = Preset::Salvo.setup());
    assert_eq!(device.placing().terms.head_start, Some(HeadStart { side: First, turns: 5 }));
}

#[test]
fn the_status_counts_it_down_and_nobody_passes_the_device_meanwhile() {
    let mut device = Device::new();
    device.choose_options(for_two(false, quick_with_mine()));
    device.act(Change::HeadStart { side: Second, turns: 3 });
    device.act(Go::Start { discard: false });
    while !matches!(device.view.screen, Screen::Battle(_)) {
        device.step_to_win();
    }
    let layout = device.game().fleet(First).unwrap().layout().clone();
    let mut hulls = layout.ships[0].cells();
    let mut notes_after = |cell| {
        device.act(Move::Shoot { cell });
        device = Device::resume(device.disk.clone(), 2);
        (device.battle().status.notes.clone(), device.battle().phase)
    };
    let left = |turns| Note::HeadStart { side: Second, turns };
    assert_eq!(notes_after(hulls.next().unwrap()), (vec![left(3)], Phase::Aim));
    assert_eq!(notes_after(layout.mines[0]), (vec![Note::MineInHeadStart, left(1)], Phase::Aim));
    assert_eq!(notes_after(hulls.next().unwrap()), (vec![], Phase::EndTurn));
}

#[test]
fn a_suggestion_goes_by_the_level_until_the_games_tell_and_is_never_for_the_computer() {
    let mut device = Device::new();
    for (level, preset, turns) in [
        (Level::Easy, Preset::Classic, 0),
        (Level::Hard, Preset::Classic, 17),
        (Level::Hard, Preset::Quick, 7),
        (Level::Hard, Preset::Russian, 2),
        (Level::Admiral, Preset::Salvo, 2),
        (Level::Admiral, Preset::SmallBoats, 0),
    ] {
        device.choose_options(against(level, preset.setup()));
        assert_eq!(
            device.view.head_start.suggestion,
            HeadStart { side: First, turns },
            "{level:?} {preset:?}"
        );
    }
    lose_to_hard(&mut device, Preset::Quick, 3);
    assert_eq!(Some(device.view.head_start.suggestion), device.view.head_start.offer);
}
