//! The commands, and the session that they act on.

mod action;
mod api;
mod change;
mod commands;
mod limits;
mod session;
mod shell;

pub use action::{Action, Go, HuntRequest, Move, Place};
pub use api::{App, Task};
pub use change::Change;
pub use commands::{Replies, Request};
pub use limits::limits;
pub use shell::Shell;
