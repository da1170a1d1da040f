use std::io::{self, Read};
use std::sync::{Arc, Mutex};

use sjoslag_session::Shell;

/// A system whose languages and file dialogs a test decides. Clones share them.
#[derive(Clone, Default)]
pub struct FakeShell {
    pub locales: Arc<Mutex<String>>,
    pub saved: Arc<Mutex<Vec<u8>>>,
    pub picked: Arc<Mutex<Option<Box<dyn Read + Send>>>>,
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
}
