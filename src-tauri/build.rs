use std::path::Path;
use std::process::Command;

fn main() {
    // `cargo install` runs no other tool first, and the binary embeds the UI.
    println!("cargo::rerun-if-changed=../ui/dist/index.html");
    if !Path::new("../ui/dist/index.html").exists() {
        if !Path::new("../node_modules/vite").exists() {
            npm(&["ci", "--include=dev"]);
        }
        npm(&["exec", "vite", "build"]);
    }
    tauri_build::build();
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
