//! The one window. `tauri.conf.json` describes it, but leaves the making of it to `open`.

use tauri::{AppHandle, WebviewWindowBuilder};

pub fn open(shell: &AppHandle) -> tauri::Result<()> {
    for config in &shell.config().app.windows {
        let _window = WebviewWindowBuilder::from_config(shell, config)?.build()?;
        #[cfg(target_os = "ios")]
        crate::platform::leave_safe_area_to_page(&_window);
    }
    Ok(())
}
