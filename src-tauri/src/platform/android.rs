//! The rest is in `MainActivity.kt`.

use sjoslag_session::Theme;
use tauri::{AppHandle, RunEvent, WebviewWindow};

pub fn on_event(_: &AppHandle, _: RunEvent) {}

/// The app's own languages and then the system's. `sys-locale` knows only the first of the system's.
/// It waits for the main thread, so it must be called on another.
pub fn preferred_locales(window: &WebviewWindow) -> Option<String> {
    let (answer, answered) = std::sync::mpsc::channel();
    let asked = window.with_webview(move |view| {
        view.jni_handle().exec(move |java, activity, _| {
            let locales = java
                .call_method(activity, "preferredLocales", "()Ljava/lang/String;", &[])
                .and_then(|value| value.l())
                .and_then(|text| java.get_string(&text.into()).map(String::from));
            if locales.is_err() {
                let _ = java.exception_clear();
                log::warn!("the system's languages could not be read");
            }
            let _ = answer.send(locales.ok());
        });
    });
    asked.ok()?;
    answered.recv().ok()?
}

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
