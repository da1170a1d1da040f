//! How WebKitGTK is to draw. It is told through the environment, before it starts.

use std::env;
use std::path::Path;

const NO_COMPOSITING: &str = "WEBKIT_DISABLE_COMPOSITING_MODE";
const NO_DMABUF: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
/// The driver's own remedy, which is quicker where it is enough.
const NO_EXPLICIT_SYNC: &str = "__NV_DISABLE_EXPLICIT_SYNC";

/// The variable to set to 1, if any.
pub fn switch_for_this_machine() -> Option<&'static str> {
    switch(|path| Path::new(path).exists(), |name| env::var_os(name).is_some())
}

/// Whoever has set a variable, to 0 or to 1, has decided.
fn switch(exists: impl Fn(&str) -> bool, is_set: impl Fn(&str) -> bool) -> Option<&'static str> {
    if is_set(NO_COMPOSITING) {
        None
    } else if exists("/dev/nvidiactl") {
        // NVIDIA's own driver leaves the window blank, under Wayland and X11 (tauri-apps/tauri#9304).
        (!is_set(NO_DMABUF) && !is_set(NO_EXPLICIT_SYNC)).then_some(NO_DMABUF)
    } else {
        // With no graphics card, WebKitGTK emulates one, which is slower than none. WSL's is `dxg`.
        (!exists("/dev/dri") && !exists("/dev/dxg")).then_some(NO_COMPOSITING)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn switch_with(devices: &[&str], variables: &[&str]) -> Option<&'static str> {
        switch(|path| devices.contains(&path), |name| variables.contains(&name))
    }

    #[test]
    fn only_nvidia_and_no_card_at_all_get_a_switch() {
        assert_eq!(switch_with(&["/dev/dri", "/dev/nvidiactl"], &[]), Some(NO_DMABUF));
        assert_eq!(switch_with(&["/dev/nvidiactl"], &[]), Some(NO_DMABUF));
        assert_eq!(switch_with(&[], &[]), Some(NO_COMPOSITING));
        assert_eq!(switch_with(&["/dev/dri"], &[]), None);
        assert_eq!(switch_with(&["/dev/dxg"], &[]), None);
    }

    #[test]
    fn what_the_player_has_set_stands() {
        for variable in [NO_COMPOSITING, NO_DMABUF, NO_EXPLICIT_SYNC] {
            assert_eq!(switch_with(&["/dev/dri", "/dev/nvidiactl"], &[variable]), None);
        }
        assert_eq!(switch_with(&[], &[NO_COMPOSITING]), None);
    }
}
