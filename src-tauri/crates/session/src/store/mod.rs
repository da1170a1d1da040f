//! The files, and reading and writing them so that nothing is lost. `docs/storage.md` has the formats,
//! and what each fault costs.

mod archive;
mod disk;
mod erasure;
mod export;
mod file;
mod formats;
mod game_files;
mod json;
mod lazy_file;
mod notice;
mod record_files;
mod saved_state;
mod settings;
mod settings_file;
mod storage;

pub(crate) use archive::Archive;
pub use archive::ExportSummary;
pub(crate) use export::{MAX_EXPORT_BYTES, read_export, write_export};
pub use notice::{Damage, Notice};
pub(crate) use saved_state::SavedState;
pub(crate) use settings::Settings;
pub use storage::{Folder, Storage};
