use std::cell::{Cell, RefCell};
use std::fs;
use std::io::{self, Cursor, ErrorKind, Read};

use sjoslag_device::{Provider, is_sync_missing, save_at, save_through};

use crate::EXPORT;

/// Stands in for the app that keeps the file. As it is by default, it does all that it is asked.
#[derive(Default)]
struct Drive {
    file: RefCell<Vec<u8>>,
    refused_modes: &'static [&'static str],
    /// It keeps no more of a write than this, and says nothing.
    room: Option<usize>,
    garbles: bool,
    fails_at_close: bool,
    is_unreadable: bool,
    /// It serves an empty file until it has had so many pauses.
    lag: Cell<usize>,
}

impl Provider for Drive {
    fn write(&self, mode: &str, bytes: &[u8]) -> io::Result<()> {
        if self.refused_modes.contains(&mode) {
            return Err(ErrorKind::InvalidInput.into());
        }
        let mut file = self.file.borrow_mut();
        let kept = &bytes[..self.room.unwrap_or(bytes.len())];
        let replaced = if mode.contains('t') { file.len() } else { file.len().min(kept.len()) };
        file.splice(..replaced, kept.iter().map(|byte| byte + u8::from(self.garbles)));
        if self.fails_at_close { Err(ErrorKind::BrokenPipe.into()) } else { Ok(()) }
    }

    fn open(&self) -> io::Result<impl Read> {
        let served = if self.lag.get() > 0 { Vec::new() } else { self.file.borrow().clone() };
        if self.is_unreadable { Err(ErrorKind::NotFound.into()) } else { Ok(Cursor::new(served)) }
    }

    fn pause(&self) {
        self.lag.set(self.lag.get().saturating_sub(1));
    }
}

fn longer_file() -> RefCell<Vec<u8>> {
    RefCell::new(EXPORT.repeat(2))
}

#[test]
fn a_write_that_fails_is_cut_short_or_is_lost_is_reported_as_failed() {
    let plain = Drive::default;
    for (fault, drive) in [
        ("it cannot be opened", Drive { refused_modes: &["wt", "rwt", "w"], ..plain() }),
        ("it cannot be closed", Drive { fails_at_close: true, ..plain() }),
        ("the last byte is lost", Drive { room: Some(EXPORT.len() - 1), ..plain() }),
        ("all is lost", Drive { room: Some(0), ..plain() }),
        ("it never arrives", Drive { lag: usize::MAX.into(), ..plain() }),
        ("other bytes arrive", Drive { garbles: true, ..plain() }),
        ("it is gone", Drive { is_unreadable: true, ..plain() }),
        ("the old end stays", Drive { file: longer_file(), refused_modes: &["wt", "rwt"], ..plain() }),
    ] {
        let outcome = save_through(&drive, EXPORT).map_err(|error| error.kind());
        assert_eq!(outcome, Err(ErrorKind::WriteZero), "{fault}");
    }
}

#[test]
fn a_provider_that_is_slow_or_fussy_gets_the_whole_file() {
    let plain = Drive::default;
    for drive in [
        Drive { file: longer_file(), ..plain() },
        Drive { file: longer_file(), refused_modes: &["wt"], ..plain() },
        Drive { refused_modes: &["wt", "rwt"], ..plain() },
        Drive { lag: 5.into(), ..plain() },
    ] {
        save_through(&drive, EXPORT).unwrap();
        assert_eq!(*drive.file.borrow(), EXPORT);
    }
}

#[test]
fn a_plain_file_replaces_a_longer_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("export.json");
    fs::write(&path, EXPORT.repeat(2)).unwrap();
    save_at(&path, EXPORT).unwrap();
    assert_eq!(fs::read(path).unwrap(), EXPORT);
}

/// The second of these cannot be synced either, which is not the fault that is told.
#[cfg(target_os = "linux")]
#[test]
fn a_plain_file_that_is_full_or_keeps_nothing_is_reported_as_failed() {
    let causes = ["/dev/full", "/dev/null"].map(|path| save_at(path.as_ref(), EXPORT).unwrap_err().kind());
    assert_eq!(causes, [ErrorKind::StorageFull, ErrorKind::WriteZero]);
}

#[cfg(unix)]
#[test]
fn a_sync_that_the_volume_lacks_is_no_fault_and_one_that_fails_is() {
    let is_missing = |code| is_sync_missing(&io::Error::from_raw_os_error(code));
    assert_eq!([libc::ENOTSUP, libc::ENOTTY, libc::EINVAL, libc::ENOSYS].map(is_missing), [true; 4]);
    assert_eq!([libc::EIO, libc::ENOSPC, libc::EDQUOT, libc::ESTALE].map(is_missing), [false; 4]);
}
