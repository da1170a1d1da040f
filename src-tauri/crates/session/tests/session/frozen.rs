//! Files as each format version wrote them. They must open in every later release: never edit them.

use serde_json::{Value, json};
use sjoslag_rules::Starter;
use sjoslag_session::*;

use crate::support::*;

pub const V1: [(&str, &str); 4] = [
    ("settings.json", include_str!("../frozen/v1/settings.json")),
    ("game.json", include_str!("../frozen/v1/game.json")),
    ("history.json", include_str!("../frozen/v1/history.json")),
    ("habits.json", include_str!("../frozen/v1/habits.json")),
];

/// What [`V1`] holds.
pub const IN_V1: Tally = Tally { scoreboard: 14, history: 14, habits: 12 };

pub const SETTINGS_V2: &str = include_str!("../frozen/v2/settings.json");
pub const EXPORT_V1: &str = include_str!("../frozen/transfer-v1/export.json");
pub const IMPORT_V1: &str = include_str!("../frozen/transfer-v1/import.json");
pub const ERASE_V1: &str = include_str!("../frozen/transfer-v1/erase.json");

pub fn version_1() -> FakeDisk {
    let disk = FakeDisk::default();
    V1.iter().for_each(|(name, text)| disk.put(name, *text));
    disk
}

#[test]
fn version_1_settings() {
    let device = Device::open(version_1(), 1);
    let rules = Setup { mines: 2, salvo: true, starter: Starter::Lot, ..Setup::default() };
    let options = Options {
        language: Some(Language::Nb),
        theme: Theme::Dark,
        sound: false,
        haptics: false,
        confirm_shots: true,
        pace: Pace::Slow,
        letters: Letters::Cyrillic,
        names: BySide { first: "Blå".into(), second: "Красный".into() },
        own_rules: vec![OwnRules { name: "Hytta".into(), setup: rules.clone() }],
        ..against(Level::Admiral, rules)
    };
    assert_eq!((&device.view.options, device.view.notices.len()), (&options, 0));
    let score =
        |options| device.app.set_options(options).map(|view| (view.score.first, view.score.second)).unwrap();
    assert_eq!(
        Level::ALL.map(|level| score(against(level, Setup::default()))),
        [(3, 0), (1, 4), (2, 1), (0, 1)]
    );
    assert_eq!(score(for_two(false, Setup::default())), (1, 1));
}

#[test]
fn version_1_games_in_progress() {
    let device = Device::resume(version_1(), 1);
    let battle = device.battle();
    assert_eq!(
        format!("{:?}", battle.fleet.as_ref().unwrap()),
        "Pieces { ships: [E8-I8, A5-A8, C1-C3, G10-I10, B6-C6], mines: [E6, A10] }"
    );
    assert_eq!(battle.aimed, ["C7", "J10"].map(cell));
    assert_eq!((battle.waters.first.shots.len(), battle.waters.second.shots[8].mark), (10, Mark::Hit));

    let disk = FakeDisk::default();
    disk.put("game.json", include_str!("../frozen/v1/game-while-placing.json"));
    let device = Device::resume(disk, 1);
    let placing = device.placing();
    assert_eq!((placing.viewer, placing.terms.names.second.as_str()), (Side::Second, "Rød"));
    assert_eq!(placing.pieces[0].place, "B2-F2".parse().ok());
}

#[test]
fn version_1_history_and_habits() {
    let mut device = Device::resume(version_1(), 1);
    let Statistics { totals, games, .. } = device.app.stats();
    assert_eq!((totals.games, totals.two_player_games, totals.wins, totals.best_streak), (14, 2, 6, 3));
    assert_eq!(games.iter().filter(|game| device.app.past_game(game.id).is_ok()).count(), 14);

    device.act(Action::GiveUp);
    assert_eq!((device.finished().hints, device.view.notices.len()), (1, 0));
    let [old, new] = [version_1(), device.disk].map(|disk| disk.json("habits.json")["data"]["games"].take());
    assert_eq!(new.as_array().unwrap()[..12], old.as_array().unwrap()[..]);
}

#[test]
fn version_1_is_written_again_with_every_field_as_it_was() {
    let (old, device) = (version_1(), Device::open(version_1(), 1));
    let (settings, export) = (device.disk.json("settings.json"), device.exported());
    let mut migrated = old.json("settings.json");
    (migrated["version"], migrated["saves"], migrated["gamesAtImport"]) = (json!(2), json!(1), Value::Null);
    assert_eq!((&settings, device.disk.json("settings.good.json")), (&migrated, migrated.clone()));
    assert_eq!(export["habits"], old.json("habits.json"));

    // The history now lists all of its games as counted, where it listed the last eight.
    let mut history = old.json("history.json");
    let ids: Vec<Value> =
        history["data"]["games"].as_array().unwrap().iter().rev().map(|it| it["id"].clone()).collect();
    assert_eq!(history["data"]["counted"], json!(ids[..8]));
    history["data"]["counted"] = json!(ids);
    assert_eq!(export["history"], history);

    for game in [V1[1].1, include_str!("../frozen/v1/game-while-placing.json")] {
        let disk = FakeDisk::default();
        disk.put("game.json", format!(" {game}"));
        let mut device = Device::resume(disk, 1);
        if device.try_act(Action::Release).is_err() {
            (0..2).for_each(|_| device.act(Action::Aim { cell: cell("J10") }));
        }
        assert_eq!(String::from_utf8_lossy(&device.disk.files()["game.json"]), game);
    }
}

#[test]
fn version_2_settings() {
    let disk = FakeDisk::default();
    disk.put("settings.json", SETTINGS_V2);
    let device = Device::open(disk, 1);
    assert_eq!((device.score(), device.view.can_undo_import, device.view.notices.len()), ((3, 2), true, 0));
    let mut frozen: Value = serde_json::from_str(SETTINGS_V2).unwrap();
    frozen["saves"] = json!(frozen["saves"].as_u64().unwrap() + 1);
    assert_eq!(device.disk.json("settings.json"), frozen);
}

#[test]
fn version_1_of_an_export_of_an_import_under_way_and_of_an_erasure() {
    let mut device = Device::open(FakeDisk::default(), 1);
    device.import(EXPORT_V1.as_bytes());
    let frozen: Value = serde_json::from_str(EXPORT_V1).unwrap();
    assert_eq!((device.exported(), device.tally()), (frozen.clone(), Tally::all(2)));

    let disk = version_1();
    disk.put("import.json", IMPORT_V1);
    let mut device = Device::open(disk, 1);
    assert_eq!(device.exported(), frozen);
    device.act(Action::UndoImport);
    assert_eq!(device.tally(), Tally::all(1));

    let disk = version_1();
    disk.put("erase.json", ERASE_V1);
    assert_eq!(Device::open(disk, 1).disk.names(), [""; 0]);
}
