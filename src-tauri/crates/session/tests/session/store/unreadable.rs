//! Files that cannot be read now, or are from a newer release. Nothing is wrong with them.

use serde_json::json;

use super::frozen::{EXPORT_V1, IN_V1, V1, version_1};
use crate::support::*;

const DENIED: Refusal = Refusal::Files(StorageError::NoAccess);

fn is_frozen(name: &str) -> bool {
    V1.iter().any(|(file, _)| *file == name)
}

fn assert_untouched(disk: &FakeDisk, before: &FakeDisk) {
    let files = disk.files();
    assert!(before.files().iter().all(|(name, bytes)| files[name] == *bytes));
    assert!(!files.keys().any(|name| name.contains("set-aside")), "{:?}", files.keys());
}

/// The frozen game is there to be continued, and is the only one left.
fn assert_all_is_back(disk: &FakeDisk, games_meanwhile: u64) {
    let mut device = Device::open(disk.copy(), 7);
    let [GameSummary { id, .. }] = device.menu().unfinished[..] else {
        panic!("{:?}", device.menu().unfinished)
    };
    device.act(Go::Resume { game: id });
    assert_eq!((device.tally(), &device.view.notices), (IN_V1.plus(games_meanwhile), &vec![]));
    assert_eq!(device.battle(), Device::resume(version_1(), 7).battle());
    assert_eq!(
        device.disk.names(),
        ["game.json", "habits.json", "history.json", "settings.good.json", "settings.json"]
    );
}

#[test]
fn files_that_cannot_be_read_are_left_alone_and_come_back_with_what_was_played_meanwhile() {
    let disk = version_1();
    disk.fail_when(|op, name| op == Op::Read && is_frozen(name));
    for run in 1..=2 {
        let mut device = Device::open(disk.clone(), run);
        let notice =
            |file: &str| Notice::CannotRead { file: Some(file.into()), cause: StorageError::NoAccess };
        assert!(
            ["game.json", "settings.json"].iter().all(|file| device.view.notices.contains(&notice(file)))
        );
        device.lose_games(6);
        assert_eq!((device.score(), device.stats().totals.games), ((0, 6 * run as u32), 6 * run as u32));
        assert_untouched(&disk, &version_1());
    }
    assert_all_is_back(&disk, 12);
}

#[test]
fn with_no_access_to_the_folder_all_is_back_at_the_next_try_with_the_choices_made_meanwhile() {
    let disk = version_1();
    disk.fail_when(|_, _| true);
    let mut device = Device::open(disk.clone(), 1);
    assert_eq!(device.view.notices, [Notice::CannotRead { file: None, cause: StorageError::NoAccess }]);
    let own = OwnRules { name: "Tiny".into(), setup: tiny() };
    device.lose_games(2);
    device.act((Setting::Pace(Pace::Instant), Change::SaveRules { name: own.name.clone(), replace: false }));
    assert!(!device.is_saved() && disk.files() == version_1().files());

    disk.mend();
    device.act(Change::TryAgain);
    assert_eq!((!device.is_saved(), device.score(), &device.view.notices), (false, (3, 2), &vec![]));
    let mut merged = Device::open(version_1(), 1).view.options;
    merged.own_rules.push(own);
    assert_eq!(
        device.view.options,
        Options {
            pace: Pace::Instant,
            level: Level::Easy,
            rules: tiny(),
            picked_rules: Some("Tiny".into()),
            ..merged
        }
    );
    device.act(Go::Menu);
    device.refuses(Go::Start { discard: false }, Refusal::GameInProgress);
    assert_all_is_back(&disk, 2);
}

#[test]
fn settings_that_come_back_unseen_outlast_the_next_choice() {
    let disk = version_1();
    disk.fail_when(|op, name| op == Op::Read && name == "settings.json");
    let mut device = Device::resume(disk, 1);
    device.disk.mend();
    device.app.hint(device.view.revision).unwrap();
    device.act(Setting::Theme(Theme::Light));
    assert_eq!(
        device.view.options,
        Options { theme: Theme::Light, ..Device::open(version_1(), 1).view.options }
    );
}

#[test]
fn players_and_head_starts_from_while_the_settings_could_not_be_read_are_added() {
    let disk = version_1();
    disk.fail_when(|op, name| op == Op::Read && name == "settings.json");
    let mut device = Device::open(disk.clone(), 1);
    let added = device.add_player("Grå", Side::First);
    device.act(Change::HeadStart { side: Side::First, turns: 3 });
    device.refuses(Change::RemovePlayer { player: PlayerId::TWO }, DENIED);
    device.lose_games(1);
    disk.mend();
    device.act(Change::TryAgain);

    let mut device = Device::open(disk, 2);
    assert_eq!((device.view.players.len(), device.view.chosen.first.id, device.score()), (3, added, (0, 1)));
    assert_eq!(device.chosen_names(), ["Grå", "Красный"]);
    device.act(Setting::Level(Level::Medium));
    assert_eq!(device.view.head_start.chosen, Some(HeadStart { side: Side::First, turns: 3 }));
}

#[test]
fn one_file_that_cannot_be_read_costs_only_itself() {
    for file in ["settings.json", "settings.good.json", "history.json", "habits.json"] {
        let disk = Device::open(version_1(), 1).disk;
        let before = disk.files()[file].clone();
        disk.fail_when(move |op, name| op == Op::Read && name == file);
        let mut device = Device::open(disk.clone(), 2);
        device.lose_games(1);
        assert!(device.is_saved() && disk.files()[file] == before, "{file}");

        // Starting anew gave up the frozen game.
        let device = Device::open(disk.clone(), 3);
        let games = if file == "history.json" { 2 } else { 16 };
        assert_eq!((device.score(), device.stats().totals.games), ((3, 1), games), "{file}");
        assert_eq!(
            (Tally::on(&disk), Device::open(disk.copy(), 4).view.options),
            (IN_V1.plus(2), device.view.options)
        );
    }
}

#[test]
fn two_unfinished_games_are_both_kept_and_the_later_comes_first() {
    let disk = version_1();
    disk.fail_when(|op, name| op == Op::Read && name == "game.json");
    Device::open(disk.clone(), 1)
        .start_with(|options| (options.opponent, options.rules) = (Opponent::Person, tiny()));
    disk.mend();
    let mut device = Device::resume(disk.clone(), 2);
    assert!(device.placing().terms.people.second.is_some());
    let dice = &mut sjoslag_rules::dice(1, 0);
    while device.step_at_random(dice) {}
    device.act(Go::Menu);
    device.act(Go::Resume { game: device.menu().unfinished[0].id });
    assert_eq!(device.battle(), Device::resume(version_1(), 2).battle());
}

#[test]
fn what_would_change_or_miss_an_unread_file_is_refused() {
    let disk = version_1();
    disk.fail_when(|op, name| op == Op::Read && is_frozen(name));
    let mut device = Device::open(disk, 1);
    assert_eq!(
        [Change::ResetScores { player: PlayerId::ONE, rival: None }, Change::ForgetHabits]
            .map(|it| device.try_act(it)),
        [Err(DENIED), Err(DENIED)]
    );
    assert_eq!((device.export(), device.preview(EXPORT_V1.as_bytes())), (Err(DENIED), Err(DENIED)));
    assert_eq!(device.disk.files(), version_1().files());
}

#[test]
fn a_reset_covers_the_games_that_wait_to_be_counted() {
    let disk = version_1();
    disk.fail_when(|op, name| op == Op::Read && name == "history.json");
    let mut device = Device::open(disk.clone(), 1);
    device.lose_games(10);
    device.act([Change::ResetScores { player: PlayerId::ONE, rival: None }, Change::ForgetHabits]);
    assert_eq!(Tally::on(&disk), Tally { scoreboard: 0, history: 25, habits: 0 });
}

#[test]
fn files_from_a_newer_release_are_left_alone_and_open_whole_later() {
    let disk = version_1();
    V1.iter().for_each(|(file, _)| disk.edit(file, |json| json["version"] = json!(99)));
    let newer = disk.copy();
    let mut device = Device::open(disk.clone(), 1);
    device.lose_games(3);
    let told = |(file, _): &(&str, _)| {
        device.view.notices.contains(&Notice::SetAside {
            file: (*file).into(),
            damage: Damage::Newer,
            kept: None,
        })
    };
    assert!(V1.iter().all(told) && device.view.storage_error == Some(StorageError::Newer));
    assert_untouched(&disk, &newer);
    V1.iter().for_each(|(file, text)| disk.put(file, *text));
    assert_all_is_back(&disk, 3);
}

#[test]
fn a_newer_file_is_known_by_its_version_alone() {
    let too_large = format!("{{\"version\":9,\"data\":\"{}\"}}", "x".repeat(2 << 20));
    for text in ["{\"version\":9}", "{\"Version\": \"9\", \"data\": []}", "{\"version\":9,\"da", &too_large] {
        for file in ["game.json", "settings.json", "settings.good.json", "import.json", "erase.json"] {
            let disk = FakeDisk::default();
            disk.put(file, text);
            let before = disk.copy();
            Device::open(disk.clone(), 1).lose_games(1);
            assert_untouched(&disk, &before);
        }
    }
}

#[test]
fn a_history_that_was_read_ahead_is_not_read_again() {
    let device = Device::open(version_1(), 1);
    device.app.read_ahead();
    device.disk.fail_when(|op, _| op == Op::Read);
    assert_eq!(device.stats().games.len(), 14);
}
