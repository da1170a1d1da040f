//! Cuts the power at every step of every write: of whole games, a migration, an import and an erasure.

use super::frozen::{EXPORT_V1, IN_V1, upgraded, version_1};
use crate::support::*;

/// All that a player would find after a restart.
#[derive(Debug, PartialEq)]
struct Found {
    game: Option<Screen>,
    score: (u32, u32),
    options: Options,
    statistics: Statistics,
    games_learned: u64,
    can_undo_import: bool,
}

fn found_on(disk: &FakeDisk) -> Found {
    let mut device = Device::open(disk.copy(), 9);
    let (score, options) = (device.score(), device.view.options.clone());
    let has_game = device.try_act(Resume).is_ok();
    let _ = device.try_act(Go::TakeDevice);
    let (games_learned, can_undo_import) = (device.tally().habits, device.view.can_undo_import);
    Found {
        game: has_game.then(|| device.view.screen.clone()),
        score,
        options,
        statistics: device.stats(),
        games_learned,
        can_undo_import,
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
    earlier.act(Go::PlayAgain);
    let (mut disk, mut cuts) = (earlier.disk, 0);
    while !matches!(found_on(&disk).game, Some(Screen::Finished(_))) {
        let (next, tried) = cut_everywhere(&disk, |device| _ = device.step_to_win());
        (disk, cuts) = (next, cuts + tried);
    }
    let found = found_on(&disk);
    assert_eq!((found.score, found.statistics.totals.games), ((2, 0), 2));
    assert!(cuts > 50, "{cuts}");
    cut_everywhere(&disk, |device| device.act(Go::PlayAgain));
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
    let (disk, _) = cut_everywhere(&device.disk, |device| device.act(GiveUp));
    assert_eq!(found_on(&disk).score, (0, 1));
    let darken = |device: &mut Device| device.act(Setting::Theme(Theme::Dark));
    assert_eq!(found_on(&cut_everywhere(&disk, darken).0).options.theme, Theme::Dark);
}

#[test]
fn a_full_disk_warns_and_play_goes_on_and_is_saved_when_there_is_room() {
    let mut device = Device::in_battle(against(Level::Easy, Preset::Quick.setup()), 3);
    device.disk.fail_after(Some(-1));
    device.win();
    assert!(!device.is_saved());
    assert_eq!(device.score(), (1, 0));

    device.disk.fail_after(None);
    device.act(Go::Menu);
    assert!(device.is_saved());
    let found = found_on(&device.disk);
    assert_eq!((found.score, found.statistics.totals.games, found.games_learned), ((1, 0), 1, 1));
}

#[test]
fn an_import_its_undoing_and_an_erasure_are_all_or_nothing() {
    let before = Device::open(version_1(), 1).disk;
    let import = |device: &mut Device| {
        device.preview(EXPORT_V1.as_bytes()).unwrap();
        let _ = device.try_act(Change::Import);
    };
    let (imported, cuts) = cut_everywhere(&before, import);
    assert!(cuts > 20 && Tally::on(&imported) == Tally::all(2));
    let (undone, _) = cut_everywhere(&imported, |device| _ = device.try_act(Change::UndoImport));
    assert_eq!(found_on(&undone), found_on(&before));
    let (erased, _) = cut_everywhere(&imported, |device| device.act(Change::EraseEverything));
    assert_eq!(erased.names(), [""; 0]);
}

#[test]
fn a_migration_can_be_cut_at_any_step() {
    let whole = found_on(&version_1());
    for steps in 0.. {
        let disk = version_1();
        disk.fail_after(Some(steps));
        Device::open(disk.clone(), 1);
        assert_eq!(found_on(&disk), whole, "cut after {steps} steps");
        if !disk.was_cut() {
            return assert!(steps > 5 && disk.json("settings.json")["version"] == 3);
        }
    }
}

#[test]
fn a_migration_keeps_the_old_file_until_the_new_one_has_been_read_back() {
    let disk = version_1();
    disk.fail_when(|op, name| op == Op::Read && name.ends_with(".tmp"));
    let mut device = Device::open(disk, 1);
    assert!(!device.is_saved() && device.disk.files() == version_1().files());
    device.disk.mend();
    device.act(Change::TryAgain);
    assert!(device.is_saved() && device.disk.json("settings.json")["version"] == 3);
}

#[test]
fn leftovers_on_a_nearly_full_disk_are_cleared() {
    for is_there_at_start in [true, false] {
        let disk = upgraded();
        let fill = || {
            disk.put("history.json.tmp", vec![0; 5_000]);
            disk.leave_room(10);
        };
        is_there_at_start.then(fill);
        let mut device = Device::resume(disk.clone(), 1);
        (!is_there_at_start).then(fill);
        device.act(Move::Aim { cell: cell("C7") });
        assert_eq!(device.view.storage_error, (!is_there_at_start).then_some(StorageError::DiskFull));

        // The history does not fit, and must not leave its half in the way of the game.
        device.act(GiveUp);
        device.act(Go::PlayAgain);
        device.act(Place::Random);
        assert!(Device::resume(disk.copy(), 2).placing().is_ready);
        assert_eq!(Tally::on(&disk), IN_V1.plus(1));
    }
}

#[test]
fn nothing_is_counted_before_the_game_is_stored() {
    let mut device = Device::in_battle(against(Level::Easy, tiny()), 3);
    let stored = device.disk.files();
    device.disk.fail_when(|_, name| name.starts_with("game"));
    device.win();
    let id = device.finished().id;
    device.act(Setting::Theme(Theme::Dark));
    assert!(
        !device.is_saved()
            && device.score() == (1, 0)
            && device.disk.files()["game.json"] == stored["game.json"]
    );

    let mut restarted = Device::resume(device.disk.copy(), 4);
    assert_eq!((restarted.tally(), restarted.view.options.theme), (Tally::all(0), Theme::Dark));
    assert_eq!(restarted.app.past_game(id), Err(Refusal::NoSuchGame));
    restarted.win();
    assert_eq!(Tally::on(&restarted.disk), Tally::all(1));
}

#[test]
fn many_games_that_the_history_could_not_take_are_counted_once_after_a_kill() {
    let mut device = Device::new();
    device.disk.fail_when(|op, name| op == Op::Write && name.starts_with("history"));
    device.lose_games(12);
    assert_eq!(Tally::on(&device.disk), Tally::all(12));

    // The scoreboard's own list is short again once the history has them.
    device.disk.mend();
    device.lose_games(2);
    assert!(device.disk.json("settings.json")["counted"].as_array().unwrap().len() < 10);
}
