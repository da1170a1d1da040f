//! "Erase everything", on a good day and a bad one.

use super::damage::use_everything;
use super::frozen::{EXPORT_V1, IN_V1, version_1};
use crate::support::*;

#[test]
fn erasing_leaves_no_file_and_no_trace() {
    let disk = version_1();
    disk.put("game.json", "torn");
    let mut device = use_everything(disk);
    device.import(EXPORT_V1.as_bytes());
    device.disk.put("game.7.json", "{\"version\": 99}");
    device.disk.put("lock", "");
    device.act(Change::EraseEverything);
    assert_eq!(device.disk.names(), ["lock"]);
    assert_eq!(View { revision: 0, ..device.view.clone() }, Device::new().view);
    assert_eq!(device.stats().totals.games, 0);
}

#[test]
fn a_failed_erasure_says_what_is_left_and_is_tried_again() {
    for left in ["history.json", "game.json", "settings.good.json"] {
        for restarts in [false, true] {
            let mut device = Device::open(version_1(), 1);
            device.disk.fail_when(move |op, name| op == Op::Remove && name == left);
            device.act(Change::EraseEverything);
            if restarts {
                device = Device::open(device.disk, 2);
            }
            assert_eq!(device.view.notices, [Notice::NotErased { files: vec![left.into()] }]);
            assert!(device.view.is_erasing && device.disk.names().contains(&left.into()));
            assert_eq!((device.tally(), &device.view.options), (Tally::all(0), &Options::default()));

            // What is played meanwhile is not erased with it.
            device.lose_games(2);
            assert_eq!(Tally::on(&device.disk), Tally::all(2));
            device.disk.mend();
            device.act(Change::TryAgain);
            assert!(!device.view.is_erasing && device.is_saved() && device.view.notices.is_empty());
            assert_eq!(Tally::on(&device.disk), Tally::all(2));
        }
    }
}

#[test]
fn on_a_read_only_disk_all_is_left_until_it_can_go() {
    let mut device = Device::open(version_1(), 1);
    device.disk.fail_when(|op, _| !matches!(op, Op::Read | Op::List));
    device.act(Change::EraseEverything);
    assert!(matches!(&device.view.notices[..], [Notice::NotErased { files }] if files.len() == 5));
    device.disk.mend();
    device.act(Change::DismissNotices);
    assert_eq!(device.disk.names(), [""; 0]);
}

#[test]
fn with_no_list_of_the_files_it_is_refused() {
    let mut device = Device::open(version_1(), 1);
    device.disk.fail_when(|op, _| op == Op::List);
    device.refuses(Change::EraseEverything, Refusal::Files(StorageError::NoAccess));
    assert_eq!(device.tally(), IN_V1);
}

#[test]
fn a_note_of_what_to_erase_reaches_only_our_own_files() {
    let disk = FakeDisk::default();
    disk.put("diary.txt", "");
    disk.put("erase.json", r#"{"version": 1, "files": ["diary.txt"]}"#);
    assert_eq!(Device::open(disk, 1).disk.names(), ["diary.txt"]);
}
