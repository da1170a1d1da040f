//! The thread that opens the stored data while the window comes up, and later copies it when play pauses.

use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use sjoslag_session::App;

const PAUSE: Duration = Duration::from_secs(3);

pub struct Upkeep(Sender<()>);

impl Upkeep {
    pub fn start(app: Arc<App>) -> Self {
        let (sender, commands) = channel();
        std::thread::spawn(move || {
            app.read_ahead();
            while commands.recv().is_ok() {
                while commands.recv_timeout(PAUSE).is_ok() {}
                app.keep_good_copy();
            }
        });
        Self(sender)
    }

    pub fn note_command(&self) {
        // The thread lasts as long as the app.
        let _ = self.0.send(());
    }
}
