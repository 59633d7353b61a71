//! Players, their tokens, their guests, and the codes that move them to other devices.

use std::collections::HashMap;

use turnhall_engine::{Id, Time};

use super::batches::Answers;
use super::columns::{bigint, id_at, player_at, texts};
use super::connection::Pool;
use crate::secret::TokenHash;
use crate::store::{Player, Result};

pub async fn add(db: &Pool, Player { id, name }: &Player, token: &TokenHash) -> Result<()> {
    let sql = "WITH player AS (INSERT INTO players VALUES ($1::text, $2, $3))
               INSERT INTO tokens VALUES ($4, $1)";
    db.query(sql, &[&id.to_string(), name, &name.to_lowercase(), &&token[..]]).await.map(drop)
}

pub async fn by_token(db: &Pool, token: &TokenHash) -> Result<Option<Player>> {
    let sql = "SELECT id, name FROM tokens JOIN players ON id = player WHERE hash = $1";
    db.query(sql, &[&&token[..]]).await?.first().map(player_at).transpose()
}

pub async fn rename(db: &Pool, Player { id, name }: &Player) -> Result<()> {
    let sql = "UPDATE players SET name = $2, folded = $3 WHERE id = $1 AND NOT name_fixed";
    db.query(sql, &[&id.to_string(), name, &name.to_lowercase()]).await.map(drop)
}

pub async fn guest(db: &Pool, host: Id, Player { id, name }: &Player) -> Result<Id> {
    let sql = "
        WITH known AS (SELECT id FROM players WHERE host = $4::text AND name = $2 ORDER BY id LIMIT 1),
        added AS (INSERT INTO players SELECT $1::text, $2, $3, $4
                  WHERE NOT EXISTS (SELECT FROM known))
        SELECT coalesce((SELECT id FROM known), $1)";
    let rows =
        db.query(sql, &[&id.to_string(), name, &name.to_lowercase(), &host.to_string()]).await?;
    id_at(&rows[0], 0)
}

pub async fn names(db: Pool, groups: Vec<Vec<Id>>) -> Answers<HashMap<Id, String>> {
    let sql = "SELECT id, name FROM players WHERE id = ANY($1)";
    let rows = db.query(sql, &[&texts(groups.iter().flatten().copied())]).await?;
    let names = rows.iter().map(|row| player_at(row).map(|Player { id, name }| (id, name)));
    let names = names.collect::<Result<HashMap<_, _>>>()?;
    let named = |id| Some((id, names.get(&id)?.clone()));
    Ok(groups
        .into_iter()
        .map(|people| Ok(people.into_iter().filter_map(named).collect()))
        .collect())
}

pub async fn offer_transfer(
    db: &Pool,
    player: Id,
    code: &TokenHash,
    expires_at: Time,
) -> Result<()> {
    let sql = "INSERT INTO transfers VALUES ($1::text, $2, $3)
               ON CONFLICT (player) DO UPDATE SET hash = $2, expires_at = $3";
    db.query(sql, &[&player.to_string(), &&code[..], &bigint(expires_at)]).await.map(drop)
}

pub async fn spend_transfer(
    db: &Pool,
    code: &TokenHash,
    now: Time,
    token: &TokenHash,
) -> Result<Option<Player>> {
    let sql = "
        WITH spent AS (DELETE FROM transfers WHERE hash = $1 AND expires_at > $2 RETURNING player),
        added AS (INSERT INTO tokens SELECT $3, player FROM spent)
        SELECT id, name FROM spent JOIN players ON id = player";
    db.query(sql, &[&&code[..], &bigint(now), &&token[..]])
        .await?
        .first()
        .map(player_at)
        .transpose()
}
