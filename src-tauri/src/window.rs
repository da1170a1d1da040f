//! The one window. `tauri.conf.json` describes it, but leaves the making of it to `open`.

use std::io::{self, ErrorKind};

use tauri::{AppHandle, Manager, WebviewWindow, WebviewWindowBuilder};

pub fn open(shell: &AppHandle) -> tauri::Result<()> {
    for config in &shell.config().app.windows {
        let _window = WebviewWindowBuilder::from_config(shell, config)?.build()?;
        #[cfg(target_os = "ios")]
        crate::platform::leave_safe_area_to_page(&_window);
    }
    Ok(())
}

/// iOS may take the window away and ask for a new one, so it is looked up each time.
pub fn find(shell: &AppHandle) -> io::Result<WebviewWindow> {
    shell.get_webview_window("main").ok_or(ErrorKind::NotFound.into())
}
