//! Serves a real session to the UI in a browser: one JSON request in, one JSON reply out, a line each.
//!
//! Usage: `sjoslag-bridge FOLDER SEED LOCALE`. It is never shipped. It has no file dialogs: an export
//! goes to `export.json` in the folder, and an import comes from there. It has no log and renews no
//! good copy, and what is copied goes nowhere.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

use serde_json::json;
use sjoslag_session::{App, Shell};

struct Headless {
    locale: String,
    export: PathBuf,
}

impl Shell for Headless {
    fn locales(&self) -> String {
        self.locale.clone()
    }

    fn save_file(&self, _title: String, bytes: &[u8]) -> io::Result<bool> {
        fs::write(&self.export, bytes).map(|()| true)
    }

    fn open_file(&self, _title: String) -> io::Result<Option<Box<dyn Read>>> {
        Ok(Some(Box::new(File::open(&self.export)?)))
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, folder, seed, locale] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: sjoslag-bridge FOLDER SEED LOCALE".into());
    };
    let shell = Headless { locale: locale.clone(), export: Path::new(folder).join("export.json") };
    let app = App::new(PathBuf::from(folder), shell, seed.parse()?);
    for line in io::stdin().lock().lines() {
        match serde_json::from_str(&line?) {
            Ok(request) => println!("{}", serde_json::to_string(&app.answer(request))?),
            Err(error) => println!("{}", json!({ "Err": error.to_string() })),
        }
    }
    Ok(())
}
