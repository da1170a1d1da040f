//! A layer under SQLite that fails or watches its reads and writes, folder by folder. It skips syncing, for speed.
#![expect(unsafe_code, reason = "SQLite's file interface is C")]

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::path::{Path, PathBuf};
use std::sync::{Once, OnceLock};

use rusqlite::ffi::*;

#[derive(Default)]
pub struct Faults {
    /// How many more steps succeed. The one after is torn, and all later ones find the disk full.
    pub steps_left: Option<isize>,
    pub is_unreadable: bool,
    /// It is called before each step.
    pub watcher: Option<Box<dyn FnMut()>>,
}

pub enum Step {
    Whole,
    Torn,
    Denied,
}

thread_local! {
    static FAULTS: RefCell<HashMap<PathBuf, Faults>> = RefCell::default();
    /// Each open file's folder, and its real methods.
    static FILES: RefCell<HashMap<*mut sqlite3_file, (PathBuf, sqlite3_io_methods)>> = RefCell::default();
    static WRAPPED: RefCell<HashMap<*const sqlite3_io_methods, &'static sqlite3_io_methods>> = RefCell::default();
}

type Open =
    unsafe extern "C" fn(*mut sqlite3_vfs, *const c_char, *mut sqlite3_file, c_int, *mut c_int) -> c_int;
static REAL_OPEN: OnceLock<Open> = OnceLock::new();

pub fn with_faults<T>(folder: &Path, change: impl FnOnce(&mut Faults) -> T) -> T {
    FAULTS.with_borrow_mut(|all| change(all.entry(folder.into()).or_default()))
}

pub fn next_step(folder: &Path) -> Step {
    with_faults(folder, |faults| {
        faults.watcher.iter_mut().for_each(|watcher| watcher());
        faults.steps_left = faults.steps_left.map(|left| left - 1);
        match faults.steps_left {
            Some(-1) => Step::Torn,
            Some(..-1) => Step::Denied,
            _ => Step::Whole,
        }
    })
}

pub fn install() {
    static ONCE: Once = Once::new();
    // SAFETY: the copy differs from the system's own interface only in its name and in `open`, and is never freed.
    ONCE.call_once(|| unsafe {
        let real = *sqlite3_vfs_find(std::ptr::null());
        REAL_OPEN.get_or_init(|| real.xOpen.unwrap());
        let layer = sqlite3_vfs { zName: c"faulty".as_ptr(), xOpen: Some(open), ..real };
        sqlite3_vfs_register(Box::leak(Box::new(layer)), 1);
    });
}

fn real(file: *mut sqlite3_file) -> (PathBuf, sqlite3_io_methods) {
    FILES.with_borrow(|files| files[&file].clone())
}

// SAFETY: each of these hands SQLite's own arguments on to the real method, at most with a shorter length.
unsafe extern "C" fn open(
    vfs: *mut sqlite3_vfs,
    name: *const c_char,
    file: *mut sqlite3_file,
    flags: c_int,
    out: *mut c_int,
) -> c_int {
    unsafe {
        let code = REAL_OPEN.get().unwrap()(vfs, name, file, flags, out);
        if code == SQLITE_OK && !name.is_null() {
            let folder = Path::new(CStr::from_ptr(name).to_str().unwrap()).parent().unwrap().into();
            let real = (*file).pMethods;
            FILES.with_borrow_mut(|files| files.insert(file, (folder, *real)));
            let ours =
                sqlite3_io_methods { xRead: Some(read), xWrite: Some(write), xSync: Some(sync), ..*real };
            (*file).pMethods =
                WRAPPED.with_borrow_mut(|all| *all.entry(real).or_insert_with(|| Box::leak(ours.into())));
        }
        code
    }
}

unsafe extern "C" fn read(file: *mut sqlite3_file, bytes: *mut c_void, length: c_int, at: i64) -> c_int {
    let (folder, real) = real(file);
    if with_faults(&folder, |faults| faults.is_unreadable) {
        return SQLITE_IOERR_READ;
    }
    unsafe { real.xRead.unwrap()(file, bytes, length, at) }
}

unsafe extern "C" fn write(file: *mut sqlite3_file, bytes: *const c_void, length: c_int, at: i64) -> c_int {
    let (folder, real) = real(file);
    match next_step(&folder) {
        Step::Whole => return unsafe { real.xWrite.unwrap()(file, bytes, length, at) },
        Step::Torn => _ = unsafe { real.xWrite.unwrap()(file, bytes, length / 2, at) },
        Step::Denied => {}
    }
    SQLITE_FULL
}

extern "C" fn sync(file: *mut sqlite3_file, _flags: c_int) -> c_int {
    if matches!(next_step(&real(file).0), Step::Whole) { SQLITE_OK } else { SQLITE_IOERR_FSYNC }
}
