//! The system's own dialogs for saving and opening a file. Each blocks until it is answered, and gives
//! false or nothing if it is cancelled. Any file can be opened, since a messenger may have changed its name
//! or type. A phone grants access to the one file that is picked, so no permission is needed.

#[cfg(target_os = "android")]
mod android;
#[cfg(desktop)]
mod desktop;
#[cfg(target_os = "ios")]
mod ios;

#[cfg(target_os = "android")]
pub use android::{open, save};
#[cfg(desktop)]
pub use desktop::{open, save};
#[cfg(target_os = "ios")]
pub use ios::{open, sandbox, save};
