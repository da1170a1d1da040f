//! Export and import, through files that the player picks. The web view sees neither path nor content.

use std::io::{self, Write};
use std::sync::Mutex;

use sjoslag_session::{App, ImportPreview, Refusal};
use tauri::Window;
use time::OffsetDateTime;

use crate::file_dialog;

/// Held while a dialog is open, so that a double tap opens one.
static DIALOG: Mutex<()> = Mutex::new(());

/// False if the player cancels.
pub fn export(app: &App, window: &Window, title: String) -> Result<bool, Refusal> {
    let Ok(_open) = DIALOG.try_lock() else { return Ok(false) };
    let bytes = app.export()?;
    // With the date in its name, an export does not replace an older one by default.
    let today = OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc()).date();
    let Some(mut file) =
        file_dialog::create(window, title, format!("sjoslag-{today}.json")).map_err(Refusal::picked_file)?
    else {
        return Ok(false);
    };
    file.write_all(&bytes).map_err(Refusal::picked_file)?;
    match file.sync_all() {
        // A phone may hand out a pipe, which cannot be synced.
        Err(error) if !matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported) => {
            Err(Refusal::picked_file(error))
        }
        _ => Ok(true),
    }
}

/// Nothing if the player cancels.
pub fn preview_import(app: &App, window: &Window, title: String) -> Result<Option<ImportPreview>, Refusal> {
    let Ok(_open) = DIALOG.try_lock() else { return Ok(None) };
    file_dialog::open(window, title)
        .map_err(Refusal::picked_file)?
        .map(|file| app.preview_import(file))
        .transpose()
}
