//! Reading every row, in the shape that the PostgreSQL store keeps it in.

use rusqlite::Connection;
use serde_json::Value;
use tokio::sync::mpsc;

use super::Sqlite;
use super::columns::{json_at, number_at};
use crate::limits;
use crate::store::Result;

/// A table's name, and the arguments of the `json_object` that is one of its rows.
type ExportedTable = (&'static str, &'static str);

pub const TABLES: [ExportedTable; 11] = [
    ("players", "'id', id, 'name', name, 'host', host, 'banned', banned, 'name_fixed', name_fixed"),
    ("tokens", r"'hash', '\x' || hex(hash), 'player', player"),
    ("transfers", r"'hash', '\x' || hex(hash), 'player', player, 'expires_at', expires_at"),
    ("events", "'chapter', chapter, 'seq', seq, 'at', at, 'event', event"),
    (
        "matches",
        "'number', number, 'id', id, 'room', room, 'game', game, 'private', private,
         'ended_at', ended_at, 'result', result",
    ),
    (
        "appearances",
        "'number', number, 'person', person, 'game', game, 'private', private, 'mode', mode,
         'score', score",
    ),
    ("careers", "'game', game, 'mode', mode, 'person', person, 'merit', merit, 'figures', figures"),
    (
        "rooms",
        r"'id', id, 'code', code, 'game', game, 'quick', quick, 'creator', creator,
         'key', iif(key IS NULL, NULL, '\x' || hex(key)), 'expires_at', expires_at,
         'chapter', chapter, 'phase', phase, 'free', free, 'unattended', unattended,
         'listed', listed, 'seats', seats,
         'members', json((SELECT json_group_array(player) FROM members WHERE room = id))",
    ),
    (
        "tournaments",
        r"'id', id, 'code', code, 'creator', creator, 'key', iif(key IS NULL, NULL, '\x' || hex(key)),
         'previous', previous, 'seq', seq, 'changed_at', changed_at, 'due_at', due_at,
         'finished', finished, 'listing', listing",
    ),
    ("tournament_entries", "'tournament', tournament, 'seq', seq, 'entry', entry"),
    ("reports", "'tournament', tournament, 'room', room, 'seq', seq, 'report', report"),
];

pub struct Export {
    pub count: u64,
    pub batches: mpsc::Receiver<Result<Vec<Value>>>,
}

impl Sqlite {
    pub async fn export(&self, table: ExportedTable) -> Result<Export> {
        let sql = format!("SELECT count(*) FROM {}", table.0);
        let count =
            self.read_history(move |db| db.query_row(&sql, [], |row| number_at(row, 0))).await?;
        let (db, (out, batches)) =
            (self.history_reader.clone().lock_owned().await, mpsc::channel(1));
        tokio::task::spawn_blocking(move || {
            send_all(&db, table, &out).or_else(|error| out.blocking_send(Err(error.into())))
        });
        Ok(Export { count, batches })
    }
}

fn send_all(
    db: &Connection,
    (name, fields): ExportedTable,
    out: &mpsc::Sender<Result<Vec<Value>>>,
) -> rusqlite::Result<()> {
    let mut query = db.prepare(&format!("SELECT json_object({fields}) FROM {name}"))?;
    let mut rows = query.query_map([], |row| json_at(row, 0))?.fuse();
    loop {
        let batch =
            rows.by_ref().take(limits::IMPORTED_AT_ONCE).collect::<rusqlite::Result<Vec<_>>>()?;
        if batch.is_empty() || out.blocking_send(Ok(batch)).is_err() {
            return Ok(());
        }
    }
}
