//! Without a graphics card, WebKitGTK emulates one, which is much slower than drawing on the processor directly.

use std::env;
use std::path::Path;

use tauri::{App, Manager};
use webkit2gtk::{HardwareAccelerationPolicy, SettingsExt, WebViewExt};

/// WebKitGTK's own switch. Whoever sets it, to 0 or to 1, has decided.
const SWITCH: &str = "WEBKIT_DISABLE_COMPOSITING_MODE";
/// NVIDIA's own driver and WSL have a graphics card with no entry in `/dev/dri`.
const GRAPHICS_DEVICES: [&str; 3] = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];

pub fn use_if_quicker(shell: &App) {
    if env::var_os(SWITCH).is_some() || GRAPHICS_DEVICES.iter().any(|path| Path::new(path).exists()) {
        return;
    }
    for window in shell.webview_windows().values() {
        // If this fails, the game is only slower.
        let _ = window.with_webview(|view| {
            if let Some(settings) = view.inner().settings() {
                settings.set_hardware_acceleration_policy(HardwareAccelerationPolicy::Never);
            }
        });
    }
}
