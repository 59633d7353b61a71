//! How the store's own types are written in columns.

use rusqlite::types::{FromSqlError, FromSqlResult};
use rusqlite::{Result, Row};
use turnhall_engine::Id;
use turnhall_protocol::Phase;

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
