//! The rest is in `MainActivity.kt`.

use sjoslag_session::Theme;
use tauri::{AppHandle, RunEvent, WebviewWindow};

pub fn on_event(_: &AppHandle, _: RunEvent) {}

pub fn show_theme(window: &WebviewWindow, theme: Theme) {
    let choice = [theme == Theme::System, theme == Theme::Dark];
    // A window that has closed has no bars.
    let _ = window.with_webview(move |view| {
        view.jni_handle().exec(move |java, activity, _| {
            if java.call_method(activity, "showTheme", "(ZZ)V", &choice.map(Into::into)).is_err() {
                // Left pending, the exception would end the app.
                let _ = java.exception_clear();
                log::warn!("the system's bars did not take the theme");
            }
        });
    });
}
