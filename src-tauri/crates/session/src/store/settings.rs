//! The options and the scoreboard. They live in the key-value store, which overwrites its file
//! in place, so a good copy is always written first.

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::disk::{Disk, Notice, VERSION};
use super::salvage::salvage;
use crate::Options;
use crate::records::scoreboard::{Counted, Scoreboard};

const GOOD_COPY: &str = "settings.good.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub options: Options,
    pub scoreboard: Scoreboard,
    pub counted: Counted,
}

impl Settings {
    pub const FILE: &str = "settings.json";

    fn read(value: &Value) -> Option<Self> {
        let settings = Self::deserialize(value).ok()?;
        Some(Self { options: settings.options.checked().ok()?, ..settings })
    }
}

impl Disk {
    /// The settings, and whether their file needs writing again.
    pub fn load_settings(&mut self) -> (Settings, bool) {
        let mut load =
            |file| self.load_with(file, 1, |text| serde_json::from_str(text).ok().filter(Value::is_object));
        let (store, copy) = (load(Settings::FILE), load(GOOD_COPY));
        let was_set_aside = !self.notices.is_empty();
        let Some(found) = store.as_ref().or(copy.as_ref()) else { return (Settings::default(), false) };
        let (settings, fields) = salvage(found, copy.as_ref(), Settings::read);

        let needs_writing = store.is_none() || !fields.is_empty();
        if store.is_none() && was_set_aside {
            self.notices.push(Notice::SettingsRestored);
        }
        if !fields.is_empty() {
            self.set_aside(if store.is_some() { Settings::FILE } else { GOOD_COPY });
            self.notices.push(Notice::FieldsSkipped { fields });
        }
        (settings, needs_writing)
    }

    pub fn save_settings(&mut self, settings: &Settings) -> io::Result<()> {
        let mut entries: Map<String, Value> = serde_json::from_value(serde_json::to_value(settings)?)?;
        entries.insert("version".into(), VERSION.into());
        self.replace(GOOD_COPY, &serde_json::to_vec_pretty(&entries)?)?;
        self.check_touchable(Settings::FILE)?;
        self.storage.write_store(Settings::FILE, &entries)
    }
}
