//! Choosing the store, and moving a single server's into a cluster's.

use std::path::Path;
use std::sync::Arc;

use turnhall_engine::Id;

use super::Store;
use super::postgres::{self, Identity, Postgres};
use super::sqlite::{DATABASE, Sqlite};
use crate::Config;
use crate::runtime::{Clock, fresh_rng};
use crate::secret::{Secret, host_token, replace_host_token};

/// An open store, and what it decides about the server.
pub struct Storage {
    pub store: Arc<dyn Store>,
    /// The same store, if other nodes can share it.
    pub shared: Option<Arc<Postgres>>,
    pub name: String,
    pub host_token: Secret,
    /// Where it is, in words.
    pub place: String,
}

/// Why nothing was imported, in one sentence.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ImportError(String);

impl Storage {
    /// The error is a sentence for the host.
    pub async fn open(config: &Config) -> Result<Self, String> {
        let (directory, name) = (config.data_directory()?, config.server_name());
        let Some(database) = &config.database else {
            let store = Arc::new(open_sqlite(&directory)?);
            let (host_token, place) =
                (Secret::new(&host_token(&directory)?), directory.display().to_string());
            return Ok(Self { store, shared: None, name, host_token, place });
        };
        let own = Identity { id: new_id(), name, host_token: host_token(&directory)? };
        let (store, place) = Postgres::open(database, &own).await?;
        let (shared, store) = (store.identity.clone(), Arc::new(store));
        if shared.host_token != own.host_token {
            replace_host_token(&directory, &shared.host_token)?;
        }
        let name = if config.name.is_some() { own.name } else { shared.name };
        Ok(Self {
            store: store.clone(),
            shared: Some(store),
            name,
            host_token: Secret::new(&shared.host_token),
            place,
        })
    }
}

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

fn open_sqlite(directory: &Path) -> Result<Sqlite, String> {
    Sqlite::open(directory, new_id()).map_err(|error| error.to_string())
}

fn new_id() -> Id {
    Id::new(Clock::new().now(), &mut fresh_rng())
}
