use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::Value;
use sjoslag_session::Storage;

/// Files in memory, on a disk that can be made to fail. Clones share the files.
#[derive(Clone, Default)]
pub struct FakeDisk(Arc<Mutex<State>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Read,
    Write,
    Rename,
    Remove,
    List,
}

type Fault = Box<dyn FnMut(Op, &str) -> bool + Send>;
type Watcher = Box<dyn FnMut(&str, &[u8]) + Send>;

#[derive(Default)]
struct State {
    files: BTreeMap<String, Vec<u8>>,
    /// How many more steps succeed. The one after is cut, and all later ones do nothing.
    steps_left: Option<isize>,
    fault: Option<Fault>,
    watcher: Option<Watcher>,
    /// In bytes.
    capacity: Option<usize>,
}

impl FakeDisk {
    /// The same files on a sound disk.
    pub fn copy(&self) -> Self {
        Self(Arc::new(Mutex::new(State { files: self.files(), ..State::default() })))
    }

    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        self.state().files.clone()
    }

    pub fn names(&self) -> Vec<String> {
        self.state().files.keys().cloned().collect()
    }

    pub fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.state().files.insert(name.into(), bytes.into());
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.state().files[name]).unwrap()
    }

    pub fn edit(&self, name: &str, change: impl FnOnce(&mut Value)) {
        let mut json = self.json(name);
        change(&mut json);
        self.put(name, json.to_string());
    }

    /// With -1, not even the next step begins. `None` mends the disk.
    pub fn fail_after(&self, steps: Option<isize>) {
        self.state().steps_left = steps;
    }

    pub fn was_cut(&self) -> bool {
        self.state().steps_left.is_some_and(|left| left < 0)
    }

    /// Denies each step for which `fault` is true of its kind and its file.
    pub fn fail_when(&self, fault: impl FnMut(Op, &str) -> bool + Send + 'static) {
        self.state().fault = Some(Box::new(fault));
    }

    pub fn mend(&self) {
        let mut state = self.state();
        (state.fault, state.steps_left) = (None, None);
    }

    /// `watcher` gets the new name and the content of each file that is renamed.
    pub fn watch(&self, watcher: impl FnMut(&str, &[u8]) + Send + 'static) {
        self.state().watcher = Some(Box::new(watcher));
    }

    /// Leaves room for only this many more bytes.
    pub fn leave_room(&self, bytes: usize) {
        let mut state = self.state();
        state.capacity = Some(state.used() + bytes);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }
}

impl State {
    fn check(&mut self, op: Op, name: &str) -> io::Result<()> {
        let is_denied = self.fault.as_mut().is_some_and(|fault| fault(op, name));
        if is_denied { Err(io::ErrorKind::PermissionDenied.into()) } else { Ok(()) }
    }

    fn step(&mut self, op: Op, name: &str) -> io::Result<()> {
        self.steps_left = self.steps_left.map(|left| left - 1);
        if self.steps_left.is_some_and(|left| left < 0) {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            self.check(op, name)
        }
    }

    fn used(&self) -> usize {
        self.files.values().map(Vec::len).sum()
    }
}

impl Storage for FakeDisk {
    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        let mut state = self.state();
        state.check(Op::Read, name)?;
        let bytes = state.files.get(name).ok_or(io::ErrorKind::NotFound)?;
        Ok(bytes[..bytes.len().min(limit as usize)].to_vec())
    }

    /// Three steps, so that a cut can leave the file untouched, empty or torn.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.state();
        let mut written = 0;
        for length in [0, bytes.len() / 2, bytes.len()] {
            state.step(Op::Write, name)?;
            if state.capacity.is_some_and(|capacity| state.used() + length - written > capacity) {
                return Err(io::ErrorKind::StorageFull.into());
            }
            state.files.insert(name.into(), bytes[..length].to_vec());
            written = length;
        }
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let mut state = self.state();
        state.step(Op::Rename, to)?;
        let bytes = state.files.remove(from).ok_or(io::ErrorKind::NotFound)?;
        state.watcher.iter_mut().for_each(|watcher| watcher(to, &bytes));
        state.files.insert(to.into(), bytes);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        let mut state = self.state();
        state.step(Op::Remove, name)?;
        state.files.remove(name).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self) -> io::Result<Vec<String>> {
        self.state().check(Op::List, "")?;
        Ok(self.names())
    }
}
