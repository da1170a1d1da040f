//! Files as each release wrote them. They must open in every later release: never edit them.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

pub fn frozen(path: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/frozen/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A device with the files of one frozen folder, but for its export.
pub fn sample(folder: &str) -> Disk {
    let files = fs::read_dir(format!("{}/tests/frozen/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let names = names.filter(|name| !["export.json", "game-while-placing.json"].contains(&name.as_str()));
    Disk::with(names.map(|name| (name.clone(), frozen(&format!("{folder}/{name}")))))
}

pub const OLDER_EXPORTS: [&str; 3] = ["transfer-v1/export.json", "players/export.json", "v3/export.json"];

/// Every older sample but the erasure, as a device.
pub fn older_devices() -> Vec<Disk> {
    let [placing, importing] = [sample("v1"), sample("v1")];
    placing.put("game.json", frozen("v1/game-while-placing.json"));
    importing.put("import.json", frozen("transfer-v1/import.json"));
    ["v1", "v2", "players", "hunts", "v3"].map(sample).into_iter().chain([placing, importing]).collect()
}

/// The older files in the shape of an export, with the saved games beside them.
fn contents_of(files: &Files) -> Value {
    let json = |name: &str| files.get(name).map_or(Value::Null, |it| serde_json::from_slice(it).unwrap());
    let mut all = json!({ "settings": json("settings.json"), "history": json("history.json"), "habits": json("habits.json") });
    if files.contains_key("import.json") {
        all = json("import.json")["next"].take();
    }
    let mut saved: Vec<Value> =
        files.keys().filter(|it| it.starts_with("game")).map(|it| json(it)["data"].take()).collect();
    saved.sort_by_key(|game| game["order"].as_u64());
    all["saved"] = saved.into();
    all
}

/// Up to export 2, a run of losses was a list.
fn with_losses_counted(mut json: Value) -> Value {
    if let Some(losses) = json.get_mut("losses") {
        *losses = json!({ "first": items(&losses["first"]).len(), "second": items(&losses["second"]).len() });
    }
    match json {
        Value::Array(all) => all.into_iter().map(with_losses_counted).collect(),
        Value::Object(all) => all.into_iter().map(|(key, value)| (key, with_losses_counted(value))).collect(),
        plain => plain,
    }
}

fn items(list: &Value) -> Vec<Value> {
    list.as_array().cloned().unwrap_or_default()
}

/// Every field of `old` is in `new` with the same value, but for those that are `moved`.
#[track_caller]
fn assert_has(new: &Value, old: &Value, moved: &[&str]) {
    for (field, value) in old.as_object().into_iter().flatten().filter(|it| !moved.contains(&it.0.as_str())) {
        assert_eq!(&new[field], value, "{field}");
    }
}

/// An older device beside what became of it.
struct Comparison<'a> {
    old: &'a Value,
    device: &'a Device,
    new: Value,
    old_ids: Vec<Value>,
}

fn assert_opens_whole(old: &Value, device: &Device) {
    let players = items(&old["settings"]["players"]);
    let old_ids = if players.is_empty() {
        vec![json!(1), json!(2)]
    } else {
        players.iter().map(|it| it["id"].clone()).collect()
    };
    assert_eq!((device.view.players.len(), &device.view.notices), (old_ids.len(), &vec![]));
    let comparison = Comparison { old, device, new: device.exported(), old_ids };
    comparison.settings();
    comparison.scores();
    comparison.games();
    comparison.old_ids.iter().for_each(|id| comparison.sums(id));
}

impl Comparison<'_> {
    fn id(&self, old: &Value) -> Value {
        json!(self.old_ids.iter().position(|id| id == old).map(|place| self.device.player(place)))
    }

    fn settings(&self) {
        let (old, new) = (&self.old["settings"], &self.new["settings"]);
        assert_has(&new["options"], &old["options"], &["names"]);
        for (place, player) in items(&new["roster"]["players"]).iter().enumerate() {
            let name = &old["options"]["names"][["first", "second", ""][place]];
            assert_eq!(
                player["name"],
                old["players"][place]["name"].as_str().or(name.as_str()).unwrap_or("")
            );
            assert_has(&player["look"], &old["players"][place], &["id", "name"]);
        }
        for (side, usual) in [("first", 1), ("second", 2)] {
            assert_eq!(
                new["roster"]["chosen"][side],
                self.id(&json!(old["chosen"][side].as_u64().unwrap_or(usual)))
            );
        }
    }

    fn scores(&self) {
        let stored = &with_losses_counted(self.old["settings"]["scoreboard"].clone());
        let by_matchup = stored.as_object().into_iter().flatten().map(|(matchup, wins)| {
            let rival =
                if matchup == "twoPlayers" { json!({ "player": 2 }) } else { json!({ "level": matchup }) };
            json!({ "player": 1, "rival": rival, "wins": wins })
        });
        let mut old: Vec<Value> = items(stored).into_iter().chain(by_matchup).collect();
        old.retain(|score| {
            score["wins"] != json!({ "first": 0, "second": 0 }) || score["headStart"].is_object()
        });
        let new = items(&self.new["settings"]["scoreboard"]);
        assert_eq!(new.len(), old.len());
        for score in old {
            let person = |id| json!({ "kind": "person", "player": self.id(id) });
            let rival = score["rival"]
                .get("player")
                .map_or(json!({ "kind": "computer", "level": score["rival"]["level"] }), person);
            // A pair is stored in the order of its ids, which may now be the other way round.
            let mirrored =
                |text: String| text.replace("first", "#").replace("second", "first").replace('#', "second");
            let both_ways = new
                .iter()
                .flat_map(|it| [it.clone(), serde_json::from_str(&mirrored(it.to_string())).unwrap()]);
            let seats = json!({ "first": person(&score["player"]), "second": rival });
            assert_has(
                &both_ways.into_iter().find(|it| it[0] == seats).unwrap()[1],
                &score,
                &["player", "rival"],
            );
        }
    }

    fn games(&self) {
        let (finished, saved) = (items(&self.old["history"]["data"]["games"]), items(&self.old["saved"]));
        assert_eq!(
            (items(&self.new["games"]).len(), items(&self.new["saved"]).len()),
            (finished.len(), saved.len())
        );
        for (old, new) in finished.iter().zip(items(&self.new["games"])) {
            self.entry(old, &new["played"]);
            assert!(self.device.app.past_game(GameId(old["id"].as_i64().unwrap())).is_ok());
        }
        for (old, new) in saved.iter().zip(items(&self.new["saved"])) {
            self.entry(&old["played"], &new["played"]);
            assert_has(&new, old, &["played", "settled", "order"]);
        }
    }

    fn entry(&self, old: &Value, new: &Value) {
        assert_has(new, old, &["players", "record"]);
        assert_eq!(replayed(&new["record"]).record(), replayed(&old["record"]).record());
        let is_for_two = old["mode"]["kind"] != "computer";
        let players =
            old.get("players").cloned().unwrap_or(json!({ "first": 1, "second": is_for_two.then_some(2) }));
        assert_eq!(
            new["players"],
            json!({ "first": self.id(&players["first"]), "second": self.id(&players["second"]) })
        );
        assert_eq!(new["namesAreFixed"], old["namesAreFixed"].as_bool().unwrap_or(is_for_two));
    }

    fn sums(&self, id: &Value) {
        let (history, career) =
            (&self.old["history"]["data"], self.device.career(PlayerId(self.id(id).as_i64().unwrap())));
        let own = |list: &Value, owner: &str| -> Vec<Value> {
            items(list).into_iter().filter(|it| it.get(owner).unwrap_or(&json!(1)) == id).collect()
        };
        let totals = if history["totals"].is_object() {
            json!([history["totals"]])
        } else {
            history["totals"].clone()
        };
        own(&totals, "player")
            .iter()
            .for_each(|old| assert_has(&career["totals"], old, &["player", "listed"]));
        let same_lists =
            [("levelStats", &history["pairings"]), ("memory", &self.old["habits"]["data"]["games"])];
        for (field, old) in same_lists.map(|(field, all)| (field, own(all, "player"))) {
            assert_eq!(items(&career[field]).len(), old.len());
            old.iter().zip(items(&career[field])).for_each(|(old, new)| assert_has(&new, old, &["player"]));
        }
        for old in own(&history["honours"], "owner") {
            let earned = items(&old["medals"])
                .into_iter()
                .map(|it| (it[0].as_str().unwrap().to_owned(), it[1].clone()));
            assert_eq!(
                career["medals"],
                json!({ "earned": Value::Object(earned.collect()), "presetsWon": old["presetsWon"] })
            );
            assert_eq!(career["dayResults"].as_object().unwrap().len(), items(&old["days"]).len());
            for day in items(&old["days"]) {
                let new = &career["dayResults"][day["day"].as_str().unwrap()];
                assert_has(new, &day, &["day", "late"]);
                assert_eq!(new["isLate"], day["late"]);
            }
        }
    }
}

#[test]
fn every_older_device_opens_whole_wherever_the_move_is_killed() {
    for disk in older_devices() {
        let (files, old) = (disk.files(), contents_of(&disk.files()));
        let mut stills = disk.at_each_step(|| _ = App::new(disk.mount(), FakeShell::default(), 1).open());
        assert_eq!(disk.names(), ["preferences.json", "sjoslag.db", "sjoslag.db-wal", "sjoslag.good.db"]);
        assert!(stills.len() > 20);
        // The older files are removed one by one, and a power cut may bring any of them back.
        for left in 1..1_u32 << files.len() {
            let kept =
                files.clone().into_iter().zip(0..).filter(|(_, at)| left >> at & 1 == 1).map(|it| it.0);
            let is_in_order = left.leading_zeros() + left.count_ones() + left.trailing_zeros() == 32;
            stills.extend(is_in_order.then(|| disk.files().into_iter().chain(kept).collect()));
        }
        for still in stills {
            let device = Device::open(Disk::with(still), 2);
            assert_opens_whole(&old, &device);
            assert!(device.disk.names().iter().all(|name| !files.contains_key(name)));
        }
    }
}

#[test]
fn every_older_export_is_imported_whole() {
    for export in OLDER_EXPORTS.map(frozen) {
        let mut device = Device::new();
        device.import(&export);
        assert_opens_whole(&serde_json::from_slice(&export).unwrap(), &device.restarted());
    }
}

#[test]
fn the_older_games_can_be_played_on() {
    let mut device = Device::resume(sample("v1"), 1);
    assert_eq!(device.battle().aimed, ["C7", "J10"].map(cell));
    device.act(GiveUp);
    assert_eq!((device.finished().hints, device.score(), device.games_of_each()), (1, (0, 2), vec![15, 2]));

    let mut device = Device::resume(sample("hunts"), 1);
    device.win();
    let results =
        [("2026-12-27", None, true), ("2026-12-28", Some(9), false), ("2026-12-29", Some(20), false)];
    assert_eq!(
        device.results("2026-12-29"),
        results.map(|(day, shots, is_late)| (day.into(), shots, is_late))
    );
}

#[test]
fn an_older_erasure_is_finished() {
    let disk = sample("v1");
    disk.put("erase.json", frozen("transfer-v1/erase.json"));
    let device = Device::open(disk, 1);
    assert_eq!(
        (device.names(), device.games_of_each(), &device.menu().last_game),
        (vec!["1".into(), "2".into()], vec![0, 0], &None)
    );
    assert!(device.disk.names().iter().all(|name| name == PREFERENCES || name.starts_with("sjoslag.")));
}

#[test]
fn the_first_database_and_its_export_open_whole() {
    let export = with_losses_counted(serde_json::from_slice(&frozen("database-1/export.json")).unwrap());
    let mut opened = Device::open(sample("database-1"), 1);
    let mut imported = Device::open(Disk::default(), 2);
    imported.import(&frozen("database-1/export.json"));
    for device in [&opened, &imported] {
        assert_eq!((&as_before_duels(device.exported()), &device.view.notices), (&export["data"], &vec![]));
    }
    assert_eq!(opened.everything(), imported.everything());
    assert_eq!(
        opened.view.players.iter().map(|it| opened.stats_of(it.id)).collect::<Vec<_>>(),
        imported.view.players.iter().map(|it| imported.stats_of(it.id)).collect::<Vec<_>>()
    );
    // The database has had this file, and must know its games again.
    assert_eq!(opened.preview(&frozen("v3/export.json")).unwrap().new_games, 0);
    opened.act(Change::UndoImport);
    assert_eq!((opened.names(), opened.games_of_each()), (vec!["Blå".into(), "Красный".into()], vec![16, 3]));
}

/// The export has every field that the database has, so this fails if a stored type changes its shape.
fn opened_whole_and_imported(name: &str) -> (Device, Device) {
    let file = frozen(&format!("{name}/export.json"));
    let export: Value = serde_json::from_slice(&file).unwrap();
    let opened = Device::open(sample(name), 1);
    let mut imported = Device::open(Disk::default(), 2);
    imported.import(&file);
    let data = if export["version"].as_u64() < Some(5) {
        as_before_duels(opened.exported())
    } else {
        opened.exported()
    };
    assert_eq!((&data, &opened.view.notices), (&export["data"], &vec![]));
    (opened, imported)
}

/// A challenge's own fleet has become an invitation, and differs in nothing else.
fn as_before_duels(mut data: Value) -> Value {
    for game in data["saved"].as_array_mut().unwrap() {
        if game["played"]["mode"] == json!({ "kind": "rival", "id": 0, "way": "duel" }) {
            game["played"]["mode"] = json!({ "kind": "hunt" });
            game["played"].as_object_mut().unwrap().remove("duel").unwrap();
        }
    }
    data
}

#[test]
fn a_challenge_that_was_made_goes_on_as_an_invitation_and_its_code_is_still_no_first_try() {
    let mut maker = Device::open(sample("database-3"), 1);
    let game = maker.duels().own_move[0].clone();
    maker.choose(game.terms.people.first.unwrap().id);
    maker.act(Go::Resume { game: game.id });
    let (invitation, made) = (maker.send(), maker.game());
    let mut friend = phone("Ola", 2);
    let answer = friend.reply(&invitation, 0);
    assert_eq!(friend.game().fleet(Side::Second), made.fleet(Side::First));
    maker.reply(&answer, 0);
    maker.hunt(code(&sjoslag_hunt::code_of(made.rules(), made.fleet(Side::First).unwrap())));
    assert_eq!(maker.battle().status.notes[0], Note::WasSeen);
}

#[test]
fn the_second_database_and_its_export_open_whole() {
    let (mut opened, imported) = opened_whole_and_imported("database-2");
    assert_eq!(opened.everything(), imported.everything());
    opened.hunt(code("2QDB-P4TE-XFYC"));
    assert_eq!(opened.battle().status.notes[0], Note::WasSeen, "the guest has seen it");
}

/// It adds islands, and the voyage with its sonar, counts and marks.
#[test]
fn the_third_database_and_its_export_open_whole() {
    let (mut opened, imported) = opened_whole_and_imported("database-3");
    assert_eq!(
        (opened.exported(), opened.career(opened.player(0))),
        (imported.exported(), imported.career(imported.player(0)))
    );
    assert_eq!(opened.menu().voyage.stars, 39);
    opened.sail("widerCounts");
    assert_eq!((opened.aids().marked.len(), opened.aids().count), (1, 1));
    opened.follow_hints();
    opened.sail("seal");
    assert_eq!(opened.aids().sonars_left, 1);
}

/// It adds duels at each stage, and own boards in the middle of a salvo.
#[test]
fn the_fourth_database_and_its_export_open_whole() {
    let (opened, imported) = opened_whole_and_imported("database-4");
    assert_eq!(opened.stats(), imported.stats());
    for mut device in [opened, imported] {
        let Duels { own_move, waiting, rivals, .. } = device.duels();
        assert_eq!((own_move.len(), waiting.len(), rivals[0].wins), (2, 3, BySide { first: 1, second: 1 }));
        device.act(Resume);
        assert_eq!(
            (device.battle().status.next, device.score()),
            (Next::Answer { cell: cell("C3") }, (1, 0))
        );
        for game in own_move {
            device.act(Go::Resume { game: game.id });
            device.win();
        }
        assert_eq!(device.stats().totals.games, 5);
    }
}
