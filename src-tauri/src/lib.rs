//! The shell: the only crate that knows Tauri. It hands each command to `sjoslag_session::App`.

mod clipboard;
mod commands;
mod error_log;
mod file_dialog;
#[cfg(mobile)]
mod phone;
mod platform;
#[cfg(target_os = "linux")]
mod screen_reader;
mod shell;
mod storage;
mod upkeep;
mod window;

use std::fmt::Display;
use std::sync::Arc;

use sjoslag_session::App;
use tauri::{AppHandle, Manager};

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    // Left to Tauri, this would be a panic.
    #[cfg(target_os = "linux")]
    if gtk::init().is_err() {
        give_up("there is no display. Start it from a desktop, or set DISPLAY or WAYLAND_DISPLAY.");
    }

    let builder = tauri::Builder::default();
    #[cfg(desktop)]
    let builder = platform::with_plugins(builder);
    #[cfg(mobile)]
    let builder = builder.plugin(tauri_plugin_dialog::init());
    #[cfg(target_os = "android")]
    let builder = builder.plugin(tauri_plugin_haptics::init()).plugin(tauri_plugin_fs::init());
    #[cfg(not(target_os = "linux"))]
    let builder = builder.plugin(tauri_plugin_clipboard_manager::init());

    builder
        .plugin(tauri_plugin_store::Builder::new().build())
        .invoke_handler(commands::handle)
        .setup(|app| {
            // A quick page asks for the session at once, so the window comes second.
            open_session(app.handle())
                .and_then(|()| window::open(app.handle()))
                .unwrap_or_else(|error| give_up(error));
            Ok(())
        })
        .build(tauri::generate_context!())
        .unwrap_or_else(|error| give_up(error))
        .run(platform::on_event);
}

fn open_session(handle: &AppHandle) -> tauri::Result<()> {
    let folder = handle.path().app_data_dir()?;
    let log = error_log::ErrorLog::install(handle.path().app_log_dir()?);
    let storage = storage::DeviceStorage { shell: handle.clone(), folder, log };
    let shell = shell::TauriShell::new(handle, log);
    let app = Arc::new(App::new(storage, shell, rand::random()));
    handle.manage(upkeep::Upkeep::start(Arc::clone(&app)));
    handle.manage(app);
    Ok(())
}

fn give_up(cause: impl Display) -> ! {
    eprintln!("Sjøslag could not start: {cause}");
    std::process::exit(1);
}
