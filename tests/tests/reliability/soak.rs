//! Players and rooms come and go for a long time, and what the server holds levels off.

use std::time::{Duration, Instant};

use rand::RngExt;
use tokio::task::JoinSet;
use turnhall_tests::{Route, resident_kib};

use super::load::{create_nth, legal_action};
use super::*;

const NEW_ROOM_EVERY: Duration = Duration::from_millis(50);
const SAMPLES: usize = 40;

/// Three new players share a room for a while, and then leave it or just disconnect.
async fn visit(address: String, number: usize, mut rng: Rng) {
    let source = format!("127.0.{}.{}", rng.random_range(1..250), rng.random_range(1..250));
    let route = Route::to(&address).from(&source);
    let greet = |name| Peer::greeted_by(&route, json!({"name": name}));
    let (mut ada, mut bob, mut cy) = tokio::join!(greet("Ada"), greet("Bob"), greet("Cy"));
    cy.ok(json!({"type": "lobby"})).await;
    let mut create = create_nth(number);
    // A match with a clock stays in memory until it has run out.
    if create.get("turn_seconds").is_some() {
        create["turn_seconds"] = json!(10);
    }
    ada.ok(create).await;
    bob.enter("join", &ada).await;
    cy.enter("watch", &ada).await;
    cy.ok(json!({"type": "chat", "text": "Go on!"})).await;

    let mut players = [ada, bob];
    for _ in 0..rng.random_range(0..40) {
        let newest = players.iter().map(|it| &it.room).max_by_key(|room| room["seq"].as_u64());
        let newest = newest.unwrap().clone();
        let Some((seat, mover)) = Peer::mover(&mut players, &newest) else { break };
        if rng.random_ratio(1, 20) {
            *mover = mover.back().await;
        }
        let room = mover.until(|room| room["seq"].as_u64() >= newest["seq"].as_u64()).await;
        // On a busy machine a clock can run out first.
        if room["seq"] == newest["seq"] {
            let action = legal_action(room, seat as usize, &mut rng);
            let play = mover.request_for(seat, action).await;
            let reply = mover.ask(play).await;
            assert!(reply["type"] == "ok" || mover.room["seq"] != newest["seq"], "{reply}");
        }
    }
    for mut player in players {
        if rng.random() {
            player.ok(json!({"type": "leave"})).await;
        }
    }
}

#[tokio::test]
#[ignore = "it takes 20 minutes"]
async fn memory_tasks_and_files_level_off() {
    let mut rng = seeded_rng();
    let length = Duration::from_secs(60 * setting("MINUTES", 20));
    let server = Launch::default().two_letter_words().start().await;
    let (began, mut pace) = (Instant::now(), tokio::time::interval(NEW_ROOM_EVERY));
    let (mut visits, mut rooms, mut samples) = (JoinSet::new(), 0, Vec::new());
    println!("seconds   rooms made   KiB, tasks, files");
    while samples.len() < SAMPLES {
        pace.tick().await;
        rooms += 1;
        visits.spawn(visit(server.address.clone(), rooms, Rng::from_rng(&mut rng)));
        std::iter::from_fn(|| visits.try_join_next()).for_each(Result::unwrap);
        if began.elapsed() > length / SAMPLES as u32 * (samples.len() as u32 + 1) {
            // With no visit half way through, what is left is what the server has kept.
            std::mem::take(&mut visits).join_all().await;
            let tasks = server.metric("tasks").await as u64;
            let files = std::fs::read_dir(format!("/proc/{}/fd", server.id())).unwrap().count();
            samples.push([resident_kib(server.id()), tasks, files as u64]);
            println!("{:7} {rooms:12}   {:?}", began.elapsed().as_secs(), samples.last().unwrap());
        }
    }
    for (column, name) in ["KiB", "tasks", "files"].iter().enumerate() {
        let [_, second, _, last] = std::array::from_fn(|quarter| {
            let part = samples.chunks(SAMPLES / 4).nth(quarter).unwrap();
            part.iter().map(|sample| sample[column]).sum::<u64>() / part.len() as u64
        });
        println!("{name}: a mean of {second} in the second quarter, and {last} in the last");
        assert!(last <= second + second / 10 + 2, "{name} keep growing");
    }
}
