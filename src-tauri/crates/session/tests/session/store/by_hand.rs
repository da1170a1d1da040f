//! Files that somebody has edited.

use serde_json::{Value, json};

use super::damage::use_everything;
use super::frozen::{IN_V1, V1, version_1};
use crate::support::*;

/// Changes each key, word, number and truth value, but no name.
fn retyped(json: Value, key: fn(&str) -> String, text: fn(&Value) -> Value) -> Value {
    match json {
        Value::Array(items) => items.into_iter().map(|item| retyped(item, key, text)).collect(),
        Value::Object(fields) => {
            let field = |(name, value): (String, Value)| {
                (key(&name), if name.starts_with("name") { value } else { retyped(value, key, text) })
            };
            fields.into_iter().map(field).collect()
        }
        Value::Null => json,
        _ => text(&json),
    }
}

#[test]
fn files_saved_by_hand_load_as_the_clean_ones_do() {
    let edits: [fn(Value) -> Vec<u8>; 8] = [
        |json| format!("{json:#}").replace("\"dark\"", "\"Dark\"").replace("\n}", ",\n}").into(),
        |json| format!("// mine\n{json:#}").replace("\"\n", "\", /* last */\n").into(),
        |json| {
            let shout = |it: &Value| json!(it.as_str().map_or(it.to_string(), String::from).to_uppercase());
            retyped(json, str::to_uppercase, shout).to_string().into()
        },
        |json| {
            let snake = |key: &str| {
                key.chars().flat_map(|it| it.is_uppercase().then_some('_').into_iter().chain([it])).collect()
            };
            retyped(json, snake, |it| it.as_str().map_or(it.clone(), |word| json!(format!(" {word} "))))
                .to_string()
                .into()
        },
        |json| format!("\u{feff}{json:#}\n").replace('\n', "\r\n").into(),
        |json| format!("\n\n  {json:#}  ").replace("  ", "\t").into(),
        |json| format!("\u{feff}{json:#}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |mut json| {
            json["note"] = json!("mine");
            let inner = if json.get("options").is_some() { "options" } else { "data" };
            json[inner]["colour"] = json!(["red"]);
            json.to_string().into()
        },
    ];
    let clean = use_everything(version_1());
    for edit in edits {
        let disk = version_1();
        V1.iter().for_each(|(file, _)| disk.put(file, edit(disk.json(file))));
        let device = use_everything(disk);
        assert_eq!((&device.view, device.exported()), (&clean.view, clean.exported()));
    }
}

#[test]
fn a_choice_made_by_hand_outranks_the_good_copy() {
    let disk = Device::open(version_1(), 1).disk;
    disk.edit("settings.json", |file| file["options"]["theme"] = json!("Light"));
    let view = Device::open(disk, 2).view;
    assert_eq!((view.options.theme, view.notices), (Theme::Light, vec![]));
}

#[test]
fn stored_rules_with_no_layout_are_refused_at_the_start_of_a_game() {
    let disk = version_1();
    disk.edit("settings.json", |file| {
        file["options"]["rules"] = json!(Setup { size: 6, fleet: vec![4; 9], ..Setup::default() })
    });
    let mut device = Device::open(disk, 1);
    let cause = sjoslag_rules::RulesError::NoLayout;
    device.refuses(Go::Start { discard: true }, Refusal::Rules(cause));
    assert_eq!(device.tally(), IN_V1);
}
