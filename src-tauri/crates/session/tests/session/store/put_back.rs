//! Files that are older than the others, and games that turn up twice.

use serde_json::json;

use super::frozen::{IN_V1, V1, version_1};
use crate::support::*;

#[test]
fn empty_or_older_settings_give_way_to_the_good_copy() {
    let mut device = Device::open(version_1(), 1);
    device.lose_games(1);
    let before_a_game = device.disk.files()["settings.json"].clone();
    device.lose_games(1);
    let before_a_choice = device.disk.files()["settings.json"].clone();
    device.act(Go::Menu);
    device.act(Setting::Theme(Theme::Light));
    for older in [b"{}".into(), V1[0].1.into(), before_a_game, before_a_choice] {
        let disk = device.disk.copy();
        disk.put("settings.json", older);
        let restarted = Device::open(disk, 2);
        assert_eq!((restarted.score(), &restarted.view.options), ((3, 2), &device.view.options));
        assert!(restarted.view.notices.contains(&Notice::SettingsRestored));
        assert_eq!(Device::open(restarted.disk, 3).view.notices, []);
    }
}

#[test]
fn of_two_copies_in_format_1_the_one_with_the_later_game_is_used() {
    for older in ["settings.json", "settings.good.json"] {
        let disk = version_1();
        disk.put("settings.good.json", V1[0].1);
        disk.edit(older, |file| {
            file["counted"].as_array_mut().unwrap().remove(0);
            file["scoreboard"]["admiral"]["second"] = json!(0);
        });
        assert_eq!(Device::open(disk, 1).score(), (0, 1), "{older}");
    }
}

#[test]
fn a_finished_game_that_is_put_back_is_not_counted_again() {
    let mut device = Device::new();
    device.lose_games(1);
    let mut first = device.disk.json("game.json");
    first["data"]["settled"] = json!(false);
    for games in [9, 230] {
        device.lose_games(games);
        let (disk, before) = (device.disk.copy(), device.tally());
        disk.put("game.json", first.to_string());
        assert_eq!(Tally::on(&disk), before);
    }

    // Format 1 lists only the last eight games as counted.
    let disk = version_1();
    first["data"]["played"] = disk.json("history.json")["data"]["games"][0].take();
    disk.put("game.json", first.to_string());
    assert_eq!(Tally::on(&disk), IN_V1);
}

#[test]
fn a_game_that_format_1_left_out_of_one_file_is_counted_there() {
    for file in ["settings.json", "history.json", "habits.json"] {
        let mut device = Device::resume(version_1(), 1);
        device.act(GiveUp);
        let disk = device.disk.copy();
        disk.edit("game.json", |game| game["data"]["settled"] = json!(false));
        disk.put(file, version_1().files()[file].clone());
        if file == "settings.json" {
            disk.put("settings.good.json", V1[0].1);
        }
        assert_eq!(Tally::on(&disk), IN_V1.plus(1), "{file}");
    }
}

#[test]
fn runs_with_one_seed_count_each_of_their_games() {
    let disk = FakeDisk::default();
    (0..12).for_each(|_| Device::open(disk.clone(), 1).lose_games(1));
    assert_eq!(Tally::on(&disk), Tally::all(12));
}
