use std::path::Path;
use std::process::Command;

use tauri_build::{AppManifest, Attributes};

/// Naming the commands makes each one a permission that `capabilities/` must grant.
const COMMANDS: &[&str] = &[
    "bootstrap",
    "cover",
    "act",
    "advance",
    "set_options",
    "change",
    "check_rules",
    "hint",
    "hunt",
    "calendar",
    "level_shots",
    "past_game",
    "review",
    "stats",
    "player_stats",
    "lessons",
    "export_data",
    "preview_import",
    "third_party_notices",
    "copy_text",
    "copy_log",
    "log_failure",
    "announce",
];

fn main() {
    // `cargo install` runs no other tool first, and the binary embeds the UI.
    println!("cargo::rerun-if-changed=../ui/dist/index.html");
    if !Path::new("../ui/dist/index.html").exists() {
        if !Path::new("../node_modules/vite").exists() {
            npm(&["ci", "--include=dev"]);
        }
        npm(&["run", "build:ui"]);
    }
    let attributes = Attributes::new().app_manifest(AppManifest::new().commands(COMMANDS));
    tauri_build::try_build(attributes).expect("the Tauri configuration is valid");
}

fn npm(arguments: &[&str]) {
    let status = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
        .args(arguments)
        .current_dir("..")
        .status();
    assert!(
        status.is_ok_and(|status| status.success()),
        "`npm {}` failed. Building the UI needs Node.js 20.19 or later: https://nodejs.org",
        arguments.join(" ")
    );
}
