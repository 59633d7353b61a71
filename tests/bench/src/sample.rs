//! The rows of a real match, and copies of them under other ids.

use rusqlite::{Connection, Row};
use serde_json::Value;

use crate::Result;

/// The ids of a match, of its room and of its two players.
pub type Ids<'a> = [&'a str; 4];

pub struct Sample {
    game: String,
    private: bool,
    result: Template,
    /// Each event has its sequence number, and its time relative to the match's end.
    events: Vec<(i64, i64, Template)>,
    scores: [Option<u32>; 2],
}

/// A text, and the offset of each id in it. All ids are equally long.
struct Template {
    text: String,
    places: Vec<(usize, usize)>,
}

impl Template {
    fn new(text: String, ids: Ids) -> Self {
        let places = |which: usize| text.match_indices(ids[which]).map(move |(at, _)| (at, which));
        Self { places: (0..ids.len()).flat_map(places).collect(), text }
    }

    fn fill(&mut self, ids: Ids) -> &str {
        for &(at, which) in &self.places {
            self.text.replace_range(at..at + ids[which].len(), ids[which]);
        }
        &self.text
    }
}

impl Sample {
    /// Reads the match that ended in this state.
    pub fn read(db: &Connection, state: &Value) -> Result<Self> {
        let text = |path| state.pointer(path).and_then(Value::as_str).ok_or("not a match of two");
        let (id, players) = (text("/match")?, [text("/seats/0/player")?, text("/seats/1/player")?]);
        let sql = "SELECT number, room, game, private, ended_at, result FROM matches WHERE id = ?";
        let (number, room, game, private, ended_at, result): (i64, String, _, _, i64, _) =
            db.query_row(sql, [id], |row| row.try_into())?;
        let ids = [id, &room, players[0], players[1]];

        let event = |row: &Row| Ok((row.get(0)?, row.get(1)?, Template::new(row.get(2)?, ids)));
        let events = db
            .prepare("SELECT seq, at - ?, event FROM events WHERE chapter = ? ORDER BY seq")?
            .query_map((ended_at, id), event)?
            .collect::<rusqlite::Result<_>>()?;
        let sql = "SELECT score FROM appearances WHERE person = ? AND number = ?";
        let score = |seat: usize| db.query_row(sql, (players[seat], number), |row| row.get(0));
        let scores = [score(0)?, score(1)?];
        Ok(Self { game, private, result: Template::new(result, ids), events, scores })
    }

    pub fn game(&self) -> &str {
        &self.game
    }

    /// Adds a copy as the newest match.
    pub fn copy(&mut self, db: &Connection, ids: Ids, ended_at: i64) -> Result<()> {
        let [id, room, players @ ..] = ids;
        let number = db
            .prepare_cached("INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?)")?
            .insert((id, room, &self.game, self.private, ended_at, self.result.fill(ids)))?;
        let mut insert = db.prepare_cached("INSERT INTO events VALUES (NULL, ?, ?, ?, ?)")?;
        for (seq, offset, event) in &mut self.events {
            insert.execute((id, *seq, ended_at + *offset, event.fill(ids)))?;
        }
        let (last, count) = (db.last_insert_rowid(), self.events.len() as i64);
        let rows = serde_json::to_string(&Vec::from_iter(last - count + 1..=last))?;
        db.prepare_cached("INSERT INTO stretches VALUES (?, ?, ?)")?.execute((
            id,
            last - count + 1,
            rows,
        ))?;
        let mut insert = db.prepare_cached("INSERT INTO appearances VALUES (?, ?, ?, ?, '', ?)")?;
        for (player, score) in players.into_iter().zip(self.scores) {
            insert.execute((player, &self.game, self.private, number, score))?;
        }
        Ok(())
    }
}
