//! How the store's own types are written in columns.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio_postgres::Row;
use turnhall_engine::{Entry, Id};

use crate::store::{FinishedMatch, Player, Result, StoreError};

/// Reads a text column with a parser that may fail.
pub fn parsed<T>(row: &Row, column: usize, parse: impl Fn(&str) -> Option<T>) -> Result<T> {
    let damaged = || format!("a stored `{}` cannot be read", row.columns()[column].name());
    parse(row.try_get(column)?).ok_or_else(|| StoreError::Damaged(damaged()))
}

pub fn id_at(row: &Row, column: usize) -> Result<Id> {
    parsed(row, column, Id::parse)
}

pub fn json_at<T: DeserializeOwned>(row: &Row, column: usize) -> Result<T> {
    parsed(row, column, |text| serde_json::from_str(text).ok())
}

pub fn number_at(row: &Row, column: usize) -> Result<u64> {
    Ok(row.try_get::<_, i64>(column)?.cast_unsigned())
}

/// Reads `id, name`.
pub fn player_at(row: &Row) -> Result<Player> {
    Ok(Player { id: id_at(row, 0)?, name: row.try_get(1)? })
}

/// Reads `number, id, result`.
pub fn match_at(row: &Row) -> Result<FinishedMatch> {
    Ok(FinishedMatch { number: number_at(row, 0)?, id: id_at(row, 1)?, result: json_at(row, 2)? })
}

/// Reads `chapter, seq, at, event`.
pub fn entry_at(row: &Row) -> Result<Entry> {
    let (chapter, event) = (id_at(row, 0)?, row.try_get(3)?);
    Ok(Entry::new(chapter, number_at(row, 1)?, number_at(row, 2)?, event))
}

/// Rows of `events`, for `json_populate_recordset`.
pub fn event_rows(entries: &[Entry]) -> Value {
    let row = |Entry { chapter, seq, at, event, .. }: &Entry| json!({"chapter": chapter, "seq": seq, "at": at, "event": event});
    entries.iter().map(row).collect()
}

/// A count for `LIMIT`, or a bound.
pub fn bigint(number: impl TryInto<i64>) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}

/// No stored text has a NUL, and PostgreSQL refuses even to compare one.
pub fn without_nul(text: &str) -> String {
    text.replace('\0', "\u{1}")
}

pub fn texts(ids: impl IntoIterator<Item = Id>) -> Vec<String> {
    ids.into_iter().map(|id| id.to_string()).collect()
}
