//! Cuts the power at every step of every write of whole games.

use sjoslag_session::*;

use crate::support::*;

/// All that a player would find after a restart.
#[derive(Debug, PartialEq)]
struct Found {
    game: Option<Screen>,
    score: (u32, u32),
    options: Options,
    statistics: Statistics,
    games_learned: usize,
}

fn found_on(disk: &FakeDisk) -> Found {
    let mut device = Device::open(disk.copy(), 9);
    let (score, options) = (device.score(), device.view.options.clone());
    let has_game = device.try_act(Action::Continue).is_ok();
    let _ = device.try_act(Action::TakeDevice);
    let habits = device.disk.files().contains_key("habits.json").then(|| device.disk.json("habits.json"));
    let games_learned = habits.map_or(0, |file| file["data"]["games"].as_array().unwrap().len());
    Found {
        game: has_game.then_some(device.view.screen),
        score,
        options,
        statistics: device.app.stats(),
        games_learned,
    }
}

/// Gives the disk as the uncut action leaves it, and how many cuts were tried.
fn cut_everywhere(disk: &FakeDisk, action: impl Fn(&mut Device)) -> (FakeDisk, isize) {
    let run = |steps: Option<isize>| {
        let mut device = Device::resume(disk.copy(), 5);
        device.disk.fail_after(steps);
        action(&mut device);
        device.disk
    };
    let whole = run(None);
    let (before, after) = (found_on(disk), found_on(&whole));
    for steps in 0.. {
        let cut = run(Some(steps));
        if !cut.was_cut() {
            return (whole, steps);
        }
        let found = found_on(&cut);
        assert!(found == before || found == after, "cut after {steps} steps: {found:#?}");

        // The restart mends things, and can be cut as well.
        for steps in 0.. {
            let again = cut.copy();
            again.fail_after(Some(steps));
            Device::open(again.clone(), 6);
            assert_eq!(found_on(&again), found);
            if !again.was_cut() {
                break;
            }
        }
    }
    unreachable!()
}

fn cut_a_whole_game(options: Options) {
    let mut earlier = Device::start(options, 1);
    earlier.win();
    earlier.act(Action::PlayAgain);
    let (mut disk, mut cuts) = (earlier.disk, 0);
    while !matches!(found_on(&disk).game, Some(Screen::Finished(_))) {
        let (next, tried) = cut_everywhere(&disk, |device| _ = device.step_to_win());
        (disk, cuts) = (next, cuts + tried);
    }
    let found = found_on(&disk);
    assert_eq!((found.score, found.statistics.totals.games), ((2, 0), 2));
    assert!(cuts > 50, "{cuts}");
    cut_everywhere(&disk, |device| device.act(Action::PlayAgain));
}

#[test]
fn a_game_against_admiral() {
    cut_a_whole_game(against(Level::Admiral, Preset::Quick.setup()));
}

#[test]
fn a_game_between_two_people_with_salvos_and_mines() {
    cut_a_whole_game(for_two(false, Setup { salvo: true, mines: 2, ..Preset::Quick.setup() }));
}

#[test]
fn giving_up_and_changing_options() {
    let mut device = Device::in_battle(against(Level::Hard, Preset::Quick.setup()), 2);
    device.step_to_win();
    let (disk, _) = cut_everywhere(&device.disk, |device| device.act(Action::GiveUp));
    assert_eq!(found_on(&disk).score, (0, 1));
    let darken = |device: &mut Device| {
        _ = device.app.set_options(Options { theme: Theme::Dark, ..device.view.options.clone() })
    };
    assert_eq!(found_on(&cut_everywhere(&disk, darken).0).options.theme, Theme::Dark);
}

#[test]
fn a_full_disk_warns_and_play_goes_on_and_is_saved_when_there_is_room() {
    let mut device = Device::in_battle(against(Level::Easy, Preset::Quick.setup()), 3);
    device.disk.fail_after(Some(-1));
    device.win();
    assert!(device.view.unsaved);
    assert_eq!(device.score(), (1, 0));

    device.disk.fail_after(None);
    device.act(Action::Menu);
    assert!(!device.view.unsaved);
    let found = found_on(&device.disk);
    assert_eq!((found.score, found.statistics.totals.games, found.games_learned), ((1, 0), 1, 1));
}
