//! What each kind of system needs done in its own way. Each has an `on_event`, for the events of the
//! app. The phones have a `show_theme`, which makes the system's bars match the page.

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
