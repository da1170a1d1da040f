//! Makes `ui/src/bindings.ts` from the Rust types. `UPDATE_BINDINGS=1` rewrites the committed file.

use std::fs;

use serde_json::json;
use sjoslag_voyage::VOYAGE;
use specta_typescript::Typescript;
use strum::EnumMessage;

use crate::support::*;

const COMMITTED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../ui/src/bindings.ts");

fn bindings() -> String {
    let languages: Vec<_> = Language::VARIANTS.iter().map(|it| (it, it.get_message())).collect();
    let level_means: Vec<_> = Level::VARIANTS.iter().map(|it| (it, it.classic_mean())).collect();
    let constants = [
        ("COLOURS", json!(Colour::VARIANTS)),
        ("EMBLEMS", json!(Emblem::VARIANTS)),
        ("GUEST", json!(PlayerId::GUEST)),
        ("LANGUAGES", json!(languages)),
        ("LEVEL_MEANS", json!(level_means)),
        ("LIMITS", limits()),
        ("PRESETS", json!(Preset::VARIANTS)),
        ("VOYAGE", json!(VOYAGE.battles_and_puzzles().map(|battle| &battle.id).collect::<Vec<_>>())),
    ];
    let constants = constants.map(|(name, value)| format!("\nexport const {name} = {value} as const;\n"));
    let types = specta::Types::default().register::<Request>().register::<Replies>().register::<Refusal>();
    Typescript::default().export(&types, specta_serde::Format).unwrap() + &constants.concat()
}

#[test]
fn the_committed_bindings_are_fresh() {
    if std::env::var_os("UPDATE_BINDINGS").is_some() {
        fs::write(COMMITTED, bindings()).unwrap();
    }
    let committed = fs::read_to_string(COMMITTED).unwrap().replace("\r\n", "\n");
    assert!(committed == bindings(), "the bindings are stale: run `npm run tool -- bindings`");
}
