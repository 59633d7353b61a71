//! The codes that move players to other devices.

use rusqlite::{Connection, OptionalExtension, Result};
use turnhall_engine::{Id, Time};

use super::columns::id_at;
use super::players;
use crate::secret::TokenHash;
use crate::store::Player;

pub fn offer(db: &Connection, player: Id, code: &TokenHash, expires_at: Time) -> Result<()> {
    db.prepare_cached("REPLACE INTO transfers (hash, player, expires_at) VALUES (?, ?, ?)")?
        .execute((code, player.to_string(), expires_at as i64))?;
    Ok(())
}

pub fn spend(
    db: &Connection,
    code: &TokenHash,
    now: Time,
    token: &TokenHash,
) -> Result<Option<Player>> {
    let spent = db
        .prepare_cached("DELETE FROM transfers WHERE hash = ? AND expires_at > ? RETURNING player")?
        .query_row((code, now as i64), |row| id_at(row, 0))
        .optional()?;
    let Some(player) = spent else { return Ok(None) };
    players::add_token(db, player, token)?;
    players::by_token(db, token)
}
