use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex};

use serde_json::Value;
use sjoslag_session::Storage;

/// Files in memory, on a disk that can be made to fail. Clones share the files.
#[derive(Clone, Default)]
pub struct FakeDisk(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    files: BTreeMap<String, Vec<u8>>,
    /// How many more steps succeed. The one after is cut, and all later ones do nothing.
    steps_left: Option<isize>,
}

impl FakeDisk {
    pub fn copy(&self) -> Self {
        Self(Arc::new(Mutex::new(State { files: self.files(), steps_left: None })))
    }

    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        self.0.lock().unwrap().files.clone()
    }

    pub fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.0.lock().unwrap().files.insert(name.into(), bytes.into());
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.0.lock().unwrap().files[name]).unwrap()
    }

    pub fn edit(&self, name: &str, change: impl FnOnce(&mut Value)) {
        let mut json = self.json(name);
        change(&mut json);
        self.put(name, json.to_string());
    }

    /// With -1, not even the next step begins. `None` mends the disk.
    pub fn fail_after(&self, steps: Option<isize>) {
        self.0.lock().unwrap().steps_left = steps;
    }

    pub fn was_cut(&self) -> bool {
        self.0.lock().unwrap().steps_left.is_some_and(|left| left < 0)
    }
}

impl State {
    fn step(&mut self) -> io::Result<()> {
        self.steps_left = self.steps_left.map(|left| left - 1);
        if self.steps_left.is_some_and(|left| left < 0) {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            Ok(())
        }
    }
}

impl Storage for FakeDisk {
    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        let state = self.0.lock().unwrap();
        let bytes = state.files.get(name).ok_or(io::ErrorKind::NotFound)?;
        Ok(bytes[..bytes.len().min(limit as usize)].to_vec())
    }

    /// Three steps, so that a cut can leave the file untouched, empty or torn.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.0.lock().unwrap();
        for written in [0, bytes.len() / 2, bytes.len()] {
            state.step()?;
            state.files.insert(name.into(), bytes[..written].to_vec());
        }
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let mut state = self.0.lock().unwrap();
        state.step()?;
        let bytes = state.files.remove(from).ok_or(io::ErrorKind::NotFound)?;
        state.files.insert(to.into(), bytes);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        let mut state = self.0.lock().unwrap();
        state.step()?;
        state.files.remove(name).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self) -> io::Result<Vec<String>> {
        Ok(self.0.lock().unwrap().files.keys().cloned().collect())
    }
}
