//! What the session needs from the system. The web view sees neither the path nor the content of a file.

use std::io::{self, Read};
use std::sync::Mutex;

use sjoslag_device::export_name;
use sjoslag_session::Shell;
use tauri::AppHandle;
use time::OffsetDateTime;

use crate::error_log::ErrorLog;
#[cfg(mobile)]
use crate::phone::TauriPhone;
use crate::{clipboard, file_dialog, window};

/// Held while a dialog is open, so that a double tap opens one.
static DIALOG: Mutex<()> = Mutex::new(());

pub struct TauriShell {
    handle: AppHandle,
    log: &'static ErrorLog,
    #[cfg(mobile)]
    phone: TauriPhone,
}

impl TauriShell {
    pub fn new(handle: &AppHandle, log: &'static ErrorLog) -> Self {
        Self {
            handle: handle.clone(),
            log,
            #[cfg(mobile)]
            phone: TauriPhone::new(handle.clone()),
        }
    }
}

impl Shell for TauriShell {
    fn locales(&self) -> String {
        #[cfg(target_os = "android")]
        if let Some(locales) =
            window::find(&self.handle).ok().as_ref().and_then(crate::platform::preferred_locales)
        {
            return locales;
        }
        sys_locale::get_locales().collect::<Vec<_>>().join(",")
    }

    fn save_file(&self, title: String, bytes: &[u8]) -> io::Result<bool> {
        let Ok(_open) = DIALOG.try_lock() else { return Ok(false) };
        let today = OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc()).date();
        file_dialog::save(&window::find(&self.handle)?, title, export_name(today), bytes)
    }

    fn open_file(&self, title: String) -> io::Result<Option<Box<dyn Read>>> {
        let Ok(_open) = DIALOG.try_lock() else { return Ok(None) };
        Ok(file_dialog::open(&window::find(&self.handle)?, title)?.map(|file| Box::new(file) as _))
    }

    fn paste(&self) -> Option<String> {
        clipboard::paste(&window::find(&self.handle).ok()?)
    }

    fn copy(&self, text: String) -> io::Result<()> {
        clipboard::copy(&window::find(&self.handle)?, text)
    }

    #[cfg(mobile)]
    fn phone(&self) -> Option<&dyn sjoslag_session::Phone> {
        Some(&self.phone)
    }

    /// Each of the other web views speaks for itself.
    #[cfg(target_os = "linux")]
    fn announce(&self, text: String) {
        if let Ok(window) = window::find(&self.handle) {
            crate::screen_reader::announce(&window, text);
        }
    }

    fn error_report(&self) -> String {
        self.log.report()
    }
}
