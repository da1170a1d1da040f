//! Files that are torn, too large, or bad in one place.

use serde_json::{Value, json};

use super::frozen::{V1, version_1};
use crate::support::*;

/// Makes the app read every file, and play a little.
pub fn use_everything(disk: FakeDisk) -> Device {
    let mut device = Device::open(disk, 1);
    let Statistics { games, hunts, .. } = device.stats();
    games.first().into_iter().chain(&hunts).for_each(|game| _ = device.app.past_game(game.id).unwrap());
    device.calendar("2026-12-29");
    if device.try_act(Resume).is_err() {
        device.start_another(against(Level::Admiral, Setup::default()));
    }
    let dice = &mut sjoslag_rules::dice(1, 0);
    (0..6).for_each(|_| _ = device.step_at_random(dice));
    let _ = device.try_act(GiveUp);
    device
}

#[test]
fn a_file_of_no_use_is_set_aside_and_the_player_is_told() {
    for (file, text) in V1 {
        let limit = match file {
            "history.json" => 16 << 20,
            "habits.json" => 2 << 20,
            _ => 1 << 20,
        };
        let padded = text.to_owned() + &" ".repeat(limit);
        for (bad, damage) in [
            (&text[..40], Damage::Unreadable),
            ("", Damage::Unreadable),
            ("{}", Damage::Unreadable),
            (&padded, Damage::TooLarge),
        ] {
            let disk = version_1();
            let (taken, kept) =
                (file.replace(".json", ".set-aside-1.json"), file.replace(".json", ".set-aside-2.json"));
            disk.put(&taken, "an earlier one");
            disk.put(file, bad);
            let device = use_everything(disk);
            assert_eq!(
                device.view.notices,
                [Notice::SetAside { file: file.into(), damage, kept: Some(kept.clone()) }]
            );
            assert!(device.disk.files()[&kept] == bad.as_bytes());
            assert_eq!(device.disk.files()[&taken], b"an earlier one");
        }
    }
}

#[test]
fn a_damaged_file_is_not_overwritten_until_a_copy_is_kept() {
    let flawed = V1[1].1.replace("\"C7\",\"J10\"", "7");
    for bad in ["torn", &flawed] {
        let disk = FakeDisk::default();
        disk.put("game.json", bad);
        disk.fail_when(|_, name| name.contains("set-aside"));
        let mut device = Device::open(disk, 1);
        device.act(Go::Start { discard: true });
        assert!(!device.is_saved() && device.disk.files()["game.json"] == bad.as_bytes());
        device.disk.mend();
        device.act(Change::TryAgain);
        assert!(device.is_saved() && device.disk.files()["game.set-aside-1.json"] == bad.as_bytes());
    }
}

/// The frozen files, with the history's games repeated up to 200.
fn with_200_games() -> FakeDisk {
    let disk = version_1();
    disk.edit("history.json", |file| {
        let mut games: Vec<Value> =
            file["data"]["games"].as_array().unwrap().iter().cycle().take(200).cloned().collect();
        games.iter_mut().zip(1000..).for_each(|(game, id)| game["id"] = json!(id));
        (file["data"]["games"], file["data"]["totals"]["games"]) = (json!(games), json!(500));
    });
    disk
}

#[test]
fn one_bad_game_of_200_costs_only_itself() {
    let whole = Device::open(with_200_games(), 1);
    // As a tool with sorted keys saves it, and as the app does.
    let texts = [format!("{:#}", whole.disk.json("history.json")), {
        let export = String::from_utf8(whole.export().unwrap()).unwrap();
        export.split_once("\"history\":").unwrap().1.strip_suffix('}').unwrap().into()
    }];
    for text in texts {
        let game = text.rfind("1100,").unwrap();
        let shot = game + text[game..].find("\"fire\"").unwrap();
        let cell = shot + 7 + text[shot + 7..].find('"').unwrap();
        for (at, cut, with) in [
            (cell + 1, 1, &b"T"[..]),
            (cell + 1, 1, b"\xff"),
            (cell, 1, b""),
            (cell, 0, b"]}"),
            (shot, 30, &[0; 30]),
            (game, 4, b"-1"),
        ] {
            let (disk, bytes) =
                (with_200_games(), [&text.as_bytes()[..at], with, &text.as_bytes()[at + cut..]].concat());
            disk.put("history.json", bytes.clone());
            let mut device = Device::open(disk, 1);
            let (found, all) = (device.stats(), whole.stats());
            let ids = |games: &Statistics| {
                games.games.iter().map(|it| it.id).filter(|&id| id != 1100).collect::<Vec<_>>()
            };
            assert_eq!(
                (found.games.len(), ids(&found), found.totals, &found.rows),
                (199, ids(&all), all.totals, &all.rows)
            );

            device.act(Change::TryAgain);
            let kept = "history.set-aside-1.json";
            assert_eq!(
                device.view.notices,
                [Notice::PartsSkipped { file: "history.json".into(), kept: Some(kept.into()) }]
            );
            assert!(device.disk.files()[kept] == bytes);
            let restarted = Device::open(device.disk, 2);
            assert_eq!((restarted.stats(), restarted.reopened().notices), (found, vec![]));
        }
    }
}

#[test]
fn one_bad_entry_in_any_list_costs_only_itself() {
    for (file, list) in [
        ("history", "/data/games"),
        ("history", "/data/pairings"),
        ("history", "/data/counted"),
        ("habits", "/data/games"),
        ("habits", "/data/counted"),
        ("settings", "/options/ownRules"),
        ("settings", "/counted"),
    ] {
        for bad in [
            json!(null),
            json!("x"),
            json!({ "size": 99, "noTouching": false, "fleet": [], "incoming": [], "outgoing": [] }),
        ] {
            let disk = version_1();
            disk.edit(&format!("{file}.json"), |json| {
                json.pointer_mut(list).unwrap().as_array_mut().unwrap().insert(1, bad)
            });
            let device = Device::open(disk, 1);
            assert_eq!(device.exported(), Device::open(version_1(), 1).exported(), "{file} {list}");
            assert_eq!(device.reopened().notices.len(), 1);
            assert!(device.disk.files().contains_key(&format!("{file}.set-aside-1.json")));
        }
    }
}

#[test]
fn a_history_that_is_cut_short_keeps_its_whole_games_and_sums_them_anew() {
    let disk = version_1();
    disk.put("history.json", &V1[2].1[..V1[2].1.rfind("\"fire\"").unwrap()]);
    let Statistics { totals, games, rows, .. } = Device::open(disk, 1).stats();
    assert_eq!((games.len(), totals.games), (13, 13));
    assert_eq!(rows.iter().map(|row| row.games).sum::<u32>() + totals.two_player_games, 13);
}

#[test]
fn a_bad_aim_or_draft_does_not_cost_the_game() {
    let whole = Device::resume(version_1(), 1);
    for (field, bad) in [
        ("aimed", json!(["C3"])),
        ("draft", json!(["A1-T1"])),
        ("holder", json!("second")),
        ("settled", json!(true)),
        ("seed", json!("x")),
    ] {
        let disk = version_1();
        disk.edit("game.json", |file| file["data"][field] = bad);
        let device = Device::resume(disk, 1);
        assert_eq!(
            (&device.battle().waters, device.battle().aimed.is_empty()),
            (&whole.battle().waters, field == "aimed")
        );
        assert!(matches!(device.view.notices[..], [Notice::PartsSkipped { kept: Some(_), .. }]), "{field}");
    }
}

/// The benchmark has the times.
#[test]
fn games_under_crowded_rules_load_with_no_search_for_a_layout() {
    let rules = Setup { size: 14, fleet: [[4; 12], [3; 12]].concat(), no_touching: true, ..Setup::default() };
    assert!(sjoslag_rules::Rules::new(rules.clone()).is_err(), "a search must fail, or this shows nothing");
    let ships: Vec<&str> =
        "A1-D1 A3-D3 A5-D5 N1-N4 L1-L4 J1-J4 K14-N14 K12-N12 K10-N10 A11-A14 C11-C14 E11-E14 \
        F1-H1 F3-H3 F5-H5 N6-N8 L6-L8 J6-J8 G14-I14 G12-I12 G10-I10 A7-A9 C7-C9 E7-E9"
            .split(' ')
            .collect();
    let disk = with_200_games();
    disk.edit("history.json", |file| {
        let place = json!({ "place": { "ships": ships } });
        let actions =
            json!([["second", place], ["first", place], ["first", { "fire": ["A1"] }], ["first", "giveUp"]]);
        for game in file["data"]["games"].as_array_mut().unwrap() {
            game["record"] = json!({ "rules": rules, "starter": "first", "actions": actions });
        }
    });
    disk.edit("settings.json", |file| file["options"]["ownRules"][0]["setup"] = json!(rules));
    let device = Device::open(disk, 1);
    assert_eq!((device.stats().games.len(), device.reopened().notices), (200, vec![]));
    assert_eq!(device.view.options.own_rules[0].setup, rules);
}

#[test]
fn torn_settings_come_back_from_the_good_copy() {
    let mut device = Device::start(against(Level::Easy, Preset::Quick.setup()), 1);
    device.win();
    device.disk.put("settings.json", "{\"options\": {\"lev");
    let restarted = Device::open(device.disk, 2);
    assert_eq!((restarted.score(), restarted.view.options.level), ((1, 0), Level::Easy));
    assert!(restarted.view.notices.contains(&Notice::SettingsRestored));
}

#[test]
fn one_bad_field_costs_only_itself() {
    let (good, disk) = (Device::open(version_1(), 1).view, version_1());
    disk.edit("settings.json", |file| {
        file["options"]["theme"] = json!("plaid");
        file["options"]["ownRules"].as_array_mut().unwrap().push(json!(7));
        file["scoreboard"]["easy"]["first"] = json!(-1);
    });
    let view = Device::open(disk, 1).view;
    assert_eq!((view.options, view.score), (Options { theme: Theme::System, ..good.options }, good.score));
    let fields = ["options.ownRules", "options.theme", "scoreboard.wins"].map(String::from).into();
    assert_eq!(view.notices, [Notice::FieldsSkipped { fields }]);
}
