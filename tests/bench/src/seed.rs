//! Filling a data directory with a long history, much faster than it could be played.

use std::collections::BTreeMap;
use std::path::Path;

use rand::{RngExt, SeedableRng};
use rusqlite::Connection;
use serde_json::Value;
use turnhall_engine::{Id, Rng};
use turnhall_tests::Launch;

use crate::sample::Sample;
use crate::{Pair, Result, Timings};

/// Each kind of match: its game, whether it is private, and its share of every 20 matches.
const MIX: [(&str, bool, usize); 4] = [
    ("tic-tac-toe", false, 15),
    ("tic-tac-toe", true, 2),
    ("words", false, 2),
    ("bowling", false, 1),
];
const MATCHES_PER_PERSON: usize = 50;
/// The busy player is in one match of this many.
const BUSY_ONE_IN: u32 = 10;

/// What a seeded directory holds, beside the few real matches that were copied.
pub struct Seeded {
    /// How many people have played. Each is in every game's standings.
    pub people: usize,
    /// The id of a player who is in a tenth of the matches.
    pub busy: String,
    /// The id of a player who is in no match.
    pub idle: String,
    /// The ids of each game's matches.
    pub matches: BTreeMap<String, Vec<Id>>,
}

/// Plays a match of each kind on a real server in a new directory, and copies their rows under
/// fresh ids until there are this many more.
pub async fn seed(data: &Path, matches: usize) -> Result<Seeded> {
    let mut server = Launch::unlimited().data(data).start().await;
    let (mut pair, mut played) = (Pair::connect(&server.address).await, Vec::new());
    for (game, private, _) in MIX {
        played.push(pair.play(game, private, &mut Timings::default()).await);
    }
    server.kill().await;

    let path = data.join("turnhall.db");
    let mut db = Connection::open(&path)?;
    db.execute_batch(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000",
    )?;
    let transaction = db.transaction()?;
    let seeded = fill(&transaction, &played, matches)?;
    transaction.commit()?;
    drop(db);
    // Without this, the system would still be writing the file while moves are timed.
    std::fs::File::options().write(true).open(path)?.sync_all()?;
    Ok(seeded)
}

fn fill(db: &Connection, played: &[Value], count: usize) -> Result<Seeded> {
    let mut samples = played.iter().map(|it| Sample::read(db, it)).collect::<Result<Vec<_>>>()?;
    let shares = MIX.iter().enumerate().flat_map(|(index, &(.., share))| [index].repeat(share));
    let now: i64 = db.query_row("SELECT min(ended_at) FROM matches", [], |row| row.get(0))?;
    let (began, rng) = (now - count as i64, &mut Rng::seed_from_u64(0));
    let people = (count / MATCHES_PER_PERSON).max(3);
    let ids = (0..=people).map(|n| add_person(db, n, Id::new(began.cast_unsigned(), rng)));
    let mut ids = ids.collect::<Result<Vec<_>>>()?;
    let idle = ids.remove(people);
    let model = played[0]["seats"][0]["player"].as_str().ok_or("not a match of players")?;
    ids.iter().try_for_each(|id| copy_careers(db, model, id, rng.random_range(-10.0..10.0)))?;

    db.execute_batch(
        "INSERT INTO stretches SELECT chapter, min(id), json_group_array(id) FROM events
         WHERE id > (SELECT indexed_to FROM server) GROUP BY chapter",
    )?;
    let mut matches = BTreeMap::<_, Vec<_>>::new();
    for (at, index) in (began..now).zip(shares.cycle()) {
        let [id, room] = [(); 2].map(|()| Id::new(at.cast_unsigned(), rng));
        let second = rng.random_range(2..people);
        let first = if rng.random_ratio(1, BUSY_ONE_IN) { 0 } else { rng.random_range(1..second) };
        let sample = &mut samples[index];
        sample.copy(db, [&id.to_string(), &room.to_string(), &ids[first], &ids[second]], at)?;
        matches.entry(sample.game().to_owned()).or_default().push(id);
    }
    db.execute_batch("UPDATE server SET indexed_to = (SELECT max(id) FROM events)")?;
    Ok(Seeded { people, busy: ids.swap_remove(0), idle, matches })
}

fn add_person(db: &Connection, number: usize, id: Id) -> Result<String> {
    db.prepare_cached("INSERT INTO players (id, name) VALUES (?, ?)")?
        .execute((id.to_string(), format!("Player {number}")))?;
    Ok(id.to_string())
}

/// Gives someone the careers of a real player, with more or less skill.
fn copy_careers(db: &Connection, model: &str, person: &str, skill: f64) -> Result<()> {
    let mut copy = db.prepare_cached(
        "INSERT INTO careers
         SELECT game, mode, ?2, merit + 40 * ?3,
                json_set(figures, '$.skill[0]', (figures ->> '$.skill[0]') + ?3)
         FROM careers WHERE (game, mode, person) = (?4, '', ?1)",
    )?;
    for (game, ..) in MIX.iter().filter(|(_, private, _)| !private) {
        copy.execute((model, person, skill, game))?;
    }
    Ok(())
}
