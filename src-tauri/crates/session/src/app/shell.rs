use std::io::{self, Read};

use serde::Deserialize;
use specta::Type;

use crate::options::Theme;

/// What the game needs from the system around it. Tauri gives the real one.
pub trait Shell: Send + Sync {
    /// The player's languages, the preferred one first, such as `pl-PL,de-DE`.
    fn locales(&self) -> String;
    /// Asks where, under `title`, and saves the file there. False if the player cancels. It fails with
    /// `WriteZero` if the file does not read back whole.
    fn save_file(&self, title: String, bytes: &[u8]) -> io::Result<bool>;
    /// Asks for a file under `title`. Nothing if the player cancels.
    fn open_file(&self, title: String) -> io::Result<Option<Box<dyn Read>>>;
    /// The text on the clipboard, if there is any that the game may read.
    fn paste(&self) -> Option<String>;

    /// Puts the text on the clipboard.
    fn copy(&self, _text: String) -> io::Result<()> {
        Ok(())
    }

    /// Nothing on a desktop.
    fn phone(&self) -> Option<&dyn Phone> {
        None
    }

    /// Has a screen reader say the text, where the web view's live regions do not.
    fn announce(&self, _text: String) {}

    /// The version, the platform and the last errors.
    fn error_report(&self) -> String {
        String::new()
    }
}

/// What only a phone or a tablet does.
pub trait Phone {
    /// Called with each new view and at each touch that keeps the screen on. It must not wait.
    fn follow(&self, wishes: ScreenWishes);
    fn knock(&self, knock: Knock);
    /// Opens the share sheet.
    fn share(&self, text: String) -> io::Result<()>;
    /// What another app has shared to the game since the last call.
    fn take_shared(&self) -> Option<String>;
}

/// What the view needs of the screen that it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenWishes {
    /// The system's bars are to match it.
    pub theme: Theme,
    /// A fleet that somebody must not see is on show, or one tap away. No picture of it is to be kept.
    pub has_secret: bool,
    /// The screen is to stay on for a while.
    pub stays_awake: bool,
}

/// A tap that is felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Knock {
    Soft,
    Light,
    Medium,
    Heavy,
    Rigid,
}
