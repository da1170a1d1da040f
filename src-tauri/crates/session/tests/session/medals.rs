use sjoslag_rules::Cell;
use sjoslag_session::Medal::*;

use crate::support::*;

/// A game at a table where the second side lands its first `hits` shots, and the first side misses
/// `misses` times and then wins. It gives the medals that the result shows.
fn win_after(setup: Setup, misses: usize, hits: usize) -> Vec<Medal> {
    let mut device = Device::in_battle(for_two(true, setup), 1);
    let game = device.game();
    let cells = |side: Side| {
        let fleet = game.fleet(side.other()).unwrap();
        let ships: Vec<Cell> = fleet.ships().iter().flat_map(|ship| ship.cells()).collect();
        let water: Vec<Cell> = (game.rules().board() - fleet.layout().hulls()).iter().collect();
        if side == Side::First {
            [&water[..misses], &ships].concat()
        } else {
            [&ships[..hits], &water].concat()
        }
    };
    let mut cells = Side::BOTH.map(|side| cells(side).into_iter());
    while device.step(|battle| cells[battle.viewer as usize].next().unwrap()) {}
    assert_eq!(device.medals(), device.finished().medals);
    device.medals()
}

#[test]
fn each_feat_is_earned_just_where_it_says() {
    let (quick, classic) = (Preset::Quick.setup(), Preset::Classic.setup());
    for (setup, misses, hits, medals) in [
        (&quick, 0, 3, &[NoShipLost][..]),
        (&quick, 0, 4, &[]),
        (&quick, 0, 7, &[]),
        (&quick, 0, 8, &[LastCell]),
        (&quick, 3, 7, &[]),
        (&quick, 4, 7, &[Comeback]),
        (&classic, 18, 5, &[Sharpshooter]),
        (&classic, 19, 5, &[]),
        (&Setup { fleet: vec![1, 1], ..tiny() }, 0, 1, &[]),
        (&Setup { fleet: vec![1, 1], ..tiny() }, 0, 0, &[]),
    ] {
        assert_eq!(win_after(setup.clone(), misses, hits), medals, "{misses} {hits}");
    }
}

#[test]
fn a_level_is_beaten_once_and_by_one_player() {
    let mut device = Device::new();
    for (level, medal) in Level::VARIANTS.iter().copied().zip([BeatEasy, BeatMedium, BeatHard, BeatAdmiral]) {
        for is_first in [true, false] {
            device.start_another(against(level, tiny()));
            device.win();
            assert_eq!(device.finished().medals == [medal], is_first);
        }
    }
    device.choose(device.player(1));
    assert_eq!(device.medals(), []);
}

#[test]
fn a_head_start_and_giving_up_earn_nothing_and_a_hint_no_sharpshooter() {
    let mut device = Device::new();
    device.act(Change::HeadStart { side: Side::First, turns: 1 });
    device.start_with(|_| ());
    device.win();
    device.act(Change::HeadStart { side: Side::First, turns: 0 });
    device.start_another(for_two(true, Setup::default()));
    while device.game().events().is_empty() {
        device.step_to_win();
    }
    device.act(Move::GiveUp { side: Side::Second });
    assert_eq!(device.medals(), []);

    let mut device = Device::in_battle(against(Level::Easy, Setup::default()), 1);
    device.app.hint(device.view.revision).unwrap();
    device.win();
    assert_eq!(device.medals(), [BeatEasy, NoShipLost]);
}

#[test]
fn seven_presets_and_seven_days_under_par_show_how_far_they_have_come() {
    let mut device = Device::new();
    let standing =
        |device: &Device, medal| *device.stats().medals.iter().find(|it| it.medal == medal).unwrap();
    for (done, preset) in (0..).zip(&Preset::VARIANTS[1..]) {
        assert_eq!(
            [EveryPreset, OftenUnderPar].map(|it| standing(&device, it).progress),
            [Some((done, 7)); 2]
        );
        device.start_another(against(Level::Easy, preset.setup()));
        device.win();
        assert_eq!(device.finished().medals.contains(&EveryPreset), done == 6);
        device.play_sea(&format!("2027-01-1{done}"));
        assert_eq!(device.finished().medals.contains(&OftenUnderPar), done == 6);
    }
}

#[test]
fn par_itself_is_not_under_par() {
    for (misses, medals) in [(9, vec![UnderPar]), (10, vec![])] {
        let mut device = Device::new();
        device.hunt(sea("2026-12-28", "2026-12-28"));
        device.miss(misses);
        device.win();
        assert_eq!(device.medals(), medals);
    }
}
