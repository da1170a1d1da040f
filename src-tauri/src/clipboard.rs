//! Writes text to the clipboard, which is never read.

use tauri::Window;

#[cfg(not(target_os = "linux"))]
pub fn write(window: &Window, text: String) -> Option<()> {
    use tauri_plugin_clipboard_manager::ClipboardExt;
    window.clipboard().write_text(text).ok()
}

/// Here Tauri's plugin brings its own clients for X11 and Wayland, which the window's GTK already has.
#[cfg(target_os = "linux")]
pub fn write(window: &Window, text: String) -> Option<()> {
    window
        .run_on_main_thread(move || gtk::Clipboard::get(&gtk::gdk::SELECTION_CLIPBOARD).set_text(&text))
        .ok()
}
