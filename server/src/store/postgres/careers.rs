//! The careers that one transaction changes.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use turnhall_engine::{Id, MatchResult};

use super::columns::{id_at, json_at};
use super::connection::Connection;
use crate::store::career::{self, Career, appearances};
use crate::store::{Leaderboard, Result, text};

pub struct Careers(BTreeMap<Leaderboard, BTreeMap<Id, Career>>);

impl Careers {
    /// Locks and reads those of everyone in these matches. Every node locks in the same order, so
    /// none waits for another in a circle.
    pub async fn lock(db: &mut Connection, results: Vec<&MatchResult>) -> Result<Self> {
        let counted = results.into_iter().filter(|result| career::counts(result));
        let keys: BTreeSet<_> = counted
            .flat_map(|result| appearances(result).map(|it| (Leaderboard::of(result), it.person)))
            .collect();
        let row = |(table, person): &(Leaderboard, Id)| json!({"game": table.game, "mode": table.mode, "person": person});
        let sql = "
            INSERT INTO careers
            SELECT * FROM json_to_recordset($1::text::json) AS k (game text, mode text, person text)
            ON CONFLICT (game, mode, person) DO UPDATE SET figures = careers.figures
            RETURNING game, mode, person, figures";
        let mut careers = Self(BTreeMap::new());
        for row in db.query(sql, &[&Value::from_iter(keys.iter().map(row)).to_string()]).await? {
            let table = Leaderboard { game: row.try_get(0)?, mode: row.try_get(1)? };
            careers.0.entry(table).or_default().insert(id_at(&row, 2)?, json_at(&row, 3)?);
        }
        Ok(careers)
    }

    /// Those in the same standings as a match.
    pub fn beside(&mut self, result: &MatchResult) -> &mut BTreeMap<Id, Career> {
        self.0.entry(Leaderboard::of(result)).or_default()
    }

    pub async fn save(self, db: &mut Connection) -> Result<()> {
        let rows = self.0.iter().flat_map(|(Leaderboard { game, mode }, careers)| {
            careers.iter().map(move |(person, career)| {
                let (merit, figures) = (career.merit(), text::json(career));
                json!({"game": game, "mode": mode, "person": person, "merit": merit, "figures": figures})
            })
        });
        let sql = "
            UPDATE careers c SET merit = new.merit, figures = new.figures
            FROM json_populate_recordset(NULL::careers, $1::text::json) new
            WHERE (c.game, c.mode, c.person) = (new.game, new.mode, new.person)";
        db.query(sql, &[&Value::from_iter(rows).to_string()]).await.map(drop)
    }
}
