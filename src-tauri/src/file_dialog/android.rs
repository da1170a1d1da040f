use std::fs::File;
use std::io::{self, Read};
use std::time::Duration;

use sjoslag_device::{Provider, save_through};
use tauri::WebviewWindow;
use tauri_plugin_dialog::{DialogExt, FilePath};
use tauri_plugin_fs::{FsExt, OpenOptions};

use crate::platform;

const PAUSE: Duration = Duration::from_millis(500);

pub fn save(window: &WebviewWindow, title: String, name: String, bytes: &[u8]) -> io::Result<bool> {
    let dialog = window.dialog().file().set_title(title).set_file_name(name).add_filter("JSON", &["json"]);
    let Some(address) = dialog.blocking_save_file() else { return Ok(false) };
    save_through(&Document { window, address }, bytes).map(|()| true)
}

pub fn open(window: &WebviewWindow, title: String) -> io::Result<Option<File>> {
    let picked = window.dialog().file().set_title(title).blocking_pick_file();
    picked.map(|address| read(window, address)).transpose()
}

fn read(window: &WebviewWindow, address: FilePath) -> io::Result<File> {
    window.fs().open(address, OpenOptions::new().read(true).clone())
}

struct Document<'a> {
    window: &'a WebviewWindow,
    address: FilePath,
}

impl Provider for Document<'_> {
    /// The fs plugin detaches the descriptor, and a cloud drive then keeps nothing
    /// (tauri-apps/plugins-workspace#3109).
    fn write(&self, mode: &str, bytes: &[u8]) -> io::Result<()> {
        platform::write_document(self.window, &self.address.to_string(), mode, bytes)
    }

    fn open(&self) -> io::Result<impl Read> {
        read(self.window, self.address.clone())
    }

    fn pause(&self) {
        std::thread::sleep(PAUSE);
    }
}
