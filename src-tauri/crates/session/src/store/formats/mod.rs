//! What each file holds. `v1`, `v2` and so on have the frozen structs of each version. The other
//! modules turn the latest version of a file into live values, and back.

mod archive;
mod game;
mod habits;
mod history;
mod honours;
mod players;
mod record;
mod settings;
mod v1;
mod v2;
mod v3;
mod version;
mod words;

pub(super) use archive::{Erasing, PendingImport, is_export};
pub(super) use game::SavedGame;
pub(super) use settings::restore_settings;
pub(super) use version::{Document, ParseError, Stored, to_bytes};
