//! Export, import, and undoing an import.

use std::io::{self, Read};

use serde_json::{Value, json};

use super::frozen::{EXPORT_V1, IN_V1, migrated, upgraded, version_1};
use crate::support::*;

fn edited(change: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut export = serde_json::from_str(EXPORT_V1).unwrap();
    change(&mut export);
    export.to_string().into()
}

#[test]
fn a_new_device_gets_everything_but_the_unfinished_game() {
    let old = Device::open(version_1(), 1);
    let export = old.export().unwrap();
    let unfinished = old.disk.json("game.json")["data"]["played"]["id"].to_string();
    assert!(!String::from_utf8_lossy(&export).contains(&unfinished));

    let mut new = Device::open(FakeDisk::default(), 2);
    new.lose_games(1);
    new.start_another(for_two(false, tiny()));
    let before = new.disk.files();
    let ImportPreview { file, device } = new.preview(&export[..]).unwrap();
    let players = old.view.players.clone();
    assert_eq!(file, ExportSummary { games: 14, wins: 6, own_rules: 1, seas: 0, games_learned: 12, players });
    assert_eq!((device.games, device.wins, new.disk.files()), (1, 0, before));

    new.act(Change::Import);
    new.refuses(Change::Import, Refusal::NotNow);
    let restarted = Device::resume(new.disk, 3);
    assert_eq!((restarted.exported(), restarted.stats()), (old.exported(), old.stats()));
    assert!(restarted.placing().terms.people.second.is_some());
}

#[test]
fn an_import_can_be_undone_once_and_the_games_since_are_kept() {
    let mut device = Device::open(version_1(), 1);
    device.refuses(Change::UndoImport, Refusal::NothingToUndo);
    let options = device.view.options.clone();
    device.import(EXPORT_V1.as_bytes());
    device.lose_games(2);
    let mut device = Device::open(device.disk, 2);
    assert!(device.view.can_undo_import && device.tally() == Tally::all(5));

    device.disk.fail_when(|op, name| op == Op::Read && name == "undo-import.json");
    device.refuses(Change::UndoImport, Refusal::Files(StorageError::NoAccess));
    device.disk.mend();
    device.act(Change::UndoImport);
    assert_eq!(device.view.notices, []);
    assert_eq!((Tally::on(&device.disk), &device.view.options), (IN_V1.plus(3), &options));
    assert!(!device.view.can_undo_import && !device.disk.names().contains(&"undo-import.json".into()));
    device.refuses(Change::UndoImport, Refusal::NothingToUndo);
}

#[test]
fn undoing_is_offered_only_while_every_game_since_is_kept() {
    let mut device = Device::new();
    device.import(EXPORT_V1.as_bytes());
    device.lose_games(199);
    let mut copy = Device::open(device.disk.copy(), 2);
    copy.act(Change::UndoImport);
    assert_eq!((copy.tally().scoreboard, copy.tally().history), (199, 199));
    device.lose_games(1);
    assert!(!device.view.can_undo_import && !device.disk.names().contains(&"undo-import.json".into()));
}

#[test]
fn an_export_has_the_games_that_a_full_disk_could_not_take() {
    let mut device = Device::open(version_1(), 1);
    device.disk.leave_room(0);
    device.lose_games(2);
    assert_eq!((device.tally(), Tally::on(&device.disk)), (IN_V1.plus(3), IN_V1));
    device.preview(EXPORT_V1.as_bytes()).unwrap();
    device.refuses(Change::Import, Refusal::Files(StorageError::DiskFull));
}

#[test]
fn a_wrong_cut_or_oversized_file_is_refused_with_the_cause() {
    let mut device = Device::open(upgraded(), 1);
    let before = device.disk.files();
    let damaged = |part: &str| BadExport::Damaged { part: Some(part.into()) };
    for (bytes, cause) in [
        (b" \n".into(), BadExport::Empty),
        (b"\x89PNG\r\n".into(), BadExport::Foreign),
        (b"{\"version\": 7}".into(), BadExport::Foreign),
        (b"[1, 2]".into(), BadExport::Foreign),
        (before["settings.json"].clone(), BadExport::Foreign),
        (before["history.json"].clone(), BadExport::Foreign),
        (EXPORT_V1.as_bytes()[..EXPORT_V1.len() / 2].into(), BadExport::Cut),
        (EXPORT_V1.as_bytes()[..EXPORT_V1.len() - 1].into(), BadExport::Cut),
        (EXPORT_V1.replacen("[", "", 1).into(), BadExport::Damaged { part: None }),
        (edited(|it| it["version"] = json!(99)), BadExport::Newer),
        (edited(|it| it["history"]["version"] = json!(99)), BadExport::Newer),
        (edited(|it| it["habits"] = json!(null)), damaged("habits")),
        (edited(|it| it["history"]["data"]["games"][1]["hints"] = json!(-1)), damaged("history.games")),
        (edited(|it| it["settings"]["options"]["theme"] = json!("plaid")), damaged("settings.options.theme")),
        (
            edited(|it| _ = it["settings"].as_object_mut().unwrap().remove("scoreboard")),
            damaged("settings.scoreboard"),
        ),
        (
            edited(|it| {
                it["settings"]["options"]["rules"] = json!(Setup { size: 6, fleet: vec![4; 9], ..tiny() })
            }),
            damaged("settings.options"),
        ),
    ] {
        device.preview(EXPORT_V1.as_bytes()).unwrap();
        assert_eq!(device.preview(&bytes[..]), Err(Refusal::BadExport(cause)));
        assert_eq!(
            device.try_act(Change::Import),
            Err(Refusal::NotNow),
            "an earlier preview no longer holds"
        );
    }
    let endless = EXPORT_V1.as_bytes().chain(io::repeat(b' '));
    assert_eq!(device.preview_from(endless), Err(Refusal::BadExport(BadExport::TooLarge)));
    assert_eq!(device.disk.files(), before);
}

#[test]
fn an_export_is_read_however_an_editor_saved_it_and_its_parts_are_migrated() {
    let clean: Value = serde_json::from_str(EXPORT_V1).unwrap();
    let text = format!("\u{feff}{clean:#}\n").replace("\n}", ",\n}").replace('\n', "\r\n");
    let with_old_settings = edited(|it| {
        it["settings"]["version"] = json!(1);
        it["settings"].as_object_mut().unwrap().retain(|key, _| key != "saves" && key != "gamesAtImport");
    });
    for bytes in [text.encode_utf16().flat_map(u16::to_be_bytes).collect(), text.into(), with_old_settings] {
        let mut device = Device::new();
        device.import(&bytes);
        assert_eq!(device.exported(), migrated(EXPORT_V1));
    }
}
