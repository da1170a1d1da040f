//! A mutation test of every parser: each frozen file, changed at random as text and as JSON.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::{Value, json};
use sjoslag_rules::{Dice, dice};

use super::frozen::{OLDER_EXPORTS, frozen, older_devices, sample};
use crate::support::*;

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

const EXPORTS: [&str; 2] = ["database-1/export.json", "database-4/export.json"];

fn mutated(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let (mut json, mut bytes) = (serde_json::from_slice(bytes).unwrap(), bytes.to_vec());
    let changes = 0..dice.random_range(1..4);
    if dice.random() {
        changes.for_each(|_| mutate_json(&mut json, dice));
        return json.to_string().into_bytes();
    }
    changes.for_each(|_| mutate_text(&mut bytes, dice));
    bytes
}

/// Whatever is made of a file can be shown and played, and is stored and exported so that it reads back the same.
fn try_case(seed: u64) {
    let dice = &mut dice(seed, 0);
    let mut device = if dice.random() {
        let disk = older_devices().into_iter().chain([sample("database-1")]).choose(dice).unwrap();
        let (name, bytes) =
            disk.files().into_iter().filter(|file| file.0.ends_with(".json")).choose(dice).unwrap();
        disk.put(&name, mutated(&bytes, dice));
        Device::open(disk, seed)
    } else {
        let older = OLDER_EXPORTS.choose(dice).filter(|_| dice.random());
        let export = mutated(&frozen(older.or(EXPORTS.choose(dice)).unwrap()), dice);
        let mut device = Device::open(Disk::default(), seed);
        if device.preview(&export).is_err() {
            return;
        }
        device.import(&export);
        device
    };
    if dice.random_ratio(1, 4) {
        let _ = device.try_act(Change::UndoImport);
    }
    device.view.players.iter().for_each(|player| _ = device.stats_of(player.id));
    device.calendar("2026-12-29");
    let export = device.export().unwrap();
    assert!(
        device.is_saved() && device.preview(&export).is_ok() && device.restarted().export() == Ok(export)
    );
    let Duels { own_move, waiting, .. } = device.duels();
    for game in own_move.into_iter().chain(waiting) {
        device.act(Go::Resume { game: game.id });
        let _ = (device.try_act(Move::SkipToResult), device.try_act(GiveUp), device.try_act(Go::PlayAgain));
    }
    let _ = device.try_act(Go::Menu);
    let on_own_boards = device.menu().unfinished.iter().find(|game| game.terms.way == Some(Way::OwnBoards));
    if let Some(game) = on_own_boards.map(|game| game.id) {
        device.act(Go::Resume { game });
        let _ = device.try_act(Move::Hear { mark: Mark::Miss, wreck: None });
        while device.try_act(Move::TakeBack).is_ok() {}
    } else if device.try_act(Resume).is_ok() {
        (0..3).for_each(|_| _ = device.step_at_random(dice));
        let _ = device.try_act(GiveUp);
    }
}

fn try_and_name(seed: u64) {
    assert!(std::panic::catch_unwind(|| try_case(seed)).is_ok(), "with the seed {seed}");
}

#[test]
fn mutated_files_cause_no_panic() {
    (0..300).for_each(try_and_name);
}

#[test]
#[ignore = "a wide sweep"]
fn many_more_mutated_files_cause_no_panic() {
    (300..10_000).for_each(try_and_name);
}
