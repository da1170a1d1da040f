use std::collections::BTreeSet;
use std::path::Path;

use sjoslag_session::{App, Folder, Language};

#[test]
fn the_registry_and_the_catalogues_have_the_same_languages() {
    let folder = tempfile::tempdir().unwrap();
    let mut registered = BTreeSet::new();
    for offered in App::open(Folder::new(folder.path()), 1, "").bootstrap().languages {
        let tag = serde_json::json!(offered.language).as_str().unwrap().to_owned();
        assert_eq!(Language::from_locales(&tag), offered.language);
        registered.insert(tag);
    }
    let catalogues = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../ui/src/i18n/catalogues");
    let files = catalogues.read_dir().unwrap().map(|file| file.unwrap().file_name());
    let translated: BTreeSet<String> =
        files.filter_map(|name| Some(name.to_str()?.strip_suffix(".ftl")?.to_owned())).collect();
    assert_eq!(registered, translated);
}
