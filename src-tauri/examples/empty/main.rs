//! A Tauri app with nothing in it: the floor that the benchmark sets the game's start-up against.

fn main() -> tauri::Result<()> {
    tauri::Builder::default().run(tauri::generate_context!("examples/empty/tauri.conf.json"))
}
