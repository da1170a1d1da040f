//! What the session needs from the system. The web view sees neither the path nor the content of a file.

use std::io::{self, ErrorKind, Read, Write};
use std::sync::Mutex;

use sjoslag_session::Shell;
use tauri::{AppHandle, Manager, WebviewWindow};
use time::OffsetDateTime;

use crate::error_log::ErrorLog;
use crate::file_dialog;
#[cfg(mobile)]
use crate::platform;

/// Held while a dialog is open, so that a double tap opens one.
static DIALOG: Mutex<()> = Mutex::new(());

pub struct TauriShell {
    pub handle: AppHandle,
    pub log: &'static ErrorLog,
}

impl TauriShell {
    /// iOS may take the window away and ask for a new one, so it is looked up each time.
    fn window(&self) -> io::Result<WebviewWindow> {
        self.handle.get_webview_window("main").ok_or(ErrorKind::NotFound.into())
    }
}

impl Shell for TauriShell {
    fn locales(&self) -> String {
        #[cfg(target_os = "android")]
        if let Some(locales) = self.window().ok().as_ref().and_then(platform::preferred_locales) {
            return locales;
        }
        sys_locale::get_locales().collect::<Vec<_>>().join(",")
    }

    fn save_file(&self, title: String, bytes: &[u8]) -> io::Result<bool> {
        let Ok(_open) = DIALOG.try_lock() else { return Ok(false) };
        // With the date in its name, an export does not replace an older one by default.
        let today = OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc()).date();
        let Some(mut file) = file_dialog::create(&self.window()?, title, format!("sjoslag-{today}.json"))?
        else {
            return Ok(false);
        };
        file.write_all(bytes)?;
        match file.sync_all() {
            // A phone may hand out a pipe, which cannot be synced.
            Err(error) if !matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
                Err(error)
            }
            _ => Ok(true),
        }
    }

    fn open_file(&self, title: String) -> io::Result<Option<Box<dyn Read>>> {
        let Ok(_open) = DIALOG.try_lock() else { return Ok(None) };
        Ok(file_dialog::open(&self.window()?, title)?.map(|file| Box::new(file) as _))
    }

    #[cfg(mobile)]
    fn show_theme(&self, theme: sjoslag_session::Theme) {
        if let Ok(window) = self.window() {
            platform::show_theme(&window, theme);
        }
    }

    /// Each of the other web views speaks for itself.
    #[cfg(target_os = "linux")]
    fn announce(&self, text: String) {
        if let Ok(window) = self.window() {
            crate::screen_reader::announce(&window, text);
        }
    }

    #[cfg(not(target_os = "linux"))]
    fn copy(&self, text: String) -> io::Result<()> {
        use tauri_plugin_clipboard_manager::ClipboardExt;
        self.handle.clipboard().write_text(text).map_err(io::Error::other)
    }

    /// Here Tauri's plugin would bring its own clients for X11 and Wayland, which GTK already has.
    #[cfg(target_os = "linux")]
    fn copy(&self, text: String) -> io::Result<()> {
        let copy = move || gtk::Clipboard::get(&gtk::gdk::SELECTION_CLIPBOARD).set_text(&text);
        self.handle.run_on_main_thread(copy).map_err(io::Error::other)
    }

    fn error_report(&self) -> String {
        self.log.report()
    }
}
