//! Serves a real session to the UI in a browser: one JSON request in, one JSON reply out, a line each.
//!
//! Usage: `sjoslag-bridge FOLDER SEED LOCALE`. It is never shipped. It has no log, and renews no good copy.

mod headless;

use std::error::Error;
use std::io::{self, BufRead};
use std::path::PathBuf;

use serde_json::json;
use sjoslag_session::App;

use crate::headless::Headless;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, folder, seed, locale] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: sjoslag-bridge FOLDER SEED LOCALE".into());
    };
    let shell = Headless { locale: locale.clone(), folder: folder.into() };
    let app = App::new(PathBuf::from(folder), shell, seed.parse()?);
    for line in io::stdin().lock().lines() {
        match serde_json::from_str(&line?) {
            Ok(request) => println!("{}", serde_json::to_string(&app.answer(request))?),
            Err(error) => println!("{}", json!({ "Err": error.to_string() })),
        }
    }
    Ok(())
}
