//! The last errors and panics, for a bug report.
//!
//! They are kept in memory as well as in a file, since the disk may be the very trouble. Tauri's log
//! plugin would not do: it panics when neither its file nor standard error can be written, as on a full disk.
//! Only the game's own crates are heard, and they log fixed words and numbers: no fleet, name or path.

use std::panic::Location;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

const FILE: &str = "errors.log";
const MAX_LINES: usize = 100;
const MAX_LINE_BYTES: usize = 200;
/// A fault that is retried at every tap must not push out all else.
const LINES_NOT_REPEATED: usize = 10;

pub struct ErrorLog {
    folder: PathBuf,
    /// Each ends with a line break.
    lines: Mutex<Vec<String>>,
}

impl ErrorLog {
    /// Makes this the log of the whole process, panics included.
    pub fn install(folder: PathBuf) -> &'static Self {
        let log = &*Box::leak(Box::new(Self::open(folder)));
        if log::set_logger(log).is_ok() {
            log::set_max_level(log::LevelFilter::Warn);
        }
        let print = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // A message that was put together as the app ran could hold anything.
            log.add(&panic_line(panic.location(), panic.payload().downcast_ref::<&'static str>().copied()));
            print(panic);
        }));
        log
    }

    fn open(folder: PathBuf) -> Self {
        let earlier = fs::read_to_string(folder.join(FILE)).unwrap_or_default();
        Self {
            folder,
            lines: Mutex::new(earlier.split_inclusive('\n').take(MAX_LINES).map(String::from).collect()),
        }
    }

    /// The version and the platform, and then the log.
    pub fn report(&self) -> String {
        use std::env::consts::{ARCH, OS};
        let version = env!("CARGO_PKG_VERSION");
        let web_view = tauri::webview_version().unwrap_or_else(|_| "unknown".into());
        format!("Sjøslag {version} on {OS} {ARCH}, web view {web_view}\n{}", self.lines().concat())
    }

    pub fn erase(&self) -> io::Result<()> {
        self.lines().clear();
        fs::remove_file(self.folder.join(FILE))
    }

    fn add(&self, message: &str) {
        let message = message[..message.floor_char_boundary(MAX_LINE_BYTES)].replace('\n', " ") + "\n";
        let mut lines = self.lines();
        if lines.iter().rev().take(LINES_NOT_REPEATED).any(|line| line.ends_with(&message)) {
            return;
        }
        lines.push(format!("{} {message}", time::UtcDateTime::now().truncate_to_second()));
        if lines.len() > MAX_LINES {
            lines.remove(0);
        }
        // There is nowhere to tell that the log cannot be written.
        let _ =
            fs::create_dir_all(&self.folder).and_then(|()| fs::write(self.folder.join(FILE), lines.concat()));
    }

    fn lines(&self) -> MutexGuard<'_, Vec<String>> {
        self.lines.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl log::Log for ErrorLog {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("sjoslag")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            self.add(&record.args().to_string());
        }
    }

    fn flush(&self) {}
}

/// The start of a source file's path is the home folder of whoever built the app.
fn panic_line(location: Option<&Location>, message: Option<&'static str>) -> String {
    let place = location.map(ToString::to_string).unwrap_or_default();
    let start = place.rmatch_indices(['/', '\\']).nth(2).map_or(0, |(at, _)| at + 1);
    format!("panic at {} {}", &place[start..], message.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_is_bounded_outlasts_a_restart_and_can_be_erased() {
        let folder = tempfile::tempdir().unwrap();
        let log = ErrorLog::open(folder.path().into());
        (0..150).for_each(|nth| log.add(&format!("fault {nth} {}", "å\n".repeat(500))));
        (0..50).for_each(|nth| log.add(["read", "write"][nth % 2]));
        assert!(folder.path().join(FILE).metadata().unwrap().len() <= 24_000);

        let log = ErrorLog::open(folder.path().into());
        let report = log.report();
        let lines: Vec<&str> = report.lines().collect();
        assert!(lines[0].starts_with(concat!("Sjøslag ", env!("CARGO_PKG_VERSION"))));
        assert!(lines[1].contains("fault 52 ") && lines[99].ends_with("read") && lines.len() == 101);
        log.erase().unwrap();
        assert_eq!((log.report().lines().count(), folder.path().join(FILE).exists()), (1, false));
    }

    #[test]
    fn a_panic_is_logged_without_what_it_says_even_with_no_disk() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        let log = ErrorLog::install(not_a_folder.path().into());
        let fleet = std::hint::black_box("A1-A5");
        assert!(std::panic::catch_unwind(|| panic!("{fleet} is misplaced")).is_err());
        assert!(std::panic::catch_unwind(|| panic!("fixed words")).is_err());
        log::error!(target: "another_crate", "{fleet}");
        log::warn!("our own");
        let report = log.report();
        assert_eq!(report.matches("panic at src-tauri/src/error_log.rs:").count(), 2, "{report}");
        assert!(report.contains("fixed words") && report.contains("our own") && !report.contains(fleet));
    }
}
