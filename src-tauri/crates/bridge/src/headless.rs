//! Stands in for the system, with files in the session's folder.
//!
//! An export goes to `export.json`, and an import comes from there. What is copied goes nowhere, and "Paste" gives
//! `clipboard.txt`. If there is a folder `phone`, the device is one: its share sheet writes `phone/sheet.txt`,
//! and `phone/shared.txt` is what another app has shared.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;

use sjoslag_session::{Knock, Phone, ScreenWishes, Shell};

pub struct Headless {
    pub locale: String,
    pub folder: PathBuf,
}

impl Shell for Headless {
    fn locales(&self) -> String {
        self.locale.clone()
    }

    fn save_file(&self, _title: String, bytes: &[u8]) -> io::Result<bool> {
        sjoslag_device::save_at(&self.folder.join("export.json"), bytes).map(|()| true)
    }

    fn open_file(&self, _title: String) -> io::Result<Option<Box<dyn Read>>> {
        Ok(Some(Box::new(File::open(self.folder.join("export.json"))?)))
    }

    fn paste(&self) -> Option<String> {
        fs::read_to_string(self.folder.join("clipboard.txt")).ok()
    }

    fn phone(&self) -> Option<&dyn Phone> {
        self.folder.join("phone").exists().then_some(self)
    }
}

impl Phone for Headless {
    fn follow(&self, _wishes: ScreenWishes) {}

    fn knock(&self, _knock: Knock) {}

    fn share(&self, text: String) -> io::Result<()> {
        fs::write(self.folder.join("phone/sheet.txt"), text)
    }

    fn take_shared(&self) -> Option<String> {
        let file = self.folder.join("phone/shared.txt");
        fs::read_to_string(&file).ok().filter(|_| fs::remove_file(file).is_ok())
    }
}
