use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::{fs, io};

use rusqlite::Connection;
use rusqlite::config::DbConfig;
use serde_json::Value;
use sjoslag_session::{Entries, Storage};
use tempfile::TempDir;

use super::faults::{self, Step, next_step, with_faults};

pub const DATABASE: &str = "sjoslag.db";
pub const PREFERENCES: &str = "preferences.json";

pub type Files = BTreeMap<String, Vec<u8>>;

thread_local! {
    /// Every device's clock. It moves on whenever it is read.
    pub static CLOCK: std::cell::Cell<i64> = const { std::cell::Cell::new(1_800_000_000_000) };
}

/// Real files, on a disk that can be made to fail. Clones share them.
#[derive(Clone)]
pub struct Disk(Rc<RefCell<Mount>>);

/// What one run of the app has of a disk.
#[derive(Clone)]
pub struct Mount {
    path: PathBuf,
    folder: Arc<TempDir>,
}

impl Default for Disk {
    fn default() -> Self {
        faults::install();
        let folder = TempDir::new().unwrap();
        Self(Rc::new(RefCell::new(Mount {
            path: folder.path().canonicalize().unwrap(),
            folder: folder.into(),
        })))
    }
}

impl Disk {
    pub fn with<N: AsRef<str>, B: AsRef<[u8]>>(files: impl IntoIterator<Item = (N, B)>) -> Self {
        let disk = Self::default();
        files.into_iter().for_each(|(name, bytes)| disk.put(name.as_ref(), bytes));
        disk
    }

    /// The same files on a sound disk.
    pub fn copy(&self) -> Self {
        Self::with(self.files())
    }

    /// Whatever app is running loses the files as they are, as if it were killed. Its faults go with it.
    pub fn restart(&self) {
        if Arc::strong_count(&self.0.borrow().folder) > 1 {
            self.0.swap(&self.copy().0);
        }
    }

    pub fn mount(&self) -> Mount {
        self.0.borrow().clone()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.mount().path.join(name)
    }

    pub fn files(&self) -> Files {
        files_in(&self.mount().path)
    }

    pub fn names(&self) -> Vec<String> {
        self.files().into_keys().collect()
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&fs::read(self.path(name)).unwrap()).unwrap()
    }

    pub fn edit(&self, name: &str, change: impl FnOnce(&mut Value)) {
        let mut json = self.json(name);
        change(&mut json);
        self.put(name, json.to_string());
    }

    pub fn database(&self) -> Connection {
        let db = Connection::open(self.path(DATABASE)).unwrap();
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
        db
    }

    /// The JSON that a query gives in its first column.
    pub fn select(&self, sql: &str) -> Vec<Value> {
        let db = self.database();
        let mut query = db.prepare(sql).unwrap();
        let texts = query.query_map([], |row| row.get::<_, String>(0)).unwrap();
        texts.map(|text| serde_json::from_str(&text.unwrap()).unwrap()).collect()
    }

    pub fn last_game(&self) -> Value {
        self.select("SELECT game FROM saved_games ORDER BY place DESC LIMIT 1").remove(0)
    }

    pub fn edit_last_game(&self, change: impl FnOnce(&mut Value)) {
        let mut game = self.last_game();
        change(&mut game);
        let sql = "UPDATE saved_games SET game = ? WHERE place = (SELECT max(place) FROM saved_games)";
        self.database().execute(sql, [game.to_string()]).unwrap();
    }

    /// With -1, not even the next step begins. `None` mends the disk.
    pub fn fail_after(&self, steps: Option<isize>) {
        with_faults(&self.mount().path, |faults| faults.steps_left = steps);
    }

    pub fn was_cut(&self) -> bool {
        with_faults(&self.mount().path, |faults| faults.steps_left.is_some_and(|left| left < 0))
    }

    pub fn fail_reads(&self, is_unreadable: bool) {
        with_faults(&self.mount().path, |faults| faults.is_unreadable = is_unreadable);
    }

    /// The files as a kill would leave them before each write that `action` makes, and after the last.
    pub fn at_each_step(&self, action: impl FnOnce()) -> Vec<Files> {
        let (folder, stills) = (self.mount().path, Rc::new(RefCell::new(Vec::new())));
        let (watched, taken) = (folder.clone(), Rc::clone(&stills));
        let watcher = move || taken.borrow_mut().push(files_in(&watched));
        with_faults(&folder, |faults| faults.watcher = Some(Box::new(watcher)));
        action();
        with_faults(&folder, |faults| faults.watcher.take()).unwrap()();
        let mut stills = stills.take();
        stills.dedup();
        stills
    }
}

/// Without the two that only serve a running app.
fn files_in(folder: &Path) -> Files {
    let paths =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let names = paths.map(|path| path.file_name().unwrap().to_str().unwrap().to_owned());
    let names = names.filter(|name| name != "lock" && !name.ends_with("-shm"));
    names.map(|name| (name.clone(), fs::read(folder.join(name)).unwrap())).collect()
}

impl Storage for Mount {
    fn folder(&self) -> &Path {
        &self.path
    }

    fn write_entries(&self, file: &Path, entries: Entries) -> io::Result<()> {
        let bytes = serde_json::to_vec(&entries)?;
        for length in [bytes.len() / 2, bytes.len()] {
            match next_step(&self.path) {
                Step::Whole => fs::write(file, &bytes[..length])?,
                Step::Torn | Step::Denied => return Err(io::ErrorKind::StorageFull.into()),
            }
        }
        Ok(())
    }

    fn now(&self) -> i64 {
        CLOCK.replace(CLOCK.get() + 1000)
    }
}
