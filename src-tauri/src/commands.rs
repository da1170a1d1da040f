//! Hands each command of the web view to the session, which has the list of them.

use std::sync::{Arc, Once};
use std::time::Duration;

use serde_json::json;
use sjoslag_session::{App, Refusal, Request};
use tauri::Manager;
use tauri::ipc::{Invoke, InvokeBody};

pub fn handle(Invoke { message, resolver, .. }: Invoke) -> bool {
    let InvokeBody::Json(args) = message.payload() else { return false };
    let request = serde_json::from_value::<Request>(json!({ "command": message.command(), "args": args }));
    let app = Arc::clone(&message.webview_ref().state::<Arc<App>>());
    read_ahead_soon(&app);
    match request {
        Err(error) => resolver.reject(error.to_string()),
        // A command may think or wait for the disk, so none runs on the thread that draws.
        Ok(request) => resolver.respond_async(async move {
            let reply = tauri::async_runtime::spawn_blocking(move || app.answer(request)).await;
            Ok(reply.unwrap_or(Err(Refusal::Broken)).inspect_err(log_file_fault)?)
        }),
    }
    true
}

/// The other refusals are the rules at work, and may name cells.
fn log_file_fault(refusal: &Refusal) {
    if matches!(refusal, Refusal::Files(..) | Refusal::PickedFile(..) | Refusal::BadExport(..)) {
        log::warn!("refused: {refusal:?}");
    }
}

/// A long history would slow the start. It is read once the menu is painted, before a finger is on it.
fn read_ahead_soon(app: &Arc<App>) {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let app = Arc::clone(app);
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(500));
            app.read_ahead();
        });
    });
}
