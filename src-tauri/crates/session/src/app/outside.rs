//! The commands that reach outside the game: to files, the clipboard, other apps and the player's senses.

use std::io::{self, ErrorKind, Read};

use serde::Deserialize;
use sjoslag_hunt::Codes;
use specta::Type;

use super::{App, Knock, Phone};
use crate::refusal::Refusal;
use crate::store::{Archive, ImportPreview, MAX_EXPORT_BYTES};

/// What the web view was doing when something failed.
#[derive(Debug, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Task {
    Open,
    Cover,
    Advance,
    Act,
    Hint,
    Statistics,
    Lessons,
    Calendar,
    Review,
    Export,
    Import,
    Erase,
    Copy,
    CopyLog,
    Share,
    Draw,
}

impl App {
    /// Saves everything where the player says. False if they cancel.
    pub fn export(&self, title: String) -> Result<bool, Refusal> {
        let bytes = self.with_session(|session| Ok(session.store.export()?))?;
        self.shell.save_file(title, &bytes).map_err(|error| match error.kind() {
            ErrorKind::WriteZero => Refusal::NotSavedWhole,
            _ => in_picked_file(error),
        })
    }

    /// Reads the export that the player picks, and changes nothing until [`super::Change::Import`].
    pub fn preview_import(&self, title: String) -> Result<Option<ImportPreview>, Refusal> {
        let Some(file) = self.shell.open_file(title).map_err(in_picked_file)? else { return Ok(None) };
        self.with_session(|session| Ok(session.previewed.take()))?;
        let mut bytes = Vec::new();
        file.take(MAX_EXPORT_BYTES + 1).read_to_end(&mut bytes).map_err(in_picked_file)?;
        let archive = Archive::from_export(&bytes).map_err(Refusal::BadExport)?;
        self.with_session(|session| {
            let preview = session.store.preview(&archive)?;
            session.previewed = Some(archive);
            Ok(Some(preview))
        })
    }

    pub fn copy_text(&self, text: String) -> Result<(), Refusal> {
        self.shell.copy(text).map_err(|_| Refusal::Broken)
    }

    pub fn copy_log(&self) -> Result<(), Refusal> {
        self.copy_text(self.shell.error_report())
    }

    pub fn paste(&self) -> Result<String, Refusal> {
        let text = self.shell.paste().filter(|text| !text.trim().is_empty());
        short_enough(text.ok_or(Refusal::NothingToPaste)?)
    }

    pub fn share_text(&self, text: String) -> Result<(), Refusal> {
        self.phone()?.share(text).map_err(|_| Refusal::Broken)
    }

    /// What another app has shared to the game. Each text is given once, and nothing changes until it is opened.
    pub fn take_shared(&self) -> Result<Option<String>, Refusal> {
        self.phone()?.take_shared().map(short_enough).transpose()
    }

    pub fn knock(&self, knock: Knock) -> Result<(), Refusal> {
        self.phone().map(|phone| phone.knock(knock))
    }

    /// The player has touched the screen, which may keep it on for longer.
    pub fn touched(&self) -> Result<(), Refusal> {
        self.with_session(|session| {
            self.tell_phone(session);
            Ok(())
        })
    }

    /// `place` is a line and a column in the page's script. No text is taken, so no name can come with it.
    pub fn log_failure(&self, task: Task, place: Option<(u32, u32)>) -> Result<(), Refusal> {
        let place = place.map(|place| format!(" at {place:?}")).unwrap_or_default();
        log::error!("page: {task:?} failed{place}");
        Ok(())
    }

    pub fn announce(&self, text: String) -> Result<(), Refusal> {
        self.shell.announce(text);
        Ok(())
    }

    fn phone(&self) -> Result<&dyn Phone, Refusal> {
        self.shell.phone().ok_or(Refusal::NotNow)
    }
}

/// A clipboard can hold a whole book, which the page must not be left to lay out.
fn short_enough(text: String) -> Result<String, Refusal> {
    Codes::check_length(&text)?;
    Ok(text)
}

fn in_picked_file(error: io::Error) -> Refusal {
    Refusal::PickedFile(error.into())
}
