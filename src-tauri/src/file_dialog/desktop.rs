use std::fs::File;
use std::io;
use std::sync::mpsc;

use rfd::{AsyncFileDialog, FileHandle};
use sjoslag_device::save_at;
use tauri::WebviewWindow;

pub fn save(window: &WebviewWindow, title: String, name: String, bytes: &[u8]) -> io::Result<bool> {
    let picked =
        ask(window, title, |dialog| dialog.set_file_name(name).add_filter("JSON", &["json"]).save_file())?;
    picked.map_or(Ok(false), |file| save_at(file.path(), bytes).map(|()| true))
}

pub fn open(window: &WebviewWindow, title: String) -> io::Result<Option<File>> {
    ask(window, title, AsyncFileDialog::pick_file)?.map(|file| File::open(file.path())).transpose()
}

/// A dialog must be opened on the thread that draws, and must not be waited for there.
fn ask<Answer: Future<Output = Option<FileHandle>> + Send + 'static>(
    window: &WebviewWindow,
    title: String,
    show: impl FnOnce(AsyncFileDialog) -> Answer + Send + 'static,
) -> io::Result<Option<FileHandle>> {
    let ((sender, receiver), parent) = (mpsc::channel(), window.clone());
    let open = move || _ = sender.send(show(AsyncFileDialog::new().set_title(title).set_parent(&parent)));
    window.run_on_main_thread(open).map_err(io::Error::other)?;
    Ok(tauri::async_runtime::block_on(receiver.recv().map_err(io::Error::other)?))
}
