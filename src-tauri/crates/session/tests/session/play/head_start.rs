use sjoslag_game::Side::{First, Second};

use crate::support::*;

fn quick_with_mine() -> Setup {
    Setup { mines: 1, ..Preset::Quick.setup() }
}

#[test]
fn it_is_offered_after_three_losses_running_and_stays_with_the_pair() {
    let mut device = Device::start(for_two(false, Preset::Quick.setup()), 1);
    for _ in 0..3 {
        assert_eq!((device.view.head_start.offer, device.view.head_start.is_news), (None, false));
        let _ = device.try_act(Go::PlayAgain);
        device.win();
    }
    let offer = Device::open(device.disk.copy(), 2).view.head_start.offer.unwrap();
    assert_eq!((offer.side, device.view.head_start.offer), (Second, Some(offer)));
    device.act(Change::HeadStart { side: Second, turns: 5 });
    assert!(device.view.head_start.is_news);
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

#[test]
fn a_win_ends_the_run_and_the_computer_gets_none() {
    let mut device = Device::new();
    device.lose_games(3);
    assert_eq!(device.view.head_start.offer.map(|offer| offer.side), Some(First));
    let mut declined = Device::open(device.disk.copy(), 2);
    declined.act(Change::HeadStart { side: First, turns: 0 });
    assert_eq!((declined.view.head_start.chosen, declined.view.head_start.offer), (None, None));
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
