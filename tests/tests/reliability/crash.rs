//! `kill -9` at random moments, with a hundred rooms in play.

use rand::RngExt;

use super::load::{Load, Row};
use super::*;

fn stored_events(server: &Server) -> Vec<Row> {
    let db = rusqlite::Connection::open(server.data().join("turnhall.db")).unwrap();
    let mut query = db.prepare("SELECT chapter, seq, event FROM events").unwrap();
    query.query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect()
}

#[tokio::test]
async fn no_move_is_lost_doubled_or_shown_two_ways_however_often_the_server_is_killed() {
    let (mut rng, kills) = (seeded_rng(), setting("KILLS", 6));
    let mut server = Launch::unlimited().two_letter_words().start().await;
    let mut load = Load::start(vec![server.address.clone()], &mut rng).await;
    for kill in 1..=kills {
        // One kill in four comes while the server is still loading rooms after the last.
        let most = if rng.random_ratio(1, 4) { 3 } else { 600 };
        load.moves(rng.random_range(0..most)).await;
        // Without this pause, every kill would come just after a commit.
        tokio::time::sleep(std::time::Duration::from_millis(rng.random_range(0..20))).await;
        server.restart().await;
        if kill % 100 == 0 {
            println!("{kill} of {kills} kills");
        }
    }
    load.check(&server, async || stored_events(&server)).await;
}
