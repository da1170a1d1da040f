//! The system's own dialogs for saving and opening a file. Each blocks until it is answered, and
//! gives nothing if it is cancelled.

#[cfg(desktop)]
mod desktop;
#[cfg(mobile)]
mod mobile;

#[cfg(desktop)]
pub use desktop::{create, open};
#[cfg(mobile)]
pub use mobile::{create, open};
