//! `kill -9` at random moments through a whole evening of tournaments.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use tokio::sync::watch;
use tokio::task::JoinSet;
use turnhall::protocol::tournament::{Pairing, TournamentState};
use turnhall::protocol::{Phase, Play};
use turnhall::{Client, Config, Update, Updates};

use super::load::legal_action;
use super::*;

const ENTRANTS: usize = 9;

pub fn launch() -> Launch {
    Launch::default().two_letter_words().timeout_ms("TOURNAMENT_UPDATE", 20)
}

async fn connect(server: &Server) -> (Client, Updates) {
    Client::connect(Config::new(server.address.parse().unwrap(), "Pupil")).await.unwrap()
}

/// A client gives up on a request after some tries, which a run of kills can outlast.
async fn ask(client: &Client, request: Value) -> Value {
    let request = with(request, json!({"key": format!("{:?}", std::time::Instant::now())}));
    loop {
        match client.request(serde_json::from_value(request.clone()).unwrap()).await {
            Ok(reply) => return json!(reply),
            Err(error) => assert!(
                error.code().is_none_or(|code| json!(code) == "unavailable"),
                "{request}: {error}"
            ),
        }
    }
}

fn is_over(state: &TournamentState) -> bool {
    state.phase == Phase::Finished && state.next.is_none()
}

/// Plays at random until the evening is over, and gives every result that it was shown.
async fn play(
    client: Client,
    mut updates: Updates,
    moves: watch::Sender<usize>,
    mut rng: Rng,
) -> Vec<(String, Pairing)> {
    let (mut seen, mut room) = (Vec::new(), None);
    loop {
        match updates.next().await.unwrap() {
            Update::Tournament(state) => {
                let settled = state.pairings.iter().filter(|it| it.places.is_some());
                seen.extend(settled.map(|it| (state.code.clone(), it.clone())));
                if is_over(&state) {
                    return seen;
                }
                if state.your_room.is_some()
                    && std::mem::replace(&mut room, state.your_room.clone()) != state.your_room
                {
                    ask(&client, json!({"type": "join", "room": room})).await;
                }
            }
            Update::Room(state) => {
                let own = state
                    .to_move
                    .iter()
                    .find(|it| state.is_held_by(it.seat, &client.welcome().player));
                let Some(turn) = own else { continue };
                let action = legal_action(&json!(state), turn.seat, &mut rng);
                // An old state's move is refused, and a lost one is made again from the next state.
                let request = turnhall::protocol::Request::Play(Play::new(turn.turn, &action));
                if client.request(request).await.is_ok() {
                    moves.send_modify(|moves| *moves += 1);
                }
            }
            _ => {}
        }
    }
}

/// Starts each tournament of an evening as its turn comes.
async fn direct_all(client: Client, mut updates: Updates) {
    while let Some(update) = updates.next().await {
        match update {
            Update::Tournament(state) if is_over(&state) && !state.queued => return,
            Update::Tournament(state) if state.phase == Phase::Waiting && !state.queued => {
                ask(&client, direct(&json!(state), json!({"do": "start"}))).await;
            }
            _ => {}
        }
    }
}

/// Clients are spread over the servers, of which one at a time is killed.
pub async fn kill_through_an_evening(mut servers: Vec<&mut Server>) {
    let (mut rng, (host, host_updates)) = (seeded_rng(), connect(servers[0]).await);
    let heats = with(tournament("words", "heats"), json!({"rounds": 2, "options": {"rounds": 1}}));
    let mut codes = Vec::new();
    for create in [heats, tournament("tic-tac-toe", "swiss"), tournament("tic-tac-toe", "knockout")]
    {
        let create = with(create, json!({"after": codes.last(), "turn_seconds": 3600}));
        codes.push(ask(&host, create).await["tournament"].take());
    }
    let (first, (moves, mut made)) = (json!({"code": codes[0]}), watch::channel(0));
    let mut players = JoinSet::new();
    for number in 0..ENTRANTS {
        let (client, updates) = connect(servers[number % servers.len()]).await;
        ask(&client, about("join", &first)).await;
        players.spawn(play(client, updates, moves.clone(), Rng::from_rng(&mut rng)));
    }
    ask(&host, about("watch", &first)).await;
    let director = tokio::spawn(direct_all(host, host_updates));
    drop(moves);
    let (mut kills, mut due) = (0, 1);
    while soon("more moves", made.wait_for(|&moves| moves >= due)).await.is_ok() {
        // Without this pause, every kill would come just after a move's commit.
        tokio::time::sleep(std::time::Duration::from_millis(rng.random_range(0..40))).await;
        let victim = rng.random_range(0..servers.len());
        servers[victim].restart().await;
        (kills, due) = (
            kills + 1,
            *made.borrow() + rng.random_range(1..setting("MOVES_PER_KILL", 30) * 2) as usize,
        );
    }
    director.await.unwrap();
    println!("{kills} kills in {} moves", *made.borrow());
    assert!(kills > 1);
    check(servers[0], &codes, players.join_all().await.concat()).await;
}

async fn check(server: &Server, codes: &[Value], seen: Vec<(String, Pairing)>) {
    let (mut pairings, mut matches) = (BTreeMap::new(), BTreeSet::new());
    for (code, rounds) in codes.iter().zip([2, 4, 4]) {
        let record = server.json(&format!("/api/tournaments/{}", code.as_str().unwrap())).await;
        let state: TournamentState = serde_json::from_value(record).unwrap();
        assert_eq!((state.round, state.entrants.len()), (rounds, ENTRANTS));
        let seats = Vec::from_iter(
            state.pairings.iter().flat_map(|it| it.entrants.iter().map(|id| (it.round, id))),
        );
        assert_eq!(BTreeSet::from_iter(&seats).len(), seats.len(), "a round was made twice");
        for pairing in state.pairings {
            assert_eq!(pairing.room.is_some(), !pairing.matches.is_empty(), "{pairing:?}");
            if let Some(last) = pairing.matches.last() {
                let replay = server.json(&format!("/api/matches/{last}")).await;
                let seats =
                    replay.get("match").unwrap_or(&replay)["seats"].as_array().unwrap().iter();
                assert_eq!(
                    Value::from_iter(seats.map(|it| it["place"].clone())),
                    json!(pairing.places)
                );
            }
            assert!(
                pairing.matches.iter().all(|id| matches.insert(id.clone())),
                "a match counts twice"
            );
            pairings.insert((state.code.clone(), pairing.id), pairing);
        }
    }
    let history = server.json("/api/matches").await;
    let ids = history["matches"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["id"].as_str().unwrap().to_owned());
    assert_eq!(BTreeSet::from_iter(ids), matches);
    for (code, shown) in seen {
        let kept = &pairings[&(code, shown.id)];
        assert_eq!(
            (&shown.entrants, &shown.places, &shown.scores),
            (&kept.entrants, &kept.places, &kept.scores)
        );
    }
}

#[tokio::test]
async fn no_result_is_lost_or_doubled_and_no_round_made_twice_however_often_the_server_is_killed() {
    kill_through_an_evening(vec![&mut launch().flags(&["--no-rate-limits"]).start().await]).await;
}

#[tokio::test]
async fn a_round_goes_on_after_a_restart_with_nobody_following() {
    let mut server = launch().flags(&["--no-rate-limits"]).start().await;
    let mut host = server.player("Host").await;
    host.ok(with(tournament("tic-tac-toe", "swiss"), json!({"break_seconds": 1}))).await;
    for order in
        [vec![json!({"do": "add_bot", "bot": "easy"}); 4], vec![json!({"do": "start"})]].concat()
    {
        host.ok(direct(&host.tournament, order)).await;
    }
    server.restart().await;
    let is_finished =
        async || server.json("/api/tournaments").await["tournaments"][0]["phase"] == "finished";
    eventually("the bots to finish", is_finished).await;
}
