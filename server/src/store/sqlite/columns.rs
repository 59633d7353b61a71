//! How the store's own types are written in columns.

use rusqlite::types::{FromSqlError, FromSqlResult};
use rusqlite::{Result, Row};
use serde::de::DeserializeOwned;
use turnhall_engine::Id;

use crate::store::FinishedMatch;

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

/// Reads `number, id, result`.
pub fn match_at(row: &Row) -> Result<FinishedMatch> {
    Ok(FinishedMatch { number: number_at(row, 0)?, id: id_at(row, 1)?, result: json_at(row, 2)? })
}

pub fn json_at<T: DeserializeOwned>(row: &Row, column: usize) -> Result<T> {
    parsed(row, column, |text| serde_json::from_str(text).ok())
}
