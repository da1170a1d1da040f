//! Text to and from the clipboard. `paste` waits for the main thread, so it must be called on another.

use std::io;

use tauri::WebviewWindow;
#[cfg(not(target_os = "linux"))]
use tauri_plugin_clipboard_manager::ClipboardExt;

#[cfg(not(target_os = "linux"))]
pub fn copy(window: &WebviewWindow, text: String) -> io::Result<()> {
    window.clipboard().write_text(text).map_err(io::Error::other)
}

#[cfg(not(any(target_os = "linux", target_os = "android")))]
pub fn paste(window: &WebviewWindow) -> Option<String> {
    window.clipboard().read_text().ok()
}

// The plugin reads only plain text there, and chat apps copy styled text too.
#[cfg(target_os = "android")]
pub use crate::platform::paste;

/// Here Tauri's plugin would bring its own clients for X11 and Wayland, which GTK already has.
#[cfg(target_os = "linux")]
pub fn copy(window: &WebviewWindow, text: String) -> io::Result<()> {
    let copy = move || gtk::Clipboard::get(&gtk::gdk::SELECTION_CLIPBOARD).set_text(&text);
    window.run_on_main_thread(copy).map_err(io::Error::other)
}

#[cfg(target_os = "linux")]
pub fn paste(window: &WebviewWindow) -> Option<String> {
    let (answer, answered) = std::sync::mpsc::channel();
    let ask = move || {
        let clipboard = gtk::Clipboard::get(&gtk::gdk::SELECTION_CLIPBOARD);
        clipboard.request_text(move |_, text| _ = answer.send(text.map(String::from)));
    };
    window.run_on_main_thread(ask).ok()?;
    answered.recv().ok()?
}
