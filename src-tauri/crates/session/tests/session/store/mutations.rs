//! A mutation test of every parser: each frozen file, changed at random as text and as JSON.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use sjoslag_rules::{Dice, dice};

use super::damage::use_everything;
use super::frozen::{
    ERASE_V1, EXPORT_V1, EXPORT_WITH_PLAYERS, IMPORT_V1, SETTINGS_V2, V1, WITH_HUNTS, WITH_PLAYERS, version_1,
};
use crate::support::*;

const EXPORT: &str = "an export";
const SAMPLES: [(&str, &str); 19] = [
    V1[0],
    V1[1],
    V1[2],
    V1[3],
    ("game.2.json", include_str!("../../frozen/v1/game-while-placing.json")),
    ("settings.good.json", SETTINGS_V2),
    ("import.json", IMPORT_V1),
    ("undo-import.json", EXPORT_V1),
    ("erase.json", ERASE_V1),
    (EXPORT, EXPORT_V1),
    (EXPORT, EXPORT_V1),
    (EXPORT, EXPORT_WITH_PLAYERS),
    WITH_PLAYERS[0],
    WITH_PLAYERS[1],
    WITH_PLAYERS[2],
    WITH_PLAYERS[3],
    WITH_PLAYERS[4],
    WITH_HUNTS[0],
    WITH_HUNTS[1],
];

fn mutate_text(bytes: &mut Vec<u8>, dice: &mut Dice) {
    let tokens = [
        "{", "}", "[", "]", ",", ":", "\"", "\\", "/*", "//", "#", "\u{feff}", "å", "-", "9", "e99", ".5",
        "null", "\\ud800", "{\"id\":",
    ];
    let start = dice.random_range(0..=bytes.len());
    let range = start..bytes.len().min(start + (1 << dice.random_range(0..12)));
    match dice.random_range(0..8) {
        0 => bytes.truncate(start),
        1 => _ = bytes.drain(range),
        2 => _ = bytes.splice(start..start, bytes[range].to_vec()),
        3 => bytes[range].make_ascii_uppercase(),
        4 => bytes[range].iter_mut().take(2).for_each(|byte| *byte = dice.random()),
        5 => {
            _ = bytes.splice(
                start..start,
                tokens.choose(dice).unwrap().repeat(1 << dice.random_range(0..16)).bytes(),
            )
        }
        6 => _ = bytes.splice(..0, [0xff, 0xfe]),
        _ => _ = bytes.splice(start..start, tokens.choose(dice).unwrap().bytes()),
    }
}

fn mutate_json(json: &mut Value, dice: &mut Dice) {
    let mut children: Vec<&mut Value> = match json {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    if !children.is_empty() && dice.random_ratio(7, 8) {
        return mutate_json(children.swap_remove(dice.random_range(0..children.len())), dice);
    }
    let numbers = json!([0, 1, -1, 5, 20, 255, u32::MAX, u64::MAX, 1e300]);
    let words = json!(["", "A1", "T20", "A1-T1", "first", "second", "table", "admiral", "giveUp"]);
    let odd = [numbers, words, json!([null, true, false, [], [8, 8], {}])].choose(dice).unwrap().clone();
    match json {
        Value::Array(items) if !items.is_empty() && dice.random() => {
            let (one, other) = (dice.random_range(0..items.len()), dice.random_range(0..items.len()));
            match dice.random_range(0..3) {
                0 => items.swap(one, other),
                1 => items.truncate(one),
                _ => items.insert(one, items[other].clone()),
            }
        }
        Value::Object(fields) if dice.random() => fields.retain(|_, _| dice.random_ratio(4, 5)),
        _ => *json = odd.as_array().unwrap().choose(dice).unwrap().clone(),
    }
}

/// Whatever is made of a file must be stable: it is saved, and exported, so that it reads back the same.
fn try_case(seed: u64) {
    let dice = &mut dice(seed, 0);
    let &(name, text) = SAMPLES.choose(dice).unwrap();
    let (mut json, changes) = (serde_json::from_str(text).unwrap(), dice.random_range(1..4));
    let bytes = if dice.random() {
        (0..changes).for_each(|_| mutate_json(&mut json, dice));
        json.to_string().into_bytes()
    } else {
        let mut bytes = text.as_bytes().to_vec();
        (0..changes).for_each(|_| mutate_text(&mut bytes, dice));
        bytes
    };

    let disk = if dice.random_ratio(1, 4) { version_1() } else { FakeDisk::default() };
    if name == "undo-import.json" {
        disk.put("settings.json", SETTINGS_V2);
    }
    disk.put(name, bytes.clone());
    let mut device = Device::open(disk, seed);
    if name == EXPORT && device.preview(&bytes[..]).is_ok() {
        device.act(Change::Import);
    } else {
        let _ = device.try_act(Change::UndoImport);
    }
    device.stats();
    // Only a version that has become newer may stand in the way.
    let export = device.export();
    device.act(Change::TryAgain);
    assert!(matches!(device.view.storage_error, None | Some(StorageError::Newer)));
    assert_eq!(Device::open(device.disk.copy(), seed).export(), export);
    if let Ok(export) = export {
        let unplayable = BadExport::Damaged { part: Some("settings.options".into()) };
        let refusal = device.preview(&export[..]).err();
        assert!(refusal.as_ref().is_none_or(|it| *it == Refusal::BadExport(unplayable)), "{refusal:?}");
    }
    if dice.random_ratio(1, if name.starts_with("game") { 3 } else { 40 }) {
        use_everything(device.disk);
    }
}

fn try_and_name(seed: u64) {
    assert!(std::panic::catch_unwind(|| try_case(seed)).is_ok(), "with the seed {seed}");
}

#[test]
fn mutated_files_cause_no_panic() {
    (0..500).for_each(try_and_name);
}

#[test]
#[ignore = "a wide sweep"]
fn many_more_mutated_files_cause_no_panic() {
    (500..20_000).for_each(try_and_name);
}
