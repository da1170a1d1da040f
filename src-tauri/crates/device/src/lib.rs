//! What the shell decides about a device's files and screen. It calls no system's own API, so what a phone
//! does can be tested on any machine.

mod sandbox;
mod saving;
mod waking;

pub use sandbox::Sandbox;
pub use saving::{Provider, export_name, is_sync_missing, save_at, save_through};
pub use waking::{AWAKE_AFTER_TOUCH, keep_awake};
