//! Filling an empty database from a single server's, all in one transaction.

use serde_json::Value;

use super::Database;
use super::columns::number_at;
use super::connection::{Connection, Pool};
use super::open::{Identity, identify, migrate};
use crate::store::sqlite::{Export, Sqlite, TABLES};
use crate::store::{Result, StoreError};

/// `report` hears each table's name, how many of its rows are copied, and how many it has. The
/// error is a sentence for the host.
pub async fn import(
    source: &Sqlite,
    database: &Database,
    identity: &Identity,
    mut report: impl FnMut(&str, u64, u64) + Send,
) -> std::result::Result<(), String> {
    let target = database.target()?;
    let imported = async {
        let mut db = migrate(&Pool::new(&target, 1)).await?;
        require_empty(&mut db).await?;
        db.script("SET LOCAL idle_in_transaction_session_timeout = 0; DELETE FROM server").await?;
        identify(&mut db, identity).await?;
        for table in TABLES {
            copy(source.export(table).await?, &mut db, table.0, &mut report).await?;
        }
        db.script(
            "INSERT INTO fences (room, seq)
             SELECT id, (SELECT coalesce(max(seq), 0) FROM events WHERE chapter = rooms.chapter) FROM rooms;
             SELECT setval('match_numbers', max(number)) FROM matches;
             ANALYZE players, tokens, events, matches, appearances, careers, rooms, fences",
        )
        .await?;
        db.commit().await
    };
    imported.await.map_err(|error| format!("Cannot import into {}: {error}.", target.name))
}

async fn require_empty(db: &mut Connection) -> Result<()> {
    for (sql, cause) in [
        ("SELECT FROM players LIMIT 1", "it has players already, so name an empty one"),
        (
            "SELECT FROM nodes WHERE lease_until > clock_timestamp()",
            "a node is using it, so stop that first",
        ),
    ] {
        if !db.query(sql, &[]).await?.is_empty() {
            return Err(StoreError::Failed(cause.into()));
        }
    }
    Ok(())
}

async fn copy(
    mut export: Export,
    db: &mut Connection,
    table: &str,
    report: &mut (impl FnMut(&str, u64, u64) + Send),
) -> Result<()> {
    let sql = format!(
        "INSERT INTO {table} SELECT * FROM json_populate_recordset(NULL::{table}, $1::text::json)"
    );
    let mut copied = 0;
    while let Some(rows) = export.batches.recv().await {
        report(table, copied, export.count);
        let mut rows = rows?;
        for row in rows.iter_mut().filter(|_| table == "players") {
            row["folded"] = row["name"].as_str().map(str::to_lowercase).into();
        }
        copied += rows.len() as u64;
        db.query(&sql, &[&Value::from(rows).to_string()]).await?;
    }
    let arrived = number_at(&db.query(&format!("SELECT count(*) FROM {table}"), &[]).await?[0], 0)?;
    if arrived != export.count {
        return Err(StoreError::Failed(format!("{arrived} of {} {table} arrived", export.count)));
    }
    report(table, arrived, export.count);
    Ok(())
}
