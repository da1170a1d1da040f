//! One window, where it was last time. A second start brings it forward.

use std::{fs, io};

use tauri::{AppHandle, Builder, Manager, RunEvent, Wry};
use tauri_plugin_window_state::StateFlags;

/// Managed once the player has erased everything.
struct WindowForgotten;

pub fn with_plugins(builder: Builder<Wry>) -> Builder<Wry> {
    let bring_forward = tauri_plugin_single_instance::init(|shell, _, _| {
        for window in shell.webview_windows().values() {
            // If the window manager declines, there is nothing more to do.
            let _ = window.unminimize().and(window.show()).and(window.set_focus());
        }
    });
    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    builder
        .plugin(bring_forward)
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
}

pub fn on_event(shell: &AppHandle, event: RunEvent) {
    // The plugin has just written the window's state again, and has no way to be told not to.
    if matches!(event, RunEvent::Exit) && shell.try_state::<WindowForgotten>().is_some() {
        // The window has closed, so there is nobody to tell of a failure.
        let _ = forget_window(shell);
    }
}

pub fn forget_window(shell: &AppHandle) -> io::Result<()> {
    shell.manage(WindowForgotten);
    let folder = shell.path().app_config_dir().map_err(io::Error::other)?;
    fs::remove_file(folder.join(tauri_plugin_window_state::DEFAULT_FILENAME))
}
