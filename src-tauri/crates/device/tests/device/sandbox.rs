use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use sjoslag_device::{Sandbox, export_name};
use tempfile::TempDir;

use crate::EXPORT;

fn sandbox() -> (TempDir, Sandbox) {
    let home = tempfile::tempdir().unwrap();
    let [documents, temporary] = ["Documents", "tmp"].map(|name| home.path().join(name));
    [&documents, &temporary].into_iter().try_for_each(fs::create_dir).unwrap();
    (home, Sandbox { documents, temporary })
}

fn put(path: PathBuf) -> PathBuf {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, EXPORT).unwrap();
    path
}

fn is_empty(folder: &Path) -> bool {
    fs::read_dir(folder).unwrap().next().is_none()
}

#[test]
fn the_save_dialog_finds_the_whole_export_which_is_gone_afterwards() {
    let ((_home, sandbox), name) = (sandbox(), export_name("2026-12-28"));
    let copied = sandbox.export(&name, EXPORT, || fs::read(sandbox.documents.join(&name)).unwrap());
    assert_eq!(copied.unwrap(), EXPORT);
    assert!(is_empty(&sandbox.documents));
}

#[cfg(target_os = "linux")]
#[test]
fn no_dialog_opens_for_an_export_that_is_not_whole() {
    for device in ["/dev/full", "/dev/null"] {
        let ((_home, sandbox), name) = (sandbox(), export_name("2026-12-28"));
        std::os::unix::fs::symlink(device, sandbox.documents.join(&name)).unwrap();
        let outcome: io::Result<()> = sandbox.export(&name, EXPORT, || panic!("the dialog has opened"));
        assert!(outcome.is_err() && is_empty(&sandbox.documents));
    }
}

#[cfg(unix)]
#[test]
fn the_copy_of_an_import_is_read_and_gone() {
    let (_home, sandbox) = sandbox();
    let mut file = sandbox.import(&put(sandbox.temporary.join("no.sjoslag.game-Inbox/any name"))).unwrap();
    assert!(is_empty(&sandbox.temporary));
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).unwrap();
    assert_eq!(bytes, EXPORT);
}

#[test]
fn a_sweep_takes_what_a_kill_has_left_and_nothing_else() {
    let (home, sandbox) = sandbox();
    let left = ["Documents/sjoslag-2026-01-02.json", "tmp/no.sjoslag.game-Inbox/a.json"];
    let others = ["Documents/notes.json", "tmp/WebKit/cache", "Drive/sjoslag-2026-01-02.json"];
    let (left, others) =
        (left.map(|name| put(home.path().join(name))), others.map(|name| put(home.path().join(name))));
    sandbox.import(&others[2]).unwrap();
    assert!(left.iter().all(|path| !path.exists()) && others.iter().all(|path| path.exists()));
}
