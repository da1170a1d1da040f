//! Ends the process without running the destructors of its libraries.
//!
//! Tauri's event loop starts a thread that uses X11 and is never stopped. If the process exits while
//! that thread is busy, as a second copy of the game does, libX11 frees its locks and the thread crashes.
//! A plugin calls `exit` too, so the remedy cannot be left to each caller.

use std::ffi::{c_int, c_void};
use std::ptr;

#[expect(unsafe_code, reason = "the libc crate lacks `on_exit`, and `atexit` is not told the status")]
// SAFETY: these are glibc's signatures, and the second argument of `on_exit` is only handed on.
unsafe extern "C" {
    safe fn on_exit(handler: extern "C" fn(c_int, *mut c_void), argument: *mut c_void) -> c_int;
    safe fn _exit(status: c_int) -> !;
}

/// Exit handlers run last to first, so those that are added after this call still run.
pub fn skip_library_destructors() {
    extern "C" fn end_now(status: c_int, _: *mut c_void) {
        _exit(status)
    }
    // If there is no room for a handler, the process ends in the usual way.
    on_exit(end_now, ptr::null_mut());
}
