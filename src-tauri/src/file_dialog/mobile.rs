//! The system grants access to the one file that is picked, so no permission is needed.

use std::fs::File;
use std::io;

use tauri::WebviewWindow;
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FsExt, OpenOptions};

pub fn create(window: &WebviewWindow, title: String, name: String) -> io::Result<Option<File>> {
    let dialog = window.dialog().file().set_title(title).set_file_name(name).add_filter("JSON", &["json"]);
    let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
    dialog.blocking_save_file().map(|picked| window.fs().open(picked, options)).transpose()
}

/// Any file can be picked, since a messenger may have changed its type.
pub fn open(window: &WebviewWindow, title: String) -> io::Result<Option<File>> {
    let picked = window.dialog().file().set_title(title).blocking_pick_file();
    picked.map(|picked| window.fs().open(picked, OpenOptions::new().read(true).clone())).transpose()
}
