use std::io::{self, Read};

use crate::options::Theme;

/// What the game needs from the system around it. Tauri gives the real one.
pub trait Shell: Send + Sync {
    /// The player's languages, the preferred one first, such as `pl-PL,de-DE`.
    fn locales(&self) -> String;
    /// Asks where, under `title`, and saves the file there. False if the player cancels.
    fn save_file(&self, title: String, bytes: &[u8]) -> io::Result<bool>;
    /// Asks for a file under `title`. Nothing if the player cancels.
    fn open_file(&self, title: String) -> io::Result<Option<Box<dyn Read>>>;

    /// Makes the system's bars match the page.
    fn show_theme(&self, _theme: Theme) {}

    /// Has a screen reader say the text, where the web view's live regions do not.
    fn announce(&self, _text: String) {}

    /// Puts the text on the clipboard.
    fn copy(&self, _text: String) -> io::Result<()> {
        Ok(())
    }

    /// The version, the platform and the last errors.
    fn error_report(&self) -> String {
        String::new()
    }
}
