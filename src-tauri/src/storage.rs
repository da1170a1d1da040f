//! The device's files, with the options and the scoreboard kept by `tauri-plugin-store`.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use serde_json::{Map, Value};
use sjoslag_session::{Folder, Storage};
use tauri::AppHandle;
use tauri_plugin_store::StoreExt;

pub struct DeviceStorage {
    shell: AppHandle,
    folder: Folder,
}

impl DeviceStorage {
    pub fn new(shell: AppHandle, folder: PathBuf) -> Self {
        Self { shell, folder: Folder::new(folder) }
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

    #[cfg(desktop)]
    fn erase_extras(&mut self) -> io::Result<()> {
        use tauri::Manager;
        let folder = self.shell.path().app_config_dir().map_err(io::Error::other)?;
        match std::fs::remove_file(folder.join(tauri_plugin_window_state::DEFAULT_FILENAME)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }
}
