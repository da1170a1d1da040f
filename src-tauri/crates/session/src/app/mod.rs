//! The commands, and the session that they act on.

mod action;
mod api;
mod change;
mod commands;
mod limits;
mod outside;
mod session;
mod shell;

pub use action::{Action, Go, Move, Place};
pub use api::App;
pub use change::Change;
pub use commands::{Replies, Request};
pub use limits::limits;
pub use outside::Task;
pub use shell::{Knock, Phone, ScreenWishes, Shell};
