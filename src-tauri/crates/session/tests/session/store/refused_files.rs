//! A file that is no whole export is refused with the cause, and changes nothing.

use std::io::{self, Read};

use serde_json::{Value, json};

use super::frozen::{frozen, sample};
use crate::support::*;

fn edited(export: &str, path: &str, value: Value) -> Vec<u8> {
    let mut json: Value = serde_json::from_slice(&frozen(export)).unwrap();
    *json.pointer_mut(path).unwrap() = value;
    json.to_string().into()
}

#[test]
fn a_wrong_cut_or_oversized_file_is_refused_with_the_cause() {
    const NEW: &str = "database-1/export.json";
    const OLD: &str = "v3/export.json";
    let mut device = Device::open(sample("v1"), 1);
    let (before, whole) = (device.disk.files(), frozen(NEW));
    let in_a_letter = whole.iter().position(|byte| !byte.is_ascii()).unwrap();
    let at = |part: &str| BadExport::Damaged { part: Some(part.into()) };
    for (bytes, cause) in [
        (b" \n".into(), BadExport::Empty),
        (b"\x89PNG\r\n".into(), BadExport::Foreign),
        (b"{\"version\": 7}".into(), BadExport::Foreign),
        (before[PREFERENCES].clone(), BadExport::Foreign),
        (before[DATABASE].clone(), BadExport::Foreign),
        (whole[..whole.len() - 1].into(), BadExport::Cut),
        (whole[..=in_a_letter].into(), BadExport::Cut),
        (frozen(OLD)[..500].into(), BadExport::Cut),
        ([&whole[..in_a_letter], &whole[in_a_letter + 1..]].concat(), BadExport::Damaged { part: None }),
        ([&whole[..], b"}"].concat(), BadExport::Damaged { part: None }),
        (edited(NEW, "/version", json!(99)), BadExport::Newer),
        (edited(NEW, "/data/settings/options/theme", json!("plaid")), at("data.settings.options.theme")),
        (edited(NEW, "/data/settings/options/rules/size", json!(99)), at("settings")),
        (edited(NEW, "/data/settings/roster/players", json!([])), at("data.settings.roster")),
        (edited(NEW, "/data/games/1/played/record/rules/size", json!(4)), at("games")),
        (edited(NEW, "/data/games/1/played/id", json!(1_u64 << 60)), at("games")),
        (edited(NEW, "/data/saved/0/played/record/rules/mines", json!(9)), at("saved")),
        (edited(NEW, "/data/baselines/0/sums/career/boards/0/size", json!(200)), at("baselines")),
        (edited(OLD, "/habits", json!(null)), at("habits")),
        (edited(OLD, "/history/data/games/1/hints", json!(-1)), BadExport::Damaged { part: None }),
    ] {
        let fates = vec![Fate::LeftOut; device.preview(&frozen(OLD)).unwrap().arrivals.len()];
        assert_eq!(device.preview(&bytes), Err(Refusal::BadExport(cause)));
        assert_eq!(
            device.try_act(Change::Import { fates }),
            Err(Refusal::NotNow),
            "the earlier preview is gone"
        );
    }
    let endless = io::Cursor::new(whole).chain(io::repeat(b' '));
    assert_eq!(device.preview_from(endless), Err(Refusal::BadExport(BadExport::TooLarge)));
    assert_eq!(device.disk.files(), before);
}

#[test]
fn an_export_that_an_editor_has_saved_again_is_the_same_export() {
    for clean in ["database-1/export.json", "v3/export.json"].map(frozen) {
        let mut device = Device::new();
        device.import(&clean);
        let (once, json) = (device.everything(), serde_json::from_slice::<Value>(&clean).unwrap());
        let text = format!("\u{feff}{json:#}\n").replace('\n', "\r\n");
        for bytes in [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()] {
            device.import(&bytes);
            assert_eq!(device.everything(), once);
        }
    }
}
