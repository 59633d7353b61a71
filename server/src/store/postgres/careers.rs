//! Locking, reading and saving the careers that one transaction changes.

use serde_json::{Value, json};
use turnhall_engine::MatchResult;

use super::columns::{id_at, json_at};
use super::connection::Connection;
use crate::store::career::{self, CareerKey, Careers};
use crate::store::{Leaderboard, Result, text};

/// Locks and reads the careers of everyone in these matches. Every node locks in the same order, so
/// they cannot deadlock.
pub async fn lock(db: &mut Connection, results: Vec<&MatchResult>) -> Result<Careers> {
    let sql = "
        INSERT INTO careers
        SELECT * FROM json_to_recordset($1::text::json) AS k (game text, mode text, person text)
        ON CONFLICT (game, mode, person) DO UPDATE SET figures = careers.figures
        RETURNING game, mode, person, figures";
    let keys = Value::from_iter(career::keys(results).iter().map(key_row));
    let career = |row: &tokio_postgres::Row| {
        let leaderboard = Leaderboard { game: row.try_get(0)?, mode: row.try_get(1)? };
        Ok(((leaderboard, id_at(row, 2)?), json_at(row, 3)?))
    };
    db.query(sql, &[&keys.to_string()]).await?.iter().map(career).collect()
}

pub async fn save(db: &mut Connection, careers: Careers) -> Result<()> {
    let rows = careers.iter().map(|(key, career)| {
        let mut row = key_row(key);
        (row["merit"], row["figures"]) = (career.merit().into(), text::json(career).into());
        row
    });
    let sql = "
        UPDATE careers c SET merit = new.merit, figures = new.figures
        FROM json_populate_recordset(NULL::careers, $1::text::json) new
        WHERE (c.game, c.mode, c.person) = (new.game, new.mode, new.person)";
    db.query(sql, &[&Value::from_iter(rows).to_string()]).await.map(drop)
}

fn key_row((Leaderboard { game, mode }, person): &CareerKey) -> Value {
    json!({"game": game, "mode": mode, "person": person})
}
