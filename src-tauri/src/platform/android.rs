//! Calls to `MainActivity.kt` and `SharingActivity.kt`, which do the rest. Those that give an answer wait for
//! the main thread, so they must be made on another.

use std::io::{self, ErrorKind};
use std::sync::mpsc::{Receiver, channel};

use jni::JNIEnv;
use jni::errors::Result;
use jni::objects::{JObject, JValueOwned};
use sjoslag_session::{Knock, Theme};
use tauri::{AppHandle, RunEvent, WebviewWindow};
use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle};

pub fn on_event(_: &AppHandle, _: RunEvent) {}

/// The app's own languages and then the system's. `sys-locale` knows only the first of the system's.
pub fn preferred_locales(window: &WebviewWindow) -> Option<String> {
    ask_for_text(window, "preferredLocales")
}

pub fn paste(window: &WebviewWindow) -> Option<String> {
    ask_for_text(window, "pastedText")
}

pub fn take_shared(window: &WebviewWindow) -> Option<String> {
    ask_for_text(window, "takeSharedText")
}

pub fn show_theme(window: &WebviewWindow, theme: Theme) {
    tell(window, "showTheme", [theme == Theme::System, theme == Theme::Dark]);
}

pub fn set_secret(window: &WebviewWindow, has_secret: bool) {
    tell(window, "showSecret", [has_secret]);
}

pub fn set_awake(window: &WebviewWindow, is_awake: bool) {
    tell(window, "stayAwake", [is_awake]);
}

pub fn knock(window: &WebviewWindow, knock: Knock) {
    // A phone that cannot vibrate stays still.
    let _ = window.haptics().impact_feedback(match knock {
        Knock::Soft => ImpactFeedbackStyle::Soft,
        Knock::Light => ImpactFeedbackStyle::Light,
        Knock::Medium => ImpactFeedbackStyle::Medium,
        Knock::Heavy => ImpactFeedbackStyle::Heavy,
        Knock::Rigid => ImpactFeedbackStyle::Rigid,
    });
}

pub fn share(window: &WebviewWindow, text: String) -> io::Result<()> {
    wait_for(on_main_thread(window, move |java, activity| {
        let text = java.new_string(text)?;
        java.call_method(activity, "shareText", "(Ljava/lang/String;)V", &[(&text).into()])?.v()
    }))
}

/// It runs on the caller's thread, since a provider may take long.
pub fn write_document(window: &WebviewWindow, address: &str, mode: &str, bytes: &[u8]) -> io::Result<()> {
    let (machine, activity) = wait_for(on_main_thread(window, |java, activity| {
        Ok((java.get_java_vm()?, java.new_global_ref(activity)?))
    }))?;
    let mut java = machine.attach_current_thread().map_err(io::Error::other)?;
    let written = checked(&mut java, |java| {
        let (address, mode) = (java.new_string(address)?, java.new_string(mode)?);
        let bytes = java.byte_array_from_slice(bytes)?;
        let arguments = [(&address).into(), (&mode).into(), (&bytes).into()];
        java.call_method(&activity, "writeDocument", "(Ljava/lang/String;Ljava/lang/String;[B)V", &arguments)?
            .v()
    });
    // A reference must be let go of while its thread is attached.
    drop(activity);
    written
}

fn tell<const FLAGS: usize>(window: &WebviewWindow, method: &'static str, flags: [bool; FLAGS]) {
    let signature = format!("({})V", "Z".repeat(FLAGS));
    on_main_thread(window, move |java, activity| {
        java.call_method(activity, method, signature, &flags.map(Into::into))?.v()
    });
}

fn ask_for_text(window: &WebviewWindow, method: &'static str) -> Option<String> {
    let asked = on_main_thread(window, move |java, activity| {
        let text =
            java.call_method(activity, method, "()Ljava/lang/String;", &[]).and_then(JValueOwned::l)?;
        (!text.is_null()).then(|| java.get_string(&text.into()).map(String::from)).transpose()
    });
    wait_for(asked).ok()?
}

fn on_main_thread<T: Send + 'static>(
    window: &WebviewWindow,
    call: impl FnOnce(&mut JNIEnv, &JObject) -> Result<T> + Send + 'static,
) -> Receiver<io::Result<T>> {
    let (answer, answered) = channel();
    // A window that has closed gives no answer.
    let _ = window.with_webview(move |view| {
        view.jni_handle().exec(move |java, activity, _| {
            let _ = answer.send(checked(java, |java| call(java, activity)));
        });
    });
    answered
}

fn wait_for<T>(answered: Receiver<io::Result<T>>) -> io::Result<T> {
    answered.recv().map_err(io::Error::other)?
}

fn checked<T>(java: &mut JNIEnv, call: impl FnOnce(&mut JNIEnv) -> Result<T>) -> io::Result<T> {
    const LOCAL_REFERENCES: i32 = 8;
    java.with_local_frame(LOCAL_REFERENCES, call).map_err(|error| {
        // Left pending, an exception would end the app.
        let _ = java.exception_clear();
        log::warn!("Android: {error}");
        ErrorKind::Other.into()
    })
}
