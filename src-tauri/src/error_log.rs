//! The last errors and panics, for a bug report.
//!
//! They are kept in memory as well as in a file, since the disk may be the very trouble. Only the
//! game's own crates are heard, and they log fixed words and numbers: no fleet, name or path.

use std::collections::VecDeque;
use std::io;
use std::panic::Location;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use sjoslag_session::{Folder, Storage};

const FILE: &str = "errors.log";
const MAX_LINES: usize = 100;
const MAX_LINE_BYTES: usize = 200;
/// A fault that is retried at every tap must not push out all else.
const LINES_NOT_REPEATED: usize = 10;

pub struct ErrorLog(Mutex<State>);

struct State {
    folder: Folder,
    lines: VecDeque<String>,
    /// Of this run, without their times.
    last_messages: VecDeque<String>,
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
        let folder = Folder::new(folder);
        let earlier = folder.read(FILE, (MAX_LINES * (MAX_LINE_BYTES + 1)) as u64).unwrap_or_default();
        let lines = String::from_utf8_lossy(&earlier).lines().take(MAX_LINES).map(String::from).collect();
        Self(Mutex::new(State { folder, lines, last_messages: VecDeque::new() }))
    }

    /// The version and the platform, and then the log.
    pub fn report(&self) -> String {
        use std::env::consts::{ARCH, OS};
        let web_view = tauri::webview_version().unwrap_or_else(|_| "unknown".into());
        format!(
            "Sjøslag {} on {OS} {ARCH}, web view {web_view}\n{}",
            env!("CARGO_PKG_VERSION"),
            self.state().text()
        )
    }

    pub fn erase(&self) -> io::Result<()> {
        let mut state = self.state();
        (state.lines, state.last_messages) = Default::default();
        state.folder.remove(FILE)
    }

    fn add(&self, message: &str) {
        let mut state = self.state();
        if state.last_messages.iter().any(|last| last == message) {
            return;
        }
        let mut line =
            format!("{} {message}", time::UtcDateTime::now().truncate_to_second()).replace('\n', " ");
        line.truncate(line.floor_char_boundary(MAX_LINE_BYTES));
        push_within(&mut state.last_messages, message.into(), LINES_NOT_REPEATED);
        push_within(&mut state.lines, line, MAX_LINES);
        let text = state.text();
        // There is nowhere to tell that the log cannot be written.
        let _ = state.folder.write(FILE, text.as_bytes());
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [line, "\n"]).collect()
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

fn push_within(lines: &mut VecDeque<String>, line: String, limit: usize) {
    lines.push_back(line);
    lines.drain(..lines.len().saturating_sub(limit));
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
        assert!(folder.path().join(FILE).metadata().unwrap().len() <= 20_100);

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
