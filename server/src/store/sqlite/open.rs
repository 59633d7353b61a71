//! Opening a data directory: the lock, the settings that make commits last, and migrations.

use std::fs::{DirBuilder, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};
use tokio::sync::Mutex;
use turnhall_engine::Id;

use super::Sqlite;
use super::columns::id_at;
use super::writer::Writer;
use crate::limits;
use crate::stint::Stint;

/// The database's version is how many of these it has had. Add to the end, and change none.
const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql")];

pub const DATABASE: &str = "turnhall.db";

/// "Turn" in ASCII, in the file's header.
const APPLICATION_ID: i32 = 0x5475_726e;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "Another server is using {0}: stop it, or give this one its own directory with --data."
    )]
    Locked(PathBuf),
    #[error("Cannot write to {0} ({1}): mend that, or choose another directory with --data.")]
    Unwritable(PathBuf, String),
    #[error(
        "{0} was written by a newer Turnhall: upgrade, or choose another directory with --data."
    )]
    Newer(PathBuf),
    #[error(
        "{0} is damaged or is not Turnhall's: restore it, or choose another directory with --data."
    )]
    Damaged(PathBuf),
}

impl Sqlite {
    /// Opens the store in a directory. If there is none yet, it is made, and named `new_id`.
    pub fn open(directory: &Path, new_id: Id) -> Result<Self, OpenError> {
        let lock = lock(directory)?;
        let path = directory.join(DATABASE);
        let explain = |error: rusqlite::Error| match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown)
            | None => OpenError::Damaged(path.clone()),
            Some(_) => OpenError::Unwritable(path.clone(), error.to_string()),
        };

        let mut db = Connection::open(&path).map_err(explain)?;
        // Or merely closing a database that is refused would copy its log into it.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).map_err(explain)?;
        if db.is_readonly(rusqlite::MAIN_DB).map_err(explain)? {
            return Err(OpenError::Unwritable(path, "it is read-only".into()));
        }
        let version = match version(&db).map_err(explain)? {
            None => return Err(OpenError::Damaged(path)),
            Some(version) if version > MIGRATIONS.len() => return Err(OpenError::Newer(path)),
            Some(version) => version,
        };
        if !is_sound(&db).map_err(explain)? {
            return Err(OpenError::Damaged(path));
        }
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false).map_err(explain)?;
        let id = prepare(&mut db, version, new_id).map_err(explain)?;

        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let reader = || {
            let db = Connection::open_with_flags(&path, flags)?;
            // Any commit empties a reader's cache, so it needs only enough for one query.
            db.execute_batch("PRAGMA cache_size = 32").map(|()| db)
        };
        let shared = |db| Arc::new(Mutex::new(db));
        let readers = (0..limits::STORE_READERS).map(|_| reader().map(shared));
        let readers = readers.collect::<Result<_, _>>().map_err(explain)?;
        let browser = reader().and_then(in_stints).map(shared).map_err(explain)?;
        let writer = Writer::start(db);
        Ok(Self { id, readers, next_reader: 0.into(), browser, writer, _lock: lock })
    }
}

fn in_stints(mut db: Connection) -> rusqlite::Result<Connection> {
    let mut stint = Stint::begin();
    let is_interrupted = move || {
        stint.give_way();
        false
    };
    db.progress_handler(limits::STINT_INSTRUCTIONS, Some(is_interrupted))?;
    Ok(db)
}

/// SQLite would let two servers share the database, so a separate file keeps the second out.
fn lock(directory: &Path) -> Result<File, OpenError> {
    let unwritable = |e: std::io::Error| OpenError::Unwritable(directory.into(), e.to_string());
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(directory).map_err(unwritable)?;
    // A new directory must itself survive a power cut. Not every system can sync one.
    let _ = File::open(directory.join("..")).and_then(|parent| parent.sync_all());

    let file = File::create(directory.join("lock")).map_err(unwritable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::Locked(directory.into())),
        Err(TryLockError::Error(error)) => Err(unwritable(error)),
    }
}

/// The database's version, or `None` if it is another program's. It writes nothing.
pub fn version(db: &Connection) -> rusqlite::Result<Option<usize>> {
    let number = |sql| db.query_row(sql, [], |row| row.get::<_, i32>(0));
    let is_empty = number("SELECT count(*) FROM sqlite_schema")? == 0;
    let is_ours = is_empty || number("PRAGMA application_id")? == APPLICATION_ID;
    Ok(usize::try_from(number("PRAGMA user_version")?).ok().filter(|_| is_ours))
}

/// Reading all of a long history would hold up the start, so then only the rooms are checked.
fn is_sound(db: &Connection) -> rusqlite::Result<bool> {
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let is_small = db.query_row(size, [], |row| row.get::<_, i64>(0))? <= limits::CHECKED_BYTES;
    let check = if is_small { "PRAGMA quick_check(1)" } else { "PRAGMA quick_check(rooms)" };
    Ok(db.query_row(check, [], |row| row.get::<_, String>(0))? == "ok")
}

/// Marks the database as ours. Unlike an `UPDATE`, it writes even if nothing changes.
pub fn stamp(db: &Connection) -> rusqlite::Result<()> {
    db.pragma_update(None, "application_id", APPLICATION_ID)
}

fn prepare(db: &mut Connection, version: usize, new_id: Id) -> rusqlite::Result<Id> {
    // `fullfsync` is for macOS, where a plain sync stops at the drive's cache.
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
    )?;
    // Each checkpoint holds up a commit, and copies a page once however often it was written.
    db.execute_batch("PRAGMA wal_autocheckpoint = 8000")?;
    // An erased name must not linger in the file's free space.
    db.execute_batch("PRAGMA secure_delete = ON")?;
    db.set_prepared_statement_cache_capacity(64);
    let migration = db.transaction()?;
    for (done, sql) in MIGRATIONS.iter().enumerate().skip(version) {
        migration.execute_batch(sql)?;
        migration.pragma_update(None, "user_version", done as i32 + 1)?;
    }
    if version == 0 {
        stamp(&migration)?;
        migration.execute("INSERT INTO server (id) VALUES (?)", [new_id.to_string()])?;
    }
    migration.commit()?;
    db.query_row("SELECT id FROM server", [], |row| id_at(row, 0))
}
