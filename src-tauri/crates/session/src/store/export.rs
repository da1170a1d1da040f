//! The file that takes a player's data to another device.

use sjoslag_rules::Rules;

use super::Archive;
use super::formats::{Document, ParseError, Stored, is_export, to_bytes};
use super::json::decode;
use crate::options::Options;
use crate::refusal::BadExport;

/// The most that an export can be.
pub(crate) const MAX_EXPORT_BYTES: u64 = Archive::MAX_BYTES;

pub(crate) fn write_export(mut archive: Archive) -> Vec<u8> {
    (archive.settings.saves, archive.settings.games_at_import) = (0, None);
    to_bytes(&archive)
}

/// Unlike the game's own files, an export is taken whole or not at all.
pub(crate) fn read_export(bytes: &[u8]) -> Result<Archive, BadExport> {
    if bytes.len() as u64 > MAX_EXPORT_BYTES {
        return Err(BadExport::TooLarge);
    }
    let text = decode(bytes);
    let Document { content, mut flaws, .. } = Document::parse(&text).map_err(|error| match error {
        _ if text.trim().is_empty() => BadExport::Empty,
        _ if !is_export(&text) => BadExport::Foreign,
        ParseError::Newer => BadExport::Newer,
        ParseError::Cut => BadExport::Cut,
        ParseError::TooLarge | ParseError::Damaged => BadExport::Damaged { part: None },
    })?;
    let archive = Archive::from_file(content, &mut flaws);
    match (archive, flaws.first()) {
        (Some(archive), None) if are_playable(&archive.settings.options) => Ok(archive),
        (Some(_), None) => Err(BadExport::Damaged { part: Some("settings.options".into()) }),
        _ if !is_export(&text) => Err(BadExport::Foreign),
        _ if flaws.has_newer_part => Err(BadExport::Newer),
        (_, part) => Err(BadExport::Damaged { part: part.cloned() }),
    }
}

fn are_playable(Options { rules, own_rules, .. }: &Options) -> bool {
    own_rules.iter().map(|own| &own.setup).chain([rules]).all(|setup| Rules::new(setup.clone()).is_ok())
}
