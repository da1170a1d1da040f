#[cfg(desktop)]
mod desktop;

#[cfg(desktop)]
pub use desktop::*;
