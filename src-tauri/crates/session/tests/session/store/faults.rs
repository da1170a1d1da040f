//! A disk that is full, locked or unreadable, and data from a newer release.

use std::fs;

use super::frozen::sample;
use super::households::{begin_a_game, export_of, household};
use crate::support::*;

fn app_on(disk: &Disk) -> App {
    App::new(disk.mount(), FakeShell::default(), 2)
}

fn refused(cause: StorageError) -> Result<View, Refusal> {
    Err(Refusal::Files(cause))
}

#[test]
fn data_that_cannot_be_read_is_left_alone_and_is_back_at_the_next_try() {
    let device = Device::open(sample("v1"), 1);
    let disk = device.disk.copy();
    let (app, before) = (app_on(&disk), disk.files());
    disk.fail_reads(true);
    assert_eq!(
        [app.open(), app.change(Change::TryAgain)],
        [refused(StorageError::DiskError), refused(StorageError::DiskError)]
    );
    disk.fail_reads(false);
    assert_eq!((disk.files(), app.open()), (before, Ok(device.view)));
}

/// A folder in a file's place cannot be read, even by root.
#[test]
fn a_file_that_cannot_be_opened_stops_the_start_and_nothing_is_overwritten() {
    for (disk, name) in
        [(Device::open(sample("v1"), 1).disk.copy(), DATABASE), (sample("v1"), "history.json")]
    {
        let (app, before) = (app_on(&disk), disk.files());
        fs::rename(disk.path(name), disk.path("away")).and(fs::create_dir(disk.path(name))).unwrap();
        assert!(matches!(app.open(), Err(Refusal::Files(StorageError::NoAccess | StorageError::DiskError))));
        fs::remove_dir(disk.path(name)).and(fs::rename(disk.path("away"), disk.path(name))).unwrap();
        assert!(before.iter().all(|(name, bytes)| disk.files()[name] == *bytes));
        let view = app.open().unwrap();
        assert_eq!((app.statistics(view.players[0].id).unwrap().totals.games, view.notices), (14, vec![]));
    }
}

#[test]
fn data_from_a_newer_release_is_left_alone_and_opens_whole_later() {
    let device = Device::open(sample("v1"), 1);
    let disk = device.disk.copy();
    disk.database().execute_batch("CREATE TABLE duels (game); PRAGMA user_version = 99").unwrap();
    let (app, before) = (app_on(&disk), disk.files());
    assert_eq!(
        [app.open(), app.change(Change::EraseEverything)],
        [refused(StorageError::Newer), refused(StorageError::Newer)]
    );
    app.keep_good_copy();
    assert_eq!(disk.files(), before);
    disk.database().execute_batch("PRAGMA user_version = 2").unwrap();
    assert_eq!(Device::open(disk, 1).everything(), device.everything());
}

#[test]
fn a_second_copy_is_kept_off_the_data_until_the_first_has_ended() {
    let mut first = household(1, &["Blå"], 1);
    let second = app_on(&first.disk);
    assert_eq!(second.open(), refused(StorageError::Locked));
    first.lose_games(1);
    drop(first.app);
    assert_eq!(second.open().unwrap().score.second, 2);
}

#[test]
fn while_another_program_holds_the_database_there_is_a_warning() {
    let mut device = household(1, &["Blå"], 1);
    let other = device.disk.database();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    device.act(Setting::Sound(false));
    assert_eq!(device.view.storage_error, Some(StorageError::Locked));
    drop(other);
    device.act(Change::TryAgain);
    assert!(device.is_saved() && !device.restarted().view.options.sound);
}

#[test]
fn on_a_full_disk_play_goes_on_under_a_warning_and_is_saved_as_it_stands_when_there_is_room() {
    let mut device = household(1, &["Blå"], 1);
    let game = begin_a_game(&mut device);
    let (before, export) = (device.restarted().everything(), export_of(2, &["Rød"], 1));
    device.disk.fail_after(Some(0));
    device.act((Go::Resume { game }, GiveUp));
    device.lose_games(2);
    device.start_with(|_| ());
    device.act(Place::Random);
    assert_eq!((device.view.storage_error, device.score()), (Some(StorageError::DiskFull), (0, 4)));
    assert_eq!(device.restarted().everything(), before);

    assert_eq!(device.exported()["games"].as_array().unwrap().len(), 4, "an export rescues them");
    device.preview(&export).unwrap();
    device.refuses(Change::Import { fates: vec![Fate::New] }, Refusal::Files(StorageError::DiskFull));
    device.refuses(Change::ForgetHabits, Refusal::Files(StorageError::DiskFull));

    device.disk.fail_after(None);
    device.act(Change::TryAgain);
    let restarted = Device::resume(device.disk.copy(), 2);
    assert!(device.is_saved() && restarted.placing().pieces == device.placing().pieces);
    assert_eq!(
        (restarted.score(), restarted.stats().games.games.len(), restarted.names().len()),
        ((0, 4), 4, 2)
    );
}

#[test]
fn the_last_shot_is_counted_and_over_or_neither_wherever_its_write_fails() {
    let mut device = Device::in_battle(against(Level::Easy, tiny()), 1);
    (0..2).for_each(|_| _ = device.step_to_win());
    let mut outcomes = Vec::new();
    for steps in 0.. {
        let mut cut = Device::resume(device.disk.copy(), 2);
        cut.disk.fail_after(Some(steps));
        cut.step_to_win();
        let found = cut.restarted();
        let (is_over, stats) = (found.menu().unfinished.is_empty(), found.stats());
        let learned = found.app.lessons(found.player(0)).unwrap().map_or(0, |it| it.games);
        assert_eq!(
            [found.score().0, stats.totals.wins, stats.games.games.len() as u32, learned],
            [u32::from(is_over); 4]
        );
        assert!(is_over || !cut.is_saved());
        outcomes.push(is_over);
        if !cut.disk.was_cut() {
            break;
        }
    }
    assert!(outcomes.is_sorted() && !outcomes[5] && outcomes.contains(&true));
}

#[test]
fn an_import_that_is_refused_at_any_step_stays_undone_as_play_goes_on() {
    let (device, export) = (household(1, &["Blå"], 1), export_of(2, &["Blå"], 2));
    for steps in 0.. {
        let mut cut = device.restarted();
        let fates = vec![cut.preview(&export).unwrap().arrivals[0].fate.unwrap()];
        cut.disk.fail_after(Some(steps));
        if cut.try_act(Change::Import { fates }).is_ok() {
            return assert!(steps > 5);
        }
        cut.disk.fail_after(None);
        cut.lose_games(1);
        assert_eq!(cut.restarted().stats().games.games.len(), 2, "{steps}");
    }
}

#[test]
fn erasing_leaves_no_name_in_any_file_and_gives_new_ids() {
    let disk = sample("v3");
    disk.put("settings.set-aside-1.json", "Grønn");
    disk.put("habits.json", "Grønn");
    disk.put("notes.txt", "not ours");
    let mut device = Device::open(disk, 1);
    device.disk.put("sjoslag.damaged-1.db", "Grønn");
    let mut ids = vec![device.player(0)];
    for _ in 0..2 {
        device.act(Change::EraseEverything);
        assert!(!ids.contains(&device.player(0)));
        ids.push(device.player(0));
    }
    assert_eq!(device.disk.names(), ["notes.txt", PREFERENCES, DATABASE, "sjoslag.db-wal"]);
    assert!(device.disk.files().values().all(|bytes| !String::from_utf8_lossy(bytes).contains("Grønn")));
    let view = device.restarted().view;
    assert_eq!((view.options, view.can_undo_import, view.notices), (Options::default(), false, vec![]));
}

#[test]
fn a_failed_erasure_says_so_keeps_the_data_whole_and_can_be_tried_again() {
    let mut device = Device::open(sample("v1"), 1);
    let (before, stuck) = (device.everything(), device.disk.path("sjoslag.damaged-1.db"));
    fs::create_dir(&stuck).unwrap();
    assert!(matches!(device.try_act(Change::EraseEverything), Err(Refusal::Files(_))));
    assert_eq!(device.everything(), before);
    fs::remove_dir(stuck).unwrap();
    device.act(Change::EraseEverything);
    assert_eq!(device.restarted().games_of_each(), [0, 0]);
}
