//! The options and the scoreboard. They live in the key-value store, which overwrites its file
//! in place, so a good copy is always written first.

use std::io;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::Notice;
use super::disk::{Disk, VERSION};
use super::salvage::salvage;
use crate::records::Settings;

pub(super) const SETTINGS_FILE: &str = "settings.json";
const GOOD_COPY: &str = "settings.good.json";

impl Disk {
    /// The settings, and whether their file needs writing again.
    pub fn load_settings(&mut self) -> (Settings, bool) {
        let mut load =
            |file| self.load_with(file, 1, |text| serde_json::from_str(text).ok().filter(Value::is_object));
        let (store, copy) = (load(SETTINGS_FILE), load(GOOD_COPY));
        let was_set_aside = !self.notices.is_empty();
        let Some(found) = store.as_ref().or(copy.as_ref()) else { return (Settings::default(), false) };
        let (settings, fields) = salvage(found, copy.as_ref(), |value| Settings::deserialize(value).ok());

        let needs_writing = store.is_none() || !fields.is_empty();
        if store.is_none() && was_set_aside {
            self.notices.push(Notice::SettingsRestored);
        }
        if !fields.is_empty() {
            self.set_aside(if store.is_some() { SETTINGS_FILE } else { GOOD_COPY });
            self.notices.push(Notice::FieldsSkipped { fields });
        }
        (settings, needs_writing)
    }

    pub fn save_settings(&mut self, settings: &Settings) -> io::Result<()> {
        let mut entries: Map<String, Value> = serde_json::from_value(serde_json::to_value(settings)?)?;
        entries.insert("version".into(), VERSION.into());
        self.replace(GOOD_COPY, &serde_json::to_vec_pretty(&entries)?)?;
        self.check_touchable(SETTINGS_FILE)?;
        self.storage.write_store(SETTINGS_FILE, &entries)
    }
}
