//! Opening the database: checking it, the settings that make commits last, and migrations.

use std::path::Path;
use std::sync::Arc;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};
use tokio::sync::Mutex;
use turnhall_engine::Id;

use super::Sqlite;
use super::checkpoint::Checkpointer;
use super::columns::id_at;
use super::directory::{self, DATABASE, Files};
use super::error::OpenError;
use super::writer::{WriteLock, Writer};
use crate::limits;
use crate::runtime::TimeSlice;

/// The database's version is how many of these it has had. Add to the end, and change none.
const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql"), include_str!("schema-2.sql")];

/// "Turn" in ASCII, in the file's header.
const APPLICATION_ID: i32 = 0x5475_726e;

impl Sqlite {
    /// Opens the store in a directory. If there is none yet, it is made, and named `new_id`.
    pub fn open(directory: &Path, new_id: Id) -> Result<Self, OpenError> {
        let lock = directory::lock(directory)?;
        let path = directory.join(DATABASE);
        let explain = |error: rusqlite::Error| match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown)
            | None => OpenError::Damaged(path.clone()),
            Some(_) => OpenError::Unwritable(path.clone(), error.to_string()),
        };

        let mut db = connect(&path).map_err(explain)?;
        if db.is_readonly(rusqlite::MAIN_DB).map_err(explain)? {
            return Err(OpenError::Unwritable(path, "it is read-only".into()));
        }
        let version = match version(&db).map_err(explain)? {
            None => return Err(OpenError::Damaged(path)),
            Some(version) if version > MIGRATIONS.len() => return Err(OpenError::Newer(path)),
            Some(version) => version,
        };
        if !is_intact(&db).map_err(explain)? {
            return Err(OpenError::Damaged(path));
        }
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
        let history_reader = reader().and_then(in_time_slices).map(shared).map_err(explain)?;

        let files = Files::note(directory)
            .map_err(|error| OpenError::Unwritable(path.clone(), error.to_string()))?;
        let write_lock = WriteLock::default();
        let checkpointer = connect(&path)
            .and_then(|db| Checkpointer::start(db, files, write_lock.clone()))
            .map_err(explain)?;
        let writer = Writer::start(db, write_lock);
        Ok(Self {
            id,
            readers,
            next_reader: 0.into(),
            history_reader,
            writer,
            checkpointer,
            _lock: lock,
        })
    }
}

/// A connection that syncs all that it writes, and makes no checkpoint unless it is told to.
fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let db = Connection::open(path)?;
    // Otherwise merely closing a database that is refused would copy its log into it.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    // `fullfsync` is for macOS, where a plain sync stops at the drive's cache.
    db.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA wal_autocheckpoint = 0",
    )?;
    Ok(db)
}

fn in_time_slices(mut db: Connection) -> rusqlite::Result<Connection> {
    let mut slice = TimeSlice::begin();
    let is_interrupted = move || {
        slice.yield_if_over();
        false
    };
    db.progress_handler(limits::TIME_SLICE_INSTRUCTIONS, Some(is_interrupted))?;
    Ok(db)
}

/// The database's version, or `None` if it is another program's. It writes nothing.
pub fn version(db: &Connection) -> rusqlite::Result<Option<usize>> {
    let number = |sql| db.query_row(sql, [], |row| row.get::<_, i32>(0));
    let is_empty = number("SELECT count(*) FROM sqlite_schema")? == 0;
    let is_ours = is_empty || number("PRAGMA application_id")? == APPLICATION_ID;
    Ok(usize::try_from(number("PRAGMA user_version")?).ok().filter(|_| is_ours))
}

/// Reading all of a long history would hold up the start, so then only the rooms are checked.
fn is_intact(db: &Connection) -> rusqlite::Result<bool> {
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let is_small = db.query_row(size, [], |row| row.get::<_, i64>(0))? <= limits::CHECKED_BYTES;
    let check = if is_small { "PRAGMA quick_check(1)" } else { "PRAGMA quick_check(rooms)" };
    Ok(db.query_row(check, [], |row| row.get::<_, String>(0))? == "ok")
}

/// Marks the database as ours. Unlike an `UPDATE`, it writes even if nothing changes.
pub fn set_application_id(db: &Connection) -> rusqlite::Result<()> {
    db.pragma_update(None, "application_id", APPLICATION_ID)
}

fn prepare(db: &mut Connection, version: usize, new_id: Id) -> rusqlite::Result<Id> {
    db.execute_batch("PRAGMA journal_mode = WAL")?;
    // An erased name must not linger in the file's free space.
    db.execute_batch("PRAGMA secure_delete = ON")?;
    db.set_prepared_statement_cache_capacity(64);
    let migration = db.transaction()?;
    for (done, sql) in MIGRATIONS.iter().enumerate().skip(version) {
        migration.execute_batch(sql)?;
        migration.pragma_update(None, "user_version", done as i32 + 1)?;
    }
    if version == 0 {
        set_application_id(&migration)?;
        migration.execute("INSERT INTO server (id) VALUES (?)", [new_id.to_string()])?;
    }
    migration.commit()?;
    db.query_row("SELECT id FROM server", [], |row| id_at(row, 0))
}
