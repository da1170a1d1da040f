//! Files that are torn, too large, too new, edited by hand, or plain noise.

use proptest::prelude::*;
use serde_json::{Value, json};
use sjoslag_session::*;

use crate::frozen::{V1, version_1};
use crate::support::*;

/// Makes the app read every file, and play a little.
fn use_everything(disk: FakeDisk) -> Device {
    let mut device = Device::open(disk, 1);
    if let Some(game) = device.app.stats().games.first() {
        device.app.past_game(game.id).unwrap();
    }
    if device.try_act(Action::Continue).is_err() {
        device.start_another(against(Level::Admiral, Setup::default()));
    }
    let dice = &mut sjoslag_rules::dice(1, 0);
    (0..6).for_each(|_| _ = device.step_at_random(dice));
    let _ = device.try_act(Action::GiveUp);
    device
}

#[test]
fn a_bad_file_is_set_aside_and_the_player_is_told() {
    for (file, text) in V1 {
        let newer =
            text.replace("\"version\":1", "\"version\":2").replace("\"version\": 1", "\"version\": 2");
        let limit = if file == "history.json" { 16 << 20 } else { 1 << 20 };
        let padded = text.to_owned() + &" ".repeat(limit);
        for (bad, damage) in [
            (&text[..text.len() / 2], Damage::Unreadable),
            (&newer, Damage::Newer),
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
fn a_file_that_cannot_be_moved_is_never_overwritten() {
    let disk = FakeDisk::default();
    disk.put("game.json", "{\"version\":7}");
    disk.fail_after(Some(-1));
    let mut device = Device::open(disk, 1);
    device.disk.fail_after(None);
    device.act(Action::Start { discard: false });
    assert!(device.view.unsaved);
    assert_eq!(device.disk.files()["game.json"], b"{\"version\":7}");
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
    let fields = ["options.ownRules", "options.theme", "scoreboard.easy.first"].map(String::from).into();
    assert_eq!(view.notices, [Notice::FieldsSkipped { fields }]);
}

#[test]
fn files_saved_by_hand_load_as_the_clean_ones_do() {
    let edits: [fn(Value) -> Vec<u8>; 4] = [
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
        assert_eq!((&device.view, device.app.stats()), (&clean.view, clean.app.stats()));
    }
}

#[test]
fn erasing_leaves_no_file_and_no_trace() {
    let disk = version_1();
    disk.put("game.json", "torn");
    let mut device = use_everything(disk);
    device.act(Action::EraseEverything);
    assert_eq!(device.disk.files().into_keys().collect::<Vec<_>>(), [""; 0]);
    assert_eq!(View { revision: 0, ..device.view }, Device::open(FakeDisk::default(), 1).view);
    assert_eq!(device.app.stats().totals.games, 0);
}

/// The JSON pointer of every value in `json`.
fn pointers(json: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match json {
        Value::Array(items) => {
            items.iter().enumerate().take(4).map(|(at, item)| (at.to_string(), item)).collect()
        }
        Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), field)).collect(),
        _ => Vec::new(),
    };
    let below = children
        .into_iter()
        .flat_map(|(key, child)| pointers(child).into_iter().map(move |rest| format!("/{key}{rest}")));
    below.chain([String::new()]).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn cut_and_scrambled_files_cause_no_panic(file in 0..V1.len(), at: prop::sample::Index, noise: Vec<u8>, is_cut: bool) {
        let ((name, text), disk) = (V1[file], version_1());
        let (head, tail) = text.as_bytes().split_at(at.index(text.len()));
        let bytes = if is_cut { head.to_vec() } else { [head, &noise[..noise.len() % 3], &tail[1..]].concat() };
        disk.put(name, bytes);
        let device = use_everything(disk);
        prop_assert!(!is_cut || !device.view.notices.is_empty());
    }

    #[test]
    fn files_with_any_value_in_any_field_cause_no_panic(file in 0..V1.len(), at: prop::sample::Index, with: prop::sample::Index) {
        let odd = json!([null, true, 0, -1, 5, 20, 255, 4_294_967_295_u32, 1e300, "", "T20", "A1-T1", "second", "giveUp", [], [8, 8], {}]);
        let disk = version_1();
        disk.edit(V1[file].0, |json| {
            let pointer = at.get(&pointers(json)).clone();
            *json.pointer_mut(&pointer).unwrap() = with.get(odd.as_array().unwrap()).clone();
        });
        prop_assert!(!use_everything(disk).view.unsaved);
    }
}
