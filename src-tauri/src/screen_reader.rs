//! Speaks to Orca. WebKitGTK sends no event that makes it read a live region.

use gtk::glib::subclass::SignalId;
use gtk::prelude::*;
use tauri::WebviewWindow;

pub fn announce(window: &WebviewWindow, text: String) {
    // GLib's strings end at the first zero.
    let (target, text) = (window.clone(), text.replace('\0', ""));
    // A window that has closed has no listener.
    let _ = window.run_on_main_thread(move || {
        let Some(accessible) = target.gtk_window().ok().and_then(|window| window.accessible()) else {
            return;
        };
        // The signal came with ATK 2.46.
        if let Some(signal) = SignalId::lookup("announcement", accessible.type_()) {
            accessible.emit::<()>(signal, &[&text]);
        }
    });
}
