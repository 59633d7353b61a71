//! The table of events. With an index, each room in a commit would cost a page of its own, so
//! events are only appended, and indexed in bulk later. Readers scan the few that are not yet.

use rusqlite::{Connection, Result, Row};
use turnhall_engine::Entry;

use super::columns::{id_at, number_at};
use crate::limits;

/// The ids of the events of chapter `?1`.
const OF_CHAPTER: &str = "
    SELECT value FROM stretches, json_each(stretches.events) WHERE chapter = ?1
    UNION ALL
    SELECT id FROM events WHERE id > (SELECT indexed_to FROM server) AND chapter = ?1";

pub fn add(db: &Connection, entries: &[Entry]) -> Result<()> {
    let mut insert = db.prepare_cached("INSERT INTO events VALUES (NULL, ?, ?, ?, ?)")?;
    for Entry { chapter, seq, at, event, .. } in entries {
        insert.execute((chapter.to_string(), seq.cast_signed(), at.cast_signed(), event))?;
        let id = db.last_insert_rowid();
        if id % limits::EVENTS_UNINDEXED == 0 {
            index(db, id)?;
        }
    }
    Ok(())
}

fn index(db: &Connection, to: i64) -> Result<()> {
    db.prepare_cached(
        "INSERT INTO stretches SELECT chapter, min(id), json_group_array(id) FROM events
         WHERE id > (SELECT indexed_to FROM server) GROUP BY chapter",
    )?
    .execute([])?;
    db.prepare_cached("UPDATE server SET indexed_to = ?")?.execute([to]).map(drop)
}

pub fn read(db: &Connection, chapter: &str) -> Result<Vec<Entry>> {
    let entry = |row: &Row| {
        let (chapter, event) = (id_at(row, 0)?, row.get(3)?);
        Ok(Entry::new(chapter, number_at(row, 1)?, number_at(row, 2)?, event))
    };
    let sql = format!(
        "SELECT chapter, seq, at, event FROM events WHERE id IN ({OF_CHAPTER}) ORDER BY id"
    );
    db.prepare_cached(&sql)?.query_map([chapter], entry)?.collect()
}

pub fn last_seq(db: &Connection, chapter: &str) -> Result<u64> {
    let sql = format!("SELECT coalesce(max(seq), 0) FROM events WHERE id IN ({OF_CHAPTER})");
    db.prepare_cached(&sql)?.query_row([chapter], |row| number_at(row, 0))
}

pub fn delete(db: &Connection, chapter: &str) -> Result<()> {
    db.prepare_cached(&format!("DELETE FROM events WHERE id IN ({OF_CHAPTER})"))?
        .execute([chapter])?;
    db.prepare_cached("DELETE FROM stretches WHERE chapter = ?")?.execute([chapter])?;
    // The ids of deleted last rows are given out again.
    let sql =
        "UPDATE server SET indexed_to = min(indexed_to, (SELECT coalesce(max(id), 0) FROM events))";
    db.prepare_cached(sql)?.execute([]).map(drop)
}

#[cfg(test)]
mod tests {
    use turnhall_engine::Id;

    use super::*;
    use crate::runtime::fresh_rng;

    #[test]
    fn a_chapter_is_whole_across_indexing_and_after_the_last_rows_are_deleted() {
        let db = Connection::open_in_memory().unwrap();
        db.execute_batch(include_str!("schema-1.sql")).unwrap();
        db.execute_batch("INSERT INTO server (id) VALUES ('')").unwrap();
        let [kept, deleted] = [1, 2].map(|time| Id::new(time, &mut fresh_rng()));
        let entries = |chapter, numbers: std::ops::Range<u64>| -> Vec<_> {
            numbers.map(|seq| Entry::new(chapter, seq, seq, seq.to_string())).collect()
        };
        let block = limits::EVENTS_UNINDEXED as u64;
        for seq in 0..block + 7 {
            add(&db, &[entries(kept, seq..seq + 1), entries(deleted, seq..seq + 1)].concat())
                .unwrap();
        }
        add(&db, &entries(deleted, block + 7..3 * block)).unwrap();
        assert_eq!(read(&db, &deleted.to_string()).unwrap(), entries(deleted, 0..3 * block));

        delete(&db, &deleted.to_string()).unwrap();
        for end in [block + 9, 3 * block] {
            add(&db, &entries(kept, last_seq(&db, &kept.to_string()).unwrap() + 1..end)).unwrap();
            assert_eq!(read(&db, &kept.to_string()).unwrap(), entries(kept, 0..end));
        }
        assert_eq!(read(&db, &deleted.to_string()).unwrap(), []);
    }
}
