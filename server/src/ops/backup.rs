//! A backup: one file that is whole and on disk, or no file.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tokio::sync::Mutex;
use turnhall_protocol::{ErrorCode, Refusal};

use crate::config::Config;
use crate::store::sqlite::Source;

const IN_A_CLUSTER: &str = "A cluster is backed up with PostgreSQL's own pg_dump.";

/// Why no backup was made, in one sentence.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BackupError(String);

/// Copies the database in a configuration's data directory to a new file, whether or not a server
/// is using it. It gives up if `stop` completes first.
pub async fn backup(
    config: &Config,
    file: &Path,
    stop: impl Future<Output = ()>,
) -> Result<(), BackupError> {
    if config.database.is_some() {
        return Err(BackupError(IN_A_CLUSTER.into()));
    }
    let source = Source::open(&config.data_directory().map_err(BackupError)?);
    let source = source.map_err(BackupError)?;
    let (interrupt, target) = (source.interrupter(), file.to_owned());
    let mut copying = tokio::task::spawn_blocking(move || write_new(&source, &target));
    let copied = tokio::select! {
        copied = &mut copying => copied,
        () = stop => {
            interrupt();
            copying.await
        }
    };
    let file = file.display();
    copied.unwrap_or_else(|error| Err(error.into())).map_err(|error| {
        BackupError(match error.kind() {
            ErrorKind::AlreadyExists => format!("{file} exists already: choose a new name."),
            _ => format!("Cannot back up to {file}: {error}."),
        })
    })
}

fn write_new(source: &Source, file: &Path) -> std::io::Result<()> {
    // This check only saves the work of copying. The last step would refuse too.
    if file.symlink_metadata().is_ok() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    let file = std::path::absolute(file)?;
    let directory = file.parent().ok_or(ErrorKind::InvalidFilename)?;
    // It is private to its owner, and is deleted if dropped.
    let partial = tempfile::Builder::new().prefix(".turnhall-partial-").tempfile_in(directory)?;
    source.copy_into(partial.path())?;
    partial.as_file().sync_all()?;
    partial.persist_noclobber(&file)?;
    // The name must last too. Only Unix can sync a directory.
    if cfg!(unix) { File::open(directory)?.sync_all() } else { Ok(()) }
}

/// Makes the backups that the host downloads, one at a time.
pub struct Downloads(Option<Arc<Mutex<PathBuf>>>);

impl Downloads {
    /// It takes the data directory, unless the server is a node of a cluster.
    pub fn new(directory: Option<PathBuf>) -> Self {
        Self(directory.map(|it| Arc::new(Mutex::new(it))))
    }

    pub fn are_offered(&self) -> bool {
        self.0.is_some()
    }

    /// Gives a backup that has no name, so that it is gone once the file is closed.
    pub async fn make(&self) -> Result<File, Refusal> {
        let directory = self.0.clone().ok_or(ErrorCode::NotAllowed.because(IN_A_CLUSTER))?;
        let busy = |_| ErrorCode::Unavailable.because("A backup is being made. Wait for that one.");
        let directory = directory.try_lock_owned().map_err(busy)?;
        let copy = move || {
            let file = tempfile::Builder::new().prefix("turnhall-backup-").tempfile()?;
            Source::of_this_server(&directory)?.copy_into(file.path())?;
            Ok(file.into_file())
        };
        let made: std::io::Result<_> =
            tokio::task::spawn_blocking(copy).await.unwrap_or_else(|error| Err(error.into()));
        made.map_err(|error| ErrorCode::Unavailable.because(format!("Cannot back up: {error}.")))
    }
}
