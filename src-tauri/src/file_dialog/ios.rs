use std::fs::File;
use std::io;

use sjoslag_device::Sandbox;
use tauri::{AppHandle, Manager, WebviewWindow};
use tauri_plugin_dialog::DialogExt;

pub fn save(window: &WebviewWindow, title: String, name: String, bytes: &[u8]) -> io::Result<bool> {
    let dialog = window.dialog().file().set_title(title).set_file_name(&name);
    sandbox(window.app_handle())?.export(&name, bytes, || dialog.blocking_save_file().is_some())
}

pub fn open(window: &WebviewWindow, title: String) -> io::Result<Option<File>> {
    let Some(copy) = window.dialog().file().set_title(title).blocking_pick_file() else { return Ok(None) };
    sandbox(window.app_handle())?.import(&copy.into_path().map_err(io::Error::other)?).map(Some)
}

pub fn sandbox(shell: &AppHandle) -> io::Result<Sandbox> {
    let documents = shell.path().document_dir().map_err(io::Error::other)?;
    Ok(Sandbox { documents, temporary: std::env::temp_dir() })
}
