//! What goes wrong with SQLite, for the host and for the rest of the server.

use std::path::PathBuf;

use rusqlite::ErrorCode;

use crate::store::StoreError;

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
    #[error(
        "{log} holds the latest moves of a database, but {database} {state}: put that database \
         back, or move the log away to go on without those moves."
    )]
    StrayLog { log: PathBuf, database: PathBuf, state: &'static str },
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        let kind = if is_row_fault(&error) { Self::Damaged } else { Self::Failed };
        kind(error.to_string())
    }
}

/// Whether the fault lies in the rows that a statement met, and not in the disk or a lock.
pub fn is_row_fault(error: &rusqlite::Error) -> bool {
    use ErrorCode::{ConstraintViolation, DatabaseCorrupt, Unknown};
    matches!(
        error.sqlite_error_code(),
        None | Some(ConstraintViolation | DatabaseCorrupt | Unknown)
    )
}
