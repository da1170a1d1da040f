//! Opening the database, keeping a good copy of it, and going back to that copy.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, Error, ErrorCode, OpenFlags, Params, Row, ToSql, ffi};
use rusqlite_migration::{M, Migrations};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::folder::{DATABASE, Folder, unless_missing};
use super::{Notice, Outcome};
use crate::refusal::StorageError;

const GOOD_COPY: &str = "sjoslag.good.db";
const MIGRATIONS: &[M] = &[
    M::up(include_str!("migrations/1.sql")),
    M::up(include_str!("migrations/2.sql")),
    M::up(include_str!("migrations/3.sql")),
    M::up(include_str!("migrations/4.sql")),
];

pub(super) fn open(folder: &Folder) -> Outcome<Connection> {
    let mut db = connect(folder.storage.folder(), OpenFlags::default())?;
    let version: u32 = value(&db, "PRAGMA user_version", [])?;
    if version as usize > MIGRATIONS.len() {
        return Err(StorageError::Newer);
    } else if version == 0 && folder.path(GOOD_COPY).try_exists()? {
        // It has had data, and is now empty or gone.
        return Err(StorageError::Damaged);
    }
    db.execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")?;
    // Each start reads the whole log, so it is kept short.
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 100")?;
    Migrations::from_slice(MIGRATIONS).to_latest(&mut db).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        _ => StorageError::DiskError,
    })?;
    Ok(db)
}

fn connect(folder: &Path, flags: OpenFlags) -> Outcome<Connection> {
    let db = Connection::open_with_flags(folder.join(DATABASE), flags)?;
    db.busy_timeout(Duration::from_millis(250))?;
    // Closing must not write to a database that is damaged or newer.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    db.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA temp_store = MEMORY")?;
    Ok(db)
}

pub(super) fn check(db: &Connection) -> Outcome {
    if value::<String>(db, "PRAGMA integrity_check(1)", [])? == "ok" {
        Ok(())
    } else {
        Err(StorageError::Damaged)
    }
}

/// Reads the whole database back, and makes it the good copy if it is sound. Play can go on meanwhile.
pub(crate) fn keep_good_copy(folder: &Path) -> Outcome {
    let (db, next) = (connect(folder, OpenFlags::SQLITE_OPEN_READ_ONLY)?, folder.join("sjoslag.next.db"));
    check(&db)?;
    unless_missing(fs::remove_file(&next))?;
    let copied = db.execute("VACUUM INTO CAST(? AS TEXT)", [next.as_os_str().as_encoded_bytes()]);
    // Half a copy would keep a full disk full.
    copied.inspect_err(|_| _ = fs::remove_file(&next))?;
    Ok(fs::rename(next, folder.join(GOOD_COPY))?)
}

/// Sets the damaged database aside, and puts the good copy in its place if there is one.
pub(super) fn go_back_to_copy(folder: &Folder) -> Outcome<Notice> {
    // SQLite also calls it damage when the disk cannot be read, but that may pass.
    io::copy(&mut File::open(folder.path(DATABASE))?, &mut io::sink())?;
    let mut names = (1..).map(|number| format!("sjoslag.damaged-{number}.db"));
    let kept = names.find(|name| !folder.path(name).exists()).unwrap_or_default();
    let had_copy = folder.path(GOOD_COPY).try_exists()?;
    for part in ["", "-wal", "-shm"] {
        folder.rename(&format!("{DATABASE}{part}"), &format!("{kept}{part}"))?;
    }
    folder.rename(GOOD_COPY, DATABASE)?;
    Ok(Notice::Damaged { kept, had_copy })
}

impl From<Error> for StorageError {
    fn from(error: Error) -> Self {
        let code = error.sqlite_error().map_or(0, |error| error.extended_code);
        log::warn!("database: code {code}");
        match (error.sqlite_error_code(), error) {
            _ if code == ffi::SQLITE_IOERR_SHMSIZE => Self::DiskFull,
            (Some(ErrorCode::DiskFull), _) => Self::DiskFull,
            (Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked), _) => Self::Locked,
            (Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly | ErrorCode::PermissionDenied), _) => {
                Self::NoAccess
            }
            (Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase), _) => Self::Damaged,
            (_, Error::FromSqlConversionFailure(..) | Error::InvalidColumnType(..)) => Self::Damaged,
            _ => Self::DiskError,
        }
    }
}

pub(super) fn rows<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> Outcome<Vec<T>> {
    Ok(db.prepare_cached(sql)?.query_map(params, read)?.collect::<Result<_, _>>()?)
}

pub(super) fn column<T: FromSql>(db: &Connection, sql: &str, params: impl Params) -> Outcome<Vec<T>> {
    rows(db, sql, params, |row| row.get(0))
}

pub(super) fn value<T: FromSql>(db: &Connection, sql: &str, params: impl Params) -> Outcome<T> {
    Ok(db.prepare_cached(sql)?.query_row(params, |row| row.get(0))?)
}

pub(super) fn run(db: &Connection, sql: &str, params: impl Params) -> Outcome {
    Ok(db.prepare_cached(sql)?.execute(params).map(drop)?)
}

/// A value that a column holds as JSON.
pub(super) struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        serde_json::to_string(&self.0).map(Into::into).map_err(|it| Error::ToSqlConversionFailure(it.into()))
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_slice(value.as_bytes()?).map(Json).map_err(FromSqlError::other)
    }
}

/// For a column whose damage costs only its own row.
pub(super) fn unless_damaged<T: DeserializeOwned>(row: &Row, at: usize) -> Option<T> {
    row.get(at).map(|Json(value)| value).inspect_err(|_| log::warn!("database: a row is damaged")).ok()
}
