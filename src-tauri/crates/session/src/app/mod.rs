//! The commands, and what they share: the lock, the revision and the refusals.

mod action;
mod change;
mod commands;
mod hunt_request;
mod limits;
mod refusal;
mod session;

pub use action::Action;
pub use change::Change;
pub use commands::{App, ImportPreview};
pub use hunt_request::HuntRequest;
pub use limits::Limits;
pub use refusal::Refusal;
