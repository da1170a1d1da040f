//! The files, and reading and writing them so that nothing is lost. The formats are in `docs/storage.md`.

mod disk;
mod files;
mod notice;
mod salvage;
mod saved_state;
mod settings_file;
mod storage;

pub use notice::{Damage, Notice};
pub(crate) use saved_state::SavedState;
pub use storage::{Folder, Storage};
