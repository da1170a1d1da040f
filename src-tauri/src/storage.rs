//! The device's folder, with the options and the scoreboard kept by `tauri-plugin-store`.

use std::io;
use std::path::{Path, PathBuf};

use sjoslag_session::{Entries, Storage, unless_missing};
use tauri::AppHandle;
use tauri_plugin_store::StoreExt;

use crate::error_log::ErrorLog;

/// Each store is closed after use. The plugin saves every open one at exit, which would bring an erased one back.
pub struct DeviceStorage {
    pub shell: AppHandle,
    pub folder: PathBuf,
    pub log: &'static ErrorLog,
}

impl Storage for DeviceStorage {
    fn folder(&self) -> &Path {
        &self.folder
    }

    fn read_entries(&self, file: &Path) -> Entries {
        let Ok(store) = self.shell.store_builder(file).disable_auto_save().build() else {
            return Entries::new();
        };
        let entries = store.entries().into_iter().collect();
        store.close_resource();
        entries
    }

    fn write_entries(&self, file: &Path, entries: Entries) -> io::Result<()> {
        let store = self
            .shell
            .store_builder(file)
            .create_new()
            .disable_auto_save()
            .build()
            .map_err(io::Error::other)?;
        entries.into_iter().for_each(|(key, value)| store.set(key, value));
        let saved = store.save();
        store.close_resource();
        saved.map_err(io::Error::other)
    }

    fn erase_extras(&self) -> io::Result<()> {
        #[cfg(desktop)]
        unless_missing(crate::platform::forget_window(&self.shell))?;
        #[cfg(target_os = "ios")]
        crate::file_dialog::sandbox(&self.shell)?.sweep()?;
        unless_missing(self.log.erase())
    }
}
