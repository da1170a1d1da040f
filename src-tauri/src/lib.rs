//! The shell: the only crate that knows Tauri. It hands each command to `sjoslag_session::App`.

mod clipboard;
mod commands;
mod error_log;
mod file_dialog;
mod platform;
mod screen_reader;
mod storage;
mod transfer;

use std::sync::Arc;

use sjoslag_session::App;
use tauri::Manager;

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let builder = tauri::Builder::default();
    #[cfg(desktop)]
    let builder = platform::with_plugins(builder);
    #[cfg(mobile)]
    let builder = builder
        .plugin(tauri_plugin_haptics::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init());
    #[cfg(not(target_os = "linux"))]
    let builder = builder.plugin(tauri_plugin_clipboard_manager::init());

    let result = builder
        .plugin(tauri_plugin_store::Builder::new().build())
        .invoke_handler(commands::all().invoke_handler())
        .setup(|shell| {
            let folder = shell.path().app_data_dir()?;
            #[cfg(desktop)]
            platform::exit_if_in_use(shell, &folder);
            let log = error_log::ErrorLog::install(shell.path().app_log_dir()?);
            shell.manage(log);
            let storage = storage::DeviceStorage::new(shell.handle().clone(), folder, log);
            let locale = sys_locale::get_locale().unwrap_or_default();
            shell.manage(Arc::new(App::open(storage, rand::random(), &locale)));
            Ok(())
        })
        .run(tauri::generate_context!());
    if let Err(error) = result {
        eprintln!("Sjøslag could not start: {error}");
        std::process::exit(1);
    }
}
