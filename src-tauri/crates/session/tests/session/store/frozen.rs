//! Files as each format version wrote them. They must open in every later release: never edit them.

use serde_json::{Value, json};
use sjoslag_rules::Starter;

use crate::support::*;

pub const V1: [(&str, &str); 4] = [
    ("settings.json", include_str!("../../frozen/v1/settings.json")),
    ("game.json", include_str!("../../frozen/v1/game.json")),
    ("history.json", include_str!("../../frozen/v1/history.json")),
    ("habits.json", include_str!("../../frozen/v1/habits.json")),
];

/// What [`V1`] holds.
pub const IN_V1: Tally = Tally { scoreboard: 14, history: 14, habits: 12 };

pub const SETTINGS_V2: &str = include_str!("../../frozen/v2/settings.json");
pub const EXPORT_V1: &str = include_str!("../../frozen/transfer-v1/export.json");
pub const IMPORT_V1: &str = include_str!("../../frozen/transfer-v1/import.json");
pub const ERASE_V1: &str = include_str!("../../frozen/transfer-v1/erase.json");

pub fn version_1() -> FakeDisk {
    let disk = FakeDisk::default();
    V1.iter().for_each(|(name, text)| disk.put(name, *text));
    disk
}

/// The files of version 1, once this release has read and written them all.
pub fn upgraded() -> FakeDisk {
    let mut device = Device::open(version_1(), 1);
    device.export().unwrap();
    device.act(Change::TryAgain);
    device.disk
}

/// Version 3 of the settings and version 2 of the others: three players, and two unfinished games.
pub const WITH_PLAYERS: [(&str, &str); 5] = [
    ("settings.json", include_str!("../../frozen/players/settings.json")),
    ("game.json", include_str!("../../frozen/players/game.json")),
    ("game.2.json", include_str!("../../frozen/players/game.2.json")),
    ("history.json", include_str!("../../frozen/players/history.json")),
    ("habits.json", include_str!("../../frozen/players/habits.json")),
];
pub const EXPORT_WITH_PLAYERS: &str = include_str!("../../frozen/players/export.json");

/// Version 3 of the game and the history: a win, three finished hunts, and an unfinished one.
pub const WITH_HUNTS: [(&str, &str); 2] = [
    ("game.json", include_str!("../../frozen/hunts/game.json")),
    ("history.json", include_str!("../../frozen/hunts/history.json")),
];

/// Every value of `old` is in `new`, which may have more keys.
fn assert_is_kept(old: &Value, new: &Value, path: &str) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().for_each(|(key, value)| assert_is_kept(value, &new[key], &format!("{path}/{key}")))
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| assert_is_kept(old, new, path))
        }
        _ => assert_eq!(old, new, "{path}"),
    }
}

/// The settings, the history and the habits of an export have all that those from before players had.
fn assert_is_migrated(mut old: Value, new: &Value) {
    let settings = &new["settings"];
    let names = old["settings"]["options"].as_object_mut().unwrap().remove("names").unwrap();
    assert_eq!(
        names,
        json!({ "first": settings["players"][0]["name"], "second": settings["players"][1]["name"] })
    );
    for (matchup, wins) in old["settings"]["scoreboard"].as_object().unwrap() {
        let rival =
            if matchup == "twoPlayers" { json!({ "player": 2 }) } else { json!({ "level": matchup }) };
        let score = settings["scoreboard"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["player"] == 1 && it["rival"] == rival);
        assert_eq!(*wins, score.map_or(json!({ "first": 0, "second": 0 }), |score| score["wins"].clone()));
    }
    for path in [
        "/settings/options",
        "/settings/counted",
        "/habits/data",
        "/history/data/games",
        "/history/data/pairings",
    ] {
        assert_is_kept(old.pointer(path).unwrap(), new.pointer(path).unwrap(), path);
    }
    assert_is_kept(&old["history"]["data"]["totals"], &new["history"]["data"]["totals"][0], "totals");
}

/// An export, as this release writes it again.
pub fn migrated(export: &str) -> Value {
    let mut device = Device::new();
    device.import(export.as_bytes());
    device.exported()
}

#[test]
fn version_1_settings() {
    let mut device = Device::open(version_1(), 1);
    let rules = Setup { mines: 2, salvo: true, starter: Starter::Lot, ..Setup::default() };
    let options = Options {
        language: Some(Language::Nb),
        theme: Theme::Dark,
        sound: false,
        haptics: false,
        confirm_shots: true,
        pace: Pace::Slow,
        letters: Letters::Cyrillic,
        own_rules: vec![OwnRules { name: "Hytta".into(), setup: rules.clone() }],
        ..against(Level::Admiral, rules)
    };
    assert_eq!((&device.view.options, device.view.notices.len()), (&options, 0));
    assert_eq!(device.chosen_names(), ["Blå", "Красный"]);
    let scores: Vec<_> =
        device.menu().level_scores.iter().map(|(_, wins)| (wins.first, wins.second)).collect();
    device.act(Setting::Opponent(Opponent::Person));
    assert_eq!((scores, device.score()), (vec![(3, 0), (1, 4), (2, 1), (0, 1)], (1, 1)));
}

#[test]
fn version_1_games_in_progress() {
    let device = Device::resume(version_1(), 1);
    let battle = device.battle();
    assert_eq!(
        format!("{:?}", battle.fleet.as_ref().unwrap()),
        "ShownFleet { ships: [E8-I8, A5-A8, C1-C3, G10-I10, B6-C6], mines: [E6, A10] }"
    );
    assert_eq!(battle.aimed, ["C7", "J10"].map(cell));
    assert_eq!((battle.waters.first.shots.len(), battle.waters.second.shots[8].mark), (10, Mark::Hit));

    // It keeps the names that it was played under.
    let disk = version_1();
    disk.put("game.json", include_str!("../../frozen/v1/game-while-placing.json"));
    let device = Device::resume(disk, 1);
    let placing = device.placing();
    assert_eq!(
        (placing.viewer, &placing.terms.sides.second),
        (Side::Second, &SideName::Named { name: "Rød".into() })
    );
    assert_eq!(placing.pieces[0].place, "B2-F2".parse().ok());
}

#[test]
fn version_1_history_and_habits() {
    let mut device = Device::resume(version_1(), 1);
    let Statistics { totals, games, .. } = device.stats();
    assert_eq!((totals.games, totals.two_player_games, totals.wins, totals.best_streak), (14, 2, 6, 3));
    assert_eq!(games.iter().filter(|game| device.app.past_game(game.id).is_ok()).count(), 14);

    device.act(GiveUp);
    assert_eq!((device.finished().hints, device.view.notices.len()), (1, 0));
    let [old, new] = [version_1(), device.disk].map(|disk| disk.json("habits.json")["data"]["games"].take());
    assert_is_kept(&old, &json!(new.as_array().unwrap()[..12]), "habits");
}

#[test]
fn version_1_is_written_again_with_every_field_as_it_was() {
    let (old, new) = (version_1(), upgraded());
    let parts = |disk: &FakeDisk| json!({ "settings": disk.json("settings.json"), "history": disk.json("history.json"), "habits": disk.json("habits.json") });
    assert_is_migrated(parts(&old), &parts(&new));
    assert_eq!(new.json("settings.good.json"), new.json("settings.json"));

    // The history now lists all of its games as counted, where it listed the last eight.
    let history = old.json("history.json");
    let ids: Vec<Value> =
        history["data"]["games"].as_array().unwrap().iter().rev().map(|it| it["id"].clone()).collect();
    assert_eq!(history["data"]["counted"], json!(ids[..8]));
    assert_eq!(new.json("history.json")["data"]["counted"], json!(ids));

    for game in [V1[1].1, include_str!("../../frozen/v1/game-while-placing.json")] {
        let disk = FakeDisk::default();
        disk.put("game.json", game);
        let (old, new) = (disk.json("game.json"), Device::open(disk, 1).disk.json("game.json"));
        assert_is_kept(&old["data"], &new["data"], "game");
        assert_eq!(new["version"], 3);
    }
}

#[test]
fn version_1_becomes_two_players_and_their_pair() {
    let device = Device::open(version_1(), 1);
    let [one, two] = [PlayerId::ONE, PlayerId::TWO].map(|player| device.stats_of(player));
    let named = |name: &str| SideName::Named { name: name.into() };
    assert_eq!((&one.player.name, &two.player.name), (&named("Blå"), &named("Красный")));
    assert_eq!((one.scores.len(), one.games.len()), (5, 14));
    let pair =
        RivalScore { rival: Seat::Person { player: PlayerId::ONE }, wins: BySide { first: 1, second: 1 } };
    assert_eq!(
        (two.scores, two.totals.games, two.totals.wins, two.games.len(), two.rows),
        (vec![pair], 2, 0, 2, vec![])
    );
}

#[test]
fn version_2_settings() {
    let disk = FakeDisk::default();
    disk.put("settings.json", SETTINGS_V2);
    let device = Device::open(disk, 1);
    assert_eq!((device.score(), device.view.can_undo_import, device.view.notices.len()), ((3, 2), true, 0));
    let (frozen, written): (Value, _) =
        (serde_json::from_str(SETTINGS_V2).unwrap(), device.disk.json("settings.json"));
    assert_eq!(written["saves"], frozen["saves"].as_u64().unwrap() + 1);
    let (mut old, mut new) = (device.exported(), device.exported());
    (old["settings"], old["history"]["data"]["totals"], new["settings"]) = (frozen, Value::Null, written);
    assert_is_migrated(old, &new);
}

#[test]
fn the_versions_with_players() {
    let disk = FakeDisk::default();
    WITH_PLAYERS.iter().for_each(|(name, text)| disk.put(name, *text));
    let mut device = Device::open(disk, 1);
    let export: Value = serde_json::from_str(EXPORT_WITH_PLAYERS).unwrap();
    let mut now = device.exported();
    assert_eq!((&now, device.view.notices.len()), (&migrated(EXPORT_WITH_PLAYERS), 0));
    // The history has since gained its honours, and nothing else.
    now["history"]["version"] = json!(2);
    now["history"]["data"].as_object_mut().unwrap().remove("honours");
    assert_eq!(now, export);

    let Menu { terms, unfinished, .. } = device.menu().clone();
    let child = Some(Look { colour: Colour::Ochre, emblem: Emblem::Crab });
    assert_eq!(
        (device.view.players.len(), device.view.chosen.second.look, device.score()),
        (3, child, (4, 0))
    );
    assert_eq!(
        (terms.rules_name.as_deref(), terms.head_start),
        (Some("Hytta"), Some(HeadStart { side: Side::Second, turns: 2 }))
    );
    assert!(device.view.head_start.offer.is_some_and(|offer| offer.side == Side::Second));
    let stages: Vec<_> =
        unfinished.iter().map(|game| (game.terms.people.second.is_some(), game.stage)).collect();
    assert_eq!(
        stages,
        [(true, Stage::Turn { side: Side::Second }), (false, Stage::Placing { side: Side::First })]
    );
    let games = device.view.players.iter().map(|player| device.stats_of(player.id).games.len());
    assert_eq!(games.collect::<Vec<_>>(), [5, 0, 5]);
    device.act((Resume, Go::TakeDevice));
    assert!(device.battle().boards.are_halves);
    assert_eq!(device.battle().status.notes, [Note::HeadStart { side: Side::Second, turns: 2 }]);
}

#[test]
fn the_versions_with_hunts() {
    let disk = FakeDisk::default();
    WITH_HUNTS.iter().for_each(|(name, text)| disk.put(name, *text));
    let mut device = Device::resume(disk.copy(), 1);
    assert_is_kept(&disk.json("history.json")["data"], &device.exported()["history"]["data"], "history");
    assert_eq!((device.battle().status.next, device.view.notices.len()), (Next::Hunt { shots: 3 }, 0));
    device.win();
    let results =
        [("2026-12-27", None, true), ("2026-12-28", Some(9), false), ("2026-12-29", Some(20), false)];
    assert_eq!(
        device.results("2026-12-29"),
        results.map(|(day, shots, is_late)| (day.into(), shots, is_late))
    );
    assert_eq!(device.medals(), [Medal::BeatHard, Medal::NoShipLost, Medal::Challenge, Medal::UnderPar]);
    assert_eq!(device.stats().hunts.len(), 4);
}

#[test]
fn version_1_of_an_export_of_an_import_under_way_and_of_an_erasure() {
    let mut device = Device::new();
    device.import(EXPORT_V1.as_bytes());
    let exported = device.exported();
    assert_is_migrated(serde_json::from_str(EXPORT_V1).unwrap(), &exported);
    assert_eq!(device.tally(), Tally::all(2));

    let disk = version_1();
    disk.put("import.json", IMPORT_V1);
    let mut device = Device::open(disk, 1);
    assert_eq!(device.exported(), exported);
    device.act(Change::UndoImport);
    assert_eq!(device.tally(), Tally::all(1));

    let disk = version_1();
    disk.put("erase.json", ERASE_V1);
    assert_eq!(Device::open(disk, 1).disk.names(), [""; 0]);
}
