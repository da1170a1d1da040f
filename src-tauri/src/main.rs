// Without this, Windows opens a console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod exit;
#[cfg(target_os = "linux")]
mod graphics;

fn main() {
    #[cfg(target_os = "linux")]
    if let Some(switch) = graphics::switch_for_this_machine() {
        #[expect(unsafe_code, reason = "the web view's own settings come too late")]
        // SAFETY: this is the first thing in `main`, so no other thread can be reading the environment.
        unsafe {
            std::env::set_var(switch, "1");
        }
    }
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    exit::skip_library_destructors();
    sjoslag_lib::run();
}
