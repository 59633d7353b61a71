//! How the store's own types are written in columns.

use rusqlite::types::{FromSqlError, FromSqlResult};
use rusqlite::{Result, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;
use turnhall_engine::Id;
use turnhall_protocol::Phase;

use crate::store::Filed;

pub fn id_at(row: &Row, column: usize) -> Result<Id> {
    parsed(row, column, Id::parse)
}

/// Reads a text column with a parser that may fail.
pub fn parsed<T>(row: &Row, column: usize, parse: impl Fn(&str) -> Option<T>) -> Result<T> {
    let value: FromSqlResult<T> =
        row.get_ref(column)?.as_str().and_then(|text| parse(text).ok_or(FromSqlError::InvalidType));
    Ok(value?)
}

pub fn number_at(row: &Row, column: usize) -> Result<u64> {
    row.get(column).map(i64::cast_unsigned)
}

pub fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Waiting => "waiting",
        Phase::Playing => "playing",
        Phase::Finished => "finished",
    }
}

pub fn phase_named(name: &str) -> Option<Phase> {
    [Phase::Waiting, Phase::Playing, Phase::Finished].into_iter().find(|&p| phase_name(p) == name)
}

/// Reads `number, id, result`.
pub fn filed_at(row: &Row) -> Result<Filed> {
    Ok(Filed { number: number_at(row, 0)?, id: id_at(row, 1)?, result: json_at(row, 2)? })
}

pub fn json_at<T: DeserializeOwned>(row: &Row, column: usize) -> Result<T> {
    parsed(row, column, |text| serde_json::from_str(text).ok())
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

/// The bound for a page of ids. With none, it is a tilde, which sorts after every id.
pub fn below(before: Option<Id>) -> String {
    before.map_or_else(|| "~".to_owned(), |id| id.to_string())
}
