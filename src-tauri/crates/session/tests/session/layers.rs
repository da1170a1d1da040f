//! A folder of this crate may import only the folders below it, and nothing through `lib.rs`.
//! Neither rustc nor clippy has a lint for that.

use std::fs;
use std::path::{Path, PathBuf};

const TOP_TO_BOTTOM: [&str; 10] =
    ["app", "screen", "coach", "store", "household", "career", "options", "players", "play", "refusal"];

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

#[test]
fn no_import_points_up() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert_eq!(fs::read_dir(&source).unwrap().count(), TOP_TO_BOTTOM.len() + 1, "each folder, and lib.rs");
    for (at, layer) in TOP_TO_BOTTOM.iter().enumerate() {
        for file in files_below(&source.join(layer)) {
            let code = fs::read_to_string(&file).unwrap();
            for path in code.split("crate::").skip(1) {
                let is_below =
                    TOP_TO_BOTTOM[at..].iter().any(|below| path.starts_with(&format!("{below}::")));
                assert!(is_below, "{file:?} imports {}", path.lines().next().unwrap());
            }
            let depth =
                file.strip_prefix(&source).unwrap().iter().count() - usize::from(file.ends_with("mod.rs"));
            assert!(!code.contains(&"super::".repeat(depth)), "{file:?} leaves its folder without `crate::`");
        }
    }
}
