//! Choosing the store and opening it.

use std::path::Path;
use std::sync::Arc;

use super::Store;
use super::postgres::{Database, Identity, Postgres};
use super::sqlite::Sqlite;
use crate::runtime::{Clock, new_id};
use crate::secret::{Secret, host_token, replace_host_token};

/// An open store, and what it decides about the server.
pub struct Storage {
    pub store: Arc<dyn Store>,
    /// This is the store again, if other nodes can share it.
    pub shared: Option<Arc<Postgres>>,
    /// The name that was given, or else in a cluster that of its first node.
    pub name: String,
    pub host_token: Secret,
    /// Where it is, in words.
    pub place: String,
}

impl Storage {
    /// The error is a sentence for the host.
    pub async fn open(
        directory: &Path,
        database: Option<&Database>,
        name: String,
    ) -> Result<Self, String> {
        let Some(database) = database else {
            let store = Arc::new(open_sqlite(directory)?);
            let (host_token, place) =
                (Secret::new(&host_token(directory)?), directory.display().to_string());
            return Ok(Self { store, shared: None, name, host_token, place });
        };
        let own =
            Identity { id: new_id(Clock::new().now()), name, host_token: host_token(directory)? };
        let (store, place) = Postgres::open(database, &own).await?;
        let (shared, store) = (store.identity.clone(), Arc::new(store));
        if shared.host_token != own.host_token {
            replace_host_token(directory, &shared.host_token)?;
        }
        Ok(Self {
            store: store.clone(),
            shared: Some(store),
            name: shared.name,
            host_token: Secret::new(&shared.host_token),
            place,
        })
    }
}

pub fn open_sqlite(directory: &Path) -> Result<Sqlite, String> {
    Sqlite::open(directory, new_id(Clock::new().now())).map_err(|error| error.to_string())
}
