//! The device's files, with the options and the scoreboard kept by `tauri-plugin-store`.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use serde_json::{Map, Value};
use sjoslag_session::{Folder, Storage};
use tauri::AppHandle;
use tauri_plugin_store::StoreExt;

use crate::error_log::ErrorLog;

pub struct DeviceStorage {
    shell: AppHandle,
    folder: Folder,
    log: &'static ErrorLog,
}

impl DeviceStorage {
    pub fn new(shell: AppHandle, folder: PathBuf, log: &'static ErrorLog) -> Self {
        Self { shell, folder: Folder::new(folder), log }
    }
}

impl Storage for DeviceStorage {
    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        self.folder.read(name, limit)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.folder.write(name, bytes)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.folder.rename(from, to)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.folder.remove(name)
    }

    fn list(&self) -> io::Result<Vec<String>> {
        self.folder.list()
    }

    fn write_store(&mut self, name: &str, entries: &Map<String, Value>) -> io::Result<()> {
        let path = self.folder.path_of(name);
        let store = self
            .shell
            .store_builder(&path)
            .create_new()
            .disable_auto_save()
            .build()
            .map_err(io::Error::other)?;
        entries.iter().for_each(|(key, value)| store.set(key, value.clone()));
        let saved = store.save();
        // The plugin saves every open store at exit, which would bring an erased one back.
        store.close_resource();
        saved.map_err(io::Error::other)?;
        File::options().write(true).open(path)?.sync_all()
    }

    fn erase_extras(&mut self) -> io::Result<()> {
        let unless_missing = |removed: io::Result<()>| match removed {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        };
        #[cfg(desktop)]
        unless_missing(crate::platform::forget_window(&self.shell))?;
        unless_missing(self.log.erase())
    }
}
