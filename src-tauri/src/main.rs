// Without this, Windows opens a console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    draw_in_software_if_quicker();
    sjoslag_lib::run();
}

/// Without a graphics card, WebKitGTK emulates one, which is much slower than drawing on the processor directly.
#[cfg(target_os = "linux")]
#[expect(
    unsafe_code,
    reason = "the web view's own setting comes too late: the emulation has started by then"
)]
fn draw_in_software_if_quicker() {
    use std::env;
    use std::path::Path;

    /// WebKitGTK's own switch. Whoever sets it, to 0 or to 1, has decided.
    const SWITCH: &str = "WEBKIT_DISABLE_COMPOSITING_MODE";
    /// NVIDIA's own driver and WSL have a graphics card with no entry in `/dev/dri`.
    const GRAPHICS_DEVICES: [&str; 3] = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];

    if env::var_os(SWITCH).is_none() && !GRAPHICS_DEVICES.iter().any(|path| Path::new(path).exists()) {
        // SAFETY: `main` calls this first, so no other thread can be reading the environment.
        unsafe { env::set_var(SWITCH, "1") };
    }
}
