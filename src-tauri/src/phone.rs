//! What the session needs from a phone, in the terms of `platform`.

use std::io;
use std::sync::mpsc::{Sender, channel};

use sjoslag_device::{AWAKE_AFTER_TOUCH, keep_awake};
use sjoslag_session::{Knock, Phone, ScreenWishes};
use tauri::AppHandle;

use crate::{platform, window};

pub struct TauriPhone {
    handle: AppHandle,
    wishes_to_stay_awake: Sender<bool>,
}

impl TauriPhone {
    pub fn new(handle: AppHandle) -> Self {
        let ((wishes_to_stay_awake, wishes), shell) = (channel(), handle.clone());
        let set_awake = move |is_awake| _ = window::find(&shell).map(|it| platform::set_awake(&it, is_awake));
        std::thread::spawn(move || keep_awake(wishes, AWAKE_AFTER_TOUCH, set_awake));
        Self { handle, wishes_to_stay_awake }
    }
}

impl Phone for TauriPhone {
    fn follow(&self, ScreenWishes { theme, has_secret, stays_awake }: ScreenWishes) {
        // The thread lasts as long as the app.
        let _ = self.wishes_to_stay_awake.send(stays_awake);
        if let Ok(window) = window::find(&self.handle) {
            platform::show_theme(&window, theme);
            platform::set_secret(&window, has_secret);
        }
    }

    fn knock(&self, knock: Knock) {
        if let Ok(window) = window::find(&self.handle) {
            platform::knock(&window, knock);
        }
    }

    fn share(&self, text: String) -> io::Result<()> {
        platform::share(&window::find(&self.handle)?, text)
    }

    #[cfg(target_os = "android")]
    fn take_shared(&self) -> Option<String> {
        platform::take_shared(&window::find(&self.handle).ok()?)
    }

    /// Only an extension, which is an app of its own, can be shared to.
    #[cfg(target_os = "ios")]
    fn take_shared(&self) -> Option<String> {
        None
    }
}
