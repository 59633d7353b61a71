//! Players, their tokens and their guests.

use std::collections::HashMap;

use rusqlite::{Connection, OptionalExtension, Result};
use turnhall_engine::Id;

use super::columns::id_at;
use crate::secret::TokenHash;
use crate::store::Player;

pub fn add(db: &Connection, player: &Player, token: &TokenHash) -> Result<()> {
    insert(db, player, None)?;
    add_token(db, player.id, token)
}

pub fn add_token(db: &Connection, player: Id, token: &TokenHash) -> Result<()> {
    db.prepare_cached("INSERT INTO tokens (hash, player) VALUES (?, ?)")?
        .execute((token, player.to_string()))?;
    Ok(())
}

pub fn by_token(db: &Connection, token: &TokenHash) -> Result<Option<Player>> {
    db.prepare_cached("SELECT id, name FROM tokens JOIN players ON id = player WHERE hash = ?")?
        .query_row([token], |row| Ok(Player { id: id_at(row, 0)?, name: row.get(1)? }))
        .optional()
}

pub fn rename(db: &Connection, player: &Player) -> Result<()> {
    db.prepare_cached("UPDATE players SET name = ? WHERE id = ? AND NOT name_fixed")?
        .execute((&player.name, player.id.to_string()))?;
    Ok(())
}

pub fn guest(db: &Connection, host: Id, guest: &Player) -> Result<Id> {
    let known = (db.prepare_cached("SELECT id FROM players WHERE host = ? AND name = ?")?)
        .query_row((host.to_string(), &guest.name), |row| id_at(row, 0))
        .optional()?;
    known.map_or_else(|| insert(db, guest, Some(host)).map(|()| guest.id), Ok)
}

pub fn names(db: &Connection, people: &[Id]) -> Result<HashMap<Id, String>> {
    let mut query = db.prepare_cached("SELECT name FROM players WHERE id = ?")?;
    let name = |&id: &Id| {
        query.query_row([id.to_string()], |row| Ok((id, row.get(0)?))).optional().transpose()
    };
    people.iter().filter_map(name).collect()
}

fn insert(db: &Connection, player: &Player, host: Option<Id>) -> Result<()> {
    db.prepare_cached("INSERT INTO players (id, name, host) VALUES (?, ?, ?)")?.execute((
        player.id.to_string(),
        &player.name,
        host.map(|host| host.to_string()),
    ))?;
    Ok(())
}
