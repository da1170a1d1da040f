//! Hands each command of the web view to the session, which has the list of them.

use std::sync::Arc;

use serde_json::json;
use sjoslag_session::{App, Refusal, Request};
use tauri::Manager;
use tauri::ipc::{Invoke, InvokeBody};

use crate::upkeep::Upkeep;

pub fn handle(Invoke { message, resolver, .. }: Invoke) -> bool {
    let InvokeBody::Json(args) = message.payload() else { return false };
    let request = serde_json::from_value::<Request>(json!({ "command": message.command(), "args": args }));
    let app = Arc::clone(&message.webview_ref().state::<Arc<App>>());
    let webview = message.webview();
    match request {
        Err(error) => resolver.reject(error.to_string()),
        // A command may think or wait for the disk, so none runs on the thread that draws.
        Ok(request) => resolver.respond_async(async move {
            let reply = tauri::async_runtime::spawn_blocking(move || app.answer(request)).await;
            webview.state::<Upkeep>().note_command();
            Ok(reply.unwrap_or(Err(Refusal::Broken)).inspect_err(log_file_fault)?)
        }),
    }
    true
}

/// The other refusals are the rules at work, and may name cells.
fn log_file_fault(refusal: &Refusal) {
    if matches!(
        refusal,
        Refusal::Files(..) | Refusal::PickedFile(..) | Refusal::NotSavedWhole | Refusal::BadExport(..)
    ) {
        log::warn!("refused: {refusal:?}");
    }
}
