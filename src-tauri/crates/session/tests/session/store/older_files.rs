//! What the files of older releases meant, beyond their fields.

use serde_json::{Value, json};

use super::frozen::{frozen, sample};
use crate::support::*;

/// The first sample with 200 games in its history, and 500 in its totals.
pub fn with_200_games() -> Disk {
    let disk = sample("v1");
    disk.edit("history.json", |file| {
        let games = file["data"]["games"].take();
        let numbered = |id: usize| {
            let mut game = games[id % 14].clone();
            game["id"] = json!(id);
            game
        };
        (file["data"]["games"], file["data"]["totals"]["games"]) =
            ((300..500).map(numbered).collect(), json!(500));
        file["data"]["counted"] = (0..500).rev().collect();
    });
    // As the app wrote it: each game begins with its id, and the games come last.
    let data = disk.json("history.json")["data"].take();
    let game = |game: &Value| {
        let mut rest = game.clone();
        rest.as_object_mut().unwrap().remove("id");
        format!("{{\"id\":{},{}", game["id"], &rest.to_string()[1..])
    };
    let games: Vec<String> = data["games"].as_array().unwrap().iter().map(game).collect();
    let sums = ["totals", "pairings", "counted"].map(|part| format!("\"{part}\":{}", data[part])).join(",");
    disk.put(
        "history.json",
        format!("{{\"version\":1,\"data\":{{{sums},\"games\":[{}]}}}}", games.join(",")),
    );
    disk
}

#[test]
fn one_damaged_game_of_200_costs_only_itself_and_the_files_are_kept() {
    let whole = String::from_utf8(with_200_games().files()["history.json"].clone()).unwrap();
    let at = whole.find("{\"id\":400").unwrap();
    for (old, new) in
        [("\"hints\":", "\"hints\":-"), ("[\"first\"", "[\"second\""), ("\"record\":{", "\0\u{1}}]\"")]
    {
        let (disk, damaged) = (sample("v1"), whole[..at].to_owned() + &whole[at..].replacen(old, new, 1));
        disk.put("history.json", &damaged);
        let device = Device::open(disk, 1);
        let listed = device.listed(device.player(0), GameList::Battles).len();
        assert_eq!((listed, device.games_of_each()[0]), (199, 500), "{old}");
        assert_eq!(device.view.notices, [Notice::OlderFilesDamaged]);
        assert_eq!(device.disk.files()["sjoslag.older.history.json"], damaged.as_bytes());
        assert_eq!(device.restarted().view.notices, []);
    }
}

#[test]
fn an_older_file_of_no_use_costs_only_itself() {
    for (name, games, unfinished, first) in [
        ("game.json", 14, 0, "Blå"),
        ("history.json", 0, 1, "Blå"),
        ("habits.json", 14, 1, "Blå"),
        ("settings.json", 14, 1, "1"),
    ] {
        let disk = sample("v1");
        disk.put(name, &frozen(&format!("v1/{name}"))[..40]);
        let device = Device::open(disk, 1);
        assert_eq!(
            (device.games_of_each()[0], device.menu().unfinished.len(), &*device.names()[0]),
            (games, unfinished, first)
        );
        assert_eq!(device.view.notices, [Notice::OlderFilesDamaged]);
    }
}

#[test]
fn totals_bests_and_medals_of_dropped_games_stay_counted() {
    let whole = Device::open(sample("v1"), 1);
    let disk = sample("v1");
    disk.edit("history.json", |file| file["data"]["games"] = json!([]));
    let mut device = Device::open(disk, 1);
    assert_eq!(device.medals(), [Medal::BeatEasy, Medal::BeatMedium, Medal::BeatHard]);
    assert_eq!(whole.medals()[3..], [Medal::NoShipLost, Medal::Sharpshooter]);

    // They outlast a recount, and a move to another device.
    let mut other = Device::open(Disk::default(), 2);
    other.import(&device.export().unwrap());
    device.import(&other.export().unwrap());
    for stats in [device.stats(), other.stats()] {
        assert_eq!((stats.totals, stats.rows), (whole.stats().totals, whole.stats().rows));
        assert_eq!((stats.scores.len(), stats.medals), (5, device.stats().medals));
    }
}

#[test]
fn a_first_try_stands_although_its_game_was_dropped() {
    let disk = sample("hunts");
    disk.edit("history.json", |file| file["data"]["games"] = json!([]));
    let mut device = Device::open(disk, 1);
    assert!(!device.calendar("2026-12-28").days[30].is_kept);
    device.play_sea("2026-12-28");
    assert_eq!(device.finished().first_try.unwrap().game, GameId(3_242_871_058));
}

#[test]
fn a_win_with_a_head_start_from_before_medals_earns_none() {
    let disk = sample("hunts");
    disk.edit("history.json", |file| {
        file["data"].as_object_mut().unwrap().remove("honours");
        file["data"]["games"].as_array_mut().unwrap().truncate(1);
        let actions = file["data"]["games"][0]["record"]["actions"].as_array_mut().unwrap();
        let second_volley = actions.iter().rposition(|it| it[0] == "second" && it[1].get("fire").is_some());
        actions.remove(second_volley.unwrap());
        let first_shot = actions.iter().position(|it| it[1].get("fire").is_some()).unwrap();
        let last_shot = actions.pop().unwrap();
        actions.insert(first_shot, last_shot);
        actions.insert(0, json!(["first", { "headStart": 1 }]));
    });
    let device = Device::open(disk, 1);
    assert_eq!((device.stats().games.games.len(), device.medals()), (1, vec![]));
}

#[test]
fn what_was_chosen_outranks_what_a_new_device_starts_with() {
    assert_eq!(Device::on_system(sample("players"), 1, "ru").view.options.letters, Letters::Latin);
}

#[test]
fn of_the_two_settings_the_newer_that_can_be_read_holds() {
    for worse in ["settings.json", "settings.good.json"] {
        let (first, third, torn) = (sample("v1"), sample("v3"), sample("v3"));
        first.put("settings.good.json", frozen("v1/settings.json"));
        first.edit(worse, |file| {
            file["counted"].as_array_mut().unwrap().remove(0);
            file["options"]["theme"] = json!("light");
        });
        third.edit(worse, |file| (file["saves"], file["options"]["theme"]) = (json!(1), json!("light")));
        torn.put(worse, "{\"version\": 3, \"opt");
        for view in [first, third, torn].map(|disk| Device::open(disk, 1).view) {
            assert_eq!((view.options.theme, view.notices), (Theme::Dark, vec![]), "{worse}");
        }
    }
}

#[test]
fn a_game_that_was_not_yet_settled_is_counted_once_whichever_files_had_it() {
    let whole = Device::open(sample("v1"), 1);
    let mut ended = sample("v1").json("game.json");
    ended["data"]["played"]["record"]["actions"].as_array_mut().unwrap().push(json!(["first", "giveUp"]));
    ended["data"]["aimed"] = json!([]);
    let id = ended["data"]["played"]["id"].clone();
    let count = |list: &mut Value| list.as_array_mut().unwrap().insert(0, id.clone());
    let add_one = |number: &mut Value| *number = json!(number.as_u64().unwrap() + 1);
    for had_it in 0..8 {
        let disk = sample("v1");
        disk.put("game.json", ended.to_string());
        if had_it & 1 > 0 {
            disk.edit("settings.json", |file| {
                count(&mut file["counted"]);
                add_one(&mut file["scoreboard"]["admiral"]["second"]);
            });
        }
        if had_it & 2 > 0 {
            disk.edit("habits.json", |file| {
                count(&mut file["data"]["counted"]);
                let seen = file["data"]["games"][0].clone();
                file["data"]["games"].as_array_mut().unwrap().push(seen);
            });
        }
        if had_it & 4 > 0 {
            disk.edit("history.json", |file| {
                count(&mut file["data"]["counted"]);
                add_one(&mut file["data"]["totals"]["games"]);
                file["data"]["games"].as_array_mut().unwrap().push(ended["data"]["played"].clone());
            });
        }
        let device = Device::open(disk, 1);
        let learned = device.career(device.player(0))["memory"].as_array().unwrap().len();
        let found = (device.score(), device.games_of_each()[0], device.stats().games.games.len(), learned);
        assert_eq!(found, ((0, whole.score().1 + 1), 15, 15, 13), "{had_it}");
    }
}

#[test]
fn a_player_whose_removal_was_under_way_stays_removed() {
    let disk = sample("players");
    disk.edit("settings.json", |file| {
        file["removed"] = json!([file["players"].as_array_mut().unwrap().remove(2)["id"]]);
        (file["scoreboard"], file["chosen"]["second"]) = (json!([]), json!(2));
    });
    let device = Device::open(disk, 1);
    assert_eq!((device.games_of_each(), device.menu().unfinished.len()), (vec![5, 0], 1));
    assert_eq!(device.exported()["games"].as_array().unwrap().len(), 5);
}

#[test]
fn an_older_import_can_still_be_undone_and_the_games_since_stay_with_their_player() {
    let mut device = Device::open(sample("v3"), 1).restarted();
    assert_eq!(
        (device.names(), device.games_of_each()),
        (["Grønn", "2", "Lilla"].map(String::from).into(), vec![4, 0, 1])
    );
    device.act(Change::UndoImport);
    assert_eq!(
        (device.names(), device.games_of_each()),
        (["Blå", "2", "Grønn"].map(String::from).into(), vec![2, 0, 1])
    );
    assert_eq!((device.view.options.theme, device.view.can_undo_import), (Theme::System, false));
    assert_eq!(
        (device.stats_of(device.called("Grønn")).hunts.games.len(), device.menu().unfinished.len()),
        (1, 2)
    );

    let disk = sample("v1");
    disk.put("import.json", frozen("transfer-v1/import.json"));
    let mut device = Device::open(disk, 1);
    device.act(Change::UndoImport);
    assert_eq!(device.exported()["games"].as_array().unwrap().len(), 1);
}

#[test]
fn games_from_a_return_to_an_older_release_are_added() {
    let device = Device::open(sample("v1"), 1);
    sample("players").files().iter().for_each(|(name, bytes)| device.disk.put(name, bytes));
    let device = device.restarted();
    assert_eq!(
        (device.names(), device.games_of_each()),
        (["Blå", "Красный", "Gul"].map(String::from).into(), vec![19, 2, 5])
    );
}

#[test]
fn older_exports_of_one_device_double_nothing_although_each_has_dropped_other_games() {
    let export = |games: usize| {
        let disk = with_200_games();
        disk.edit("history.json", |file| {
            file["data"]["games"]
                .as_array_mut()
                .unwrap()
                .retain(|it| (games - 100..games).contains(&(it["id"].as_u64().unwrap() as usize)));
            (file["data"]["totals"]["games"], file["data"]["counted"]) =
                (json!(games), (0..games).rev().collect());
        });
        let [settings, history, habits] =
            ["settings.json", "history.json", "habits.json"].map(|it| disk.json(it));
        json!({ "format": "sjoslag-export", "version": 1, "settings": settings, "history": history, "habits": habits }).to_string()
    };
    for order in [[400, 500], [500, 400]] {
        let mut device = Device::new();
        order.iter().for_each(|&games| device.import(export(games).as_bytes()));
        assert_eq!(
            (device.games_of_each()[0], device.listed(device.player(0), GameList::Battles).len()),
            (500, 200)
        );
    }
}
