//! What each kind of system needs done in its own way. Each has an `on_event`, for the events of the
//! app. The phones also have what `phone.rs` calls.

#[cfg(target_os = "android")]
mod android;
#[cfg(desktop)]
mod desktop;
#[cfg(target_os = "ios")]
mod ios;

#[cfg(target_os = "android")]
pub use android::*;
#[cfg(desktop)]
pub use desktop::*;
#[cfg(target_os = "ios")]
pub use ios::*;
