use std::io::{self, Read};
use std::sync::{Arc, Mutex};

use sjoslag_session::{Knock, Phone, ScreenWishes, Shell};

/// A phone whose languages, file dialogs and other apps a test decides. Clones share them.
#[derive(Clone, Default)]
pub struct FakeShell {
    pub locales: Arc<Mutex<String>>,
    pub saved: Arc<Mutex<Vec<u8>>>,
    pub picked: Arc<Mutex<Option<Box<dyn Read + Send>>>>,
    pub clipboard: Arc<Mutex<Option<String>>>,
    /// What was last shared, by the game or to it.
    pub shared: Arc<Mutex<Option<String>>>,
    pub wishes: Arc<Mutex<Option<ScreenWishes>>>,
}

impl Shell for FakeShell {
    fn locales(&self) -> String {
        self.locales.lock().unwrap().clone()
    }

    fn save_file(&self, _title: String, bytes: &[u8]) -> io::Result<bool> {
        *self.saved.lock().unwrap() = bytes.into();
        Ok(true)
    }

    fn open_file(&self, _title: String) -> io::Result<Option<Box<dyn Read>>> {
        Ok(self.picked.lock().unwrap().take().map(|file| file as _))
    }

    fn paste(&self) -> Option<String> {
        self.clipboard.lock().unwrap().clone()
    }

    fn phone(&self) -> Option<&dyn Phone> {
        Some(self)
    }
}

impl Phone for FakeShell {
    fn follow(&self, wishes: ScreenWishes) {
        *self.wishes.lock().unwrap() = Some(wishes);
    }

    fn knock(&self, _knock: Knock) {}

    fn share(&self, text: String) -> io::Result<()> {
        *self.shared.lock().unwrap() = Some(text);
        Ok(())
    }

    fn take_shared(&self) -> Option<String> {
        self.shared.lock().unwrap().take()
    }
}
