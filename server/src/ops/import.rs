//! Moving a single server's data into a cluster's database.

use std::path::Path;

use crate::config::Config;
use crate::secret::host_token;
use crate::store::postgres::{self, Identity};
use crate::store::sqlite::DATABASE;
use crate::store::{Store, open_sqlite};

/// Why nothing was imported, in one sentence.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ImportError(String);

/// Copies the players, matches and rooms of a stopped server's data directory into the empty
/// database of a configuration: all of them, or none.
///
/// `report` hears each table's name, how many of its rows have been copied, and how many it has.
/// The two are equal once the database has been found to hold that many.
pub async fn import(
    directory: &Path,
    config: &Config,
    report: impl FnMut(&str, u64, u64) + Send,
) -> Result<(), ImportError> {
    let imported = async {
        let database = config.database.as_ref().ok_or("Name the database with --database URL.")?;
        // Opening the store would make one where there is none.
        if !directory.join(DATABASE).is_file() {
            return Err(format!(
                "{} has no {DATABASE}: name a data directory.",
                directory.display()
            ));
        }
        let source = open_sqlite(directory)?;
        let identity = Identity {
            id: source.id(),
            name: config.server_name(),
            host_token: host_token(directory)?,
        };
        postgres::import(&source, database, &identity, report).await
    };
    imported.await.map_err(ImportError)
}
