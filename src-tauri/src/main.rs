// Without this, Windows opens a console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    sjoslag_lib::run();
}
