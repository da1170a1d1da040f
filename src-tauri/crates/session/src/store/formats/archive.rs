//! The files that hold other files or name them. Each is taken whole or not at all.

use super::v1;
use super::version::{Document, Number, ParseError, Stored};
use crate::store::Archive;
use crate::store::json::{Flaws, Loose};

const FORMAT: &str = "sjoslag-export";

/// Whether this is meant to be an export, however damaged it is.
pub fn is_export(text: &str) -> bool {
    text.to_ascii_lowercase().contains(FORMAT)
}

impl Stored for Archive {
    type Latest = v1::ArchiveFile;
    const MAX_BYTES: u64 = 20 << 20;

    fn to_file(&self) -> v1::ArchiveFile {
        v1::ArchiveFile {
            format: FORMAT.to_owned().into(),
            version: Number,
            settings: nest(&self.settings).into(),
            habits: nest(&self.habits).into(),
            history: nest(&self.history).into(),
        }
    }

    fn from_file(file: v1::ArchiveFile, flaws: &mut Flaws) -> Option<Self> {
        flaws.take_checked("format", file.format, |format| is_export(&format).then_some(()))?;
        let settings = unnest("settings", file.settings, flaws);
        let (history, habits) =
            (unnest("history", file.history, flaws), unnest("habits", file.habits, flaws));
        Some(Self { settings: settings?, history: history?, habits: habits? })
    }
}

/// An import, or the undoing of one, that is decided and not yet in every file.
pub struct PendingImport {
    pub next: Archive,
    /// What "Undo" is to bring back.
    pub previous: Option<Archive>,
}

impl Stored for PendingImport {
    type Latest = v1::ImportFile;
    const MAX_BYTES: u64 = 2 * Archive::MAX_BYTES;

    fn to_file(&self) -> v1::ImportFile {
        v1::ImportFile { version: Number, next: nest(&self.next), previous: self.previous.as_ref().map(nest) }
    }

    fn from_file(file: v1::ImportFile, flaws: &mut Flaws) -> Option<Self> {
        let previous = file.previous.and_then(|previous| unnest("previous", previous.into(), flaws));
        Some(Self { next: unnest("next", file.next.into(), flaws)?, previous })
    }
}

/// The files that "Erase everything" has yet to remove.
pub struct Erasing(pub Vec<String>);

impl Stored for Erasing {
    type Latest = v1::EraseFile;

    fn to_file(&self) -> v1::EraseFile {
        v1::EraseFile { version: Number, files: self.0.clone() }
    }

    fn from_file(file: v1::EraseFile, _: &mut Flaws) -> Option<Self> {
        Some(Self(file.files))
    }
}

fn nest(value: &impl Stored) -> v1::Nested {
    serde_json::value::to_raw_value(&value.to_file()).expect("every key of a stored struct is text")
}

/// A nested file goes through its own migrations, and must have no flaw.
fn unnest<T: Stored>(name: &str, nested: Loose<v1::Nested>, flaws: &mut Flaws) -> Option<T> {
    let document = Document::parse(flaws.take(name, nested)?.get());
    flaws.has_newer_part |= matches!(document, Err(ParseError::Newer));
    let Ok(Document { content, flaws: mut inner, .. }) = document else {
        flaws.note(name);
        return None;
    };
    let value = T::from_file(content, &mut inner);
    flaws.has_newer_part |= inner.has_newer_part;
    match inner.first() {
        Some(field) => flaws.note(&format!("{name}.{field}")),
        None if value.is_none() => flaws.note(name),
        None => return value,
    }
    None
}
