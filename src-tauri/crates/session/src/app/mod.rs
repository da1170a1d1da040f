//! The commands, and what they share: the lock, the revision and the refusals.

mod action;
mod change;
mod commands;
mod refusal;
mod session;

pub use action::Action;
pub use change::Change;
pub use commands::{App, ImportPreview};
pub use refusal::Refusal;
