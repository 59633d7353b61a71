//! The data directory: keeping a second server out, and noticing when its files are taken away.

use std::fs::{DirBuilder, File, TryLockError};
use std::io::{self, Read, Seek};
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::error::OpenError;

pub const DATABASE: &str = "turnhall.db";
const LOG: &str = "turnhall.db-wal";
const LOG_INDEX: &str = "turnhall.db-shm";

const HEADER_BYTES: u64 = 100;
/// Where a database's header says that it uses a write-ahead log, and the value that says so.
const LOG_FLAG: (usize, u8) = (18, 2);
/// Where its change counter and its size in pages are. Together they never go down.
const PROGRESS: Range<usize> = 24..32;

/// This is held for as long as the database is open.
pub struct Lock {
    _directory: Option<File>,
    _file: File,
}

/// The database's files, as the server last saw them.
///
/// Closing any handle on the database drops the locks that SQLite has on it in this process, so
/// this must outlive every connection.
pub struct Files {
    /// The database comes first.
    identities: Vec<(PathBuf, Option<(u64, u64)>)>,
    database: File,
    progress: Vec<u8>,
}

/// Why the next start would not find what is written now.
#[derive(PartialEq)]
pub struct Fault {
    pub cause: String,
    /// Whether the database itself is still at its path, so that a checkpoint can save the log.
    pub has_database: bool,
}

/// Makes the directory if need be, and locks it. SQLite alone would let two servers share it.
pub fn lock(directory: &Path) -> Result<Lock, OpenError> {
    let unwritable = |e: io::Error| OpenError::Unwritable(directory.into(), e.to_string());
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(directory).map_err(unwritable)?;
    // A new directory must itself survive a power cut. Not every system can sync one.
    let _ = File::open(directory.join("..")).and_then(|parent| parent.sync_all());

    // Unix lets a locked file be deleted, so there the directory itself is locked too.
    let own = File::open(directory).ok();
    if let Some(Err(TryLockError::WouldBlock)) = own.as_ref().map(File::try_lock) {
        return Err(OpenError::Locked(directory.into()));
    }
    refuse_stray_log(directory)?;

    // This is the only lock that release 0.1.0 knows, and the only one on Windows.
    let mut options = File::options();
    // This leaves out FILE_SHARE_DELETE, so that the file cannot be deleted while it is open.
    #[cfg(windows)]
    std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, 0b11);
    let file = options.create(true).write(true).open(directory.join("lock")).map_err(unwritable)?;
    match file.try_lock() {
        Ok(()) => Ok(Lock { _directory: own, _file: file }),
        Err(TryLockError::WouldBlock) => Err(OpenError::Locked(directory.into())),
        Err(TryLockError::Error(error)) => Err(unwritable(error)),
    }
}

/// Refuses a log that has lost its database. SQLite would delete one that lies beside a missing or
/// empty database, and would apply one to a restored backup, which has no log of its own.
pub fn refuse_stray_log(directory: &Path) -> Result<(), OpenError> {
    let (database, log) = (directory.join(DATABASE), directory.join(LOG));
    if !log.metadata().is_ok_and(|log| log.len() > 0) {
        return Ok(());
    }
    let state = match File::open(&database).and_then(|file| header(&file)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => "is missing",
        Ok(header) if header.is_empty() => "is empty",
        Ok(header) if !has_log(&header) => "is not the one it belongs to",
        // Opening the database reports any other fault.
        _ => return Ok(()),
    };
    Err(OpenError::StrayLog { log, database, state })
}

impl Files {
    pub fn note(directory: &Path) -> io::Result<Self> {
        let paths = [DATABASE, LOG, LOG_INDEX].map(|name| directory.join(name));
        let identify = |path: &PathBuf| Ok((path.clone(), identity(path)?));
        let identities = paths.iter().map(identify).collect::<io::Result<_>>()?;
        Ok(Self { identities, database: File::open(&paths[0])?, progress: Vec::new() })
    }

    pub fn check(&mut self) -> Result<(), Fault> {
        let database = self.identities[0].0.display();
        // Another program's checkpoint only adds, while a copy is older or has no log of its own.
        if let Ok(header) = header(&self.database) {
            let progress = header.get(PROGRESS).unwrap_or_default();
            if !has_log(&header) || *progress < *self.progress {
                let cause = format!("another program has written over {database}");
                return Err(Fault { cause, has_database: false });
            }
            self.progress = progress.into();
        }
        for (index, (path, noted)) in self.identities.iter().enumerate() {
            if identity(path).ok().as_ref() != Some(noted) {
                let cause = format!("{} has been deleted, moved or replaced", path.display());
                return Err(Fault { cause, has_database: index > 0 });
            }
        }
        Ok(())
    }
}

fn has_log(header: &[u8]) -> bool {
    header.get(LOG_FLAG.0) == Some(&LOG_FLAG.1)
}

fn header(mut database: &File) -> io::Result<Vec<u8>> {
    let mut header = Vec::new();
    database.rewind()?;
    database.take(HEADER_BYTES).read_to_end(&mut header).map(|_| header)
}

/// A file's device and inode. Windows needs neither, as it does not let an open database be moved.
fn identity(path: &Path) -> io::Result<Option<(u64, u64)>> {
    #[cfg(unix)]
    use std::os::unix::fs::MetadataExt;
    #[cfg(unix)]
    return path.metadata().map(|file| Some((file.dev(), file.ino())));
    #[cfg(not(unix))]
    return path.metadata().map(|_| None);
}
