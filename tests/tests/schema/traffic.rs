//! Every kind of request and message, exchanged with the real server and checked both ways.

use std::collections::BTreeSet;

use turnhall_tests::Peer;

use super::*;
use crate::requests::{about, amend, direct, tournament, with};

/// Two players and a spectator, and all the requests that they have sent.
struct Traffic {
    peers: [Peer; 3],
    sent: Vec<Value>,
}

const ADA: usize = 0;
const BOB: usize = 1;
const CY: usize = 2;

impl Traffic {
    async fn connect(server: &Server) -> Self {
        let connect = || Peer::connect(&server.address);
        let mut traffic =
            Self { peers: tokio::join!(connect(), connect(), connect()).into(), sent: Vec::new() };
        for (who, name) in [(ADA, "Ada"), (BOB, "Bob"), (CY, "Cy")] {
            traffic.ok(who, json!({"type": "hello", "protocol": 1, "name": name})).await;
        }
        traffic
    }

    async fn ok(&mut self, who: usize, request: Value) {
        self.sent.push(request.clone());
        self.peers[who].ok(request).await;
    }

    /// Ada opens a room, and Cy watches it.
    async fn open(&mut self, mut create: Value) {
        create["type"] = json!("create");
        self.ok(ADA, create).await;
        self.enter(CY, "watch").await;
    }

    async fn enter(&mut self, who: usize, how: &str) {
        self.ok(who, json!({"type": how, "room": self.peers[ADA].entered["room"]})).await;
    }

    /// Plays for the seat of the same number as the player.
    async fn play(&mut self, who: usize, action: Value) {
        self.sent.push(self.peers[who].play(who as u64, action).await);
    }

    /// Waits until Ada and the spectator have both seen the match end.
    async fn finish(&mut self) {
        for who in [ADA, CY] {
            self.peers[who].until(|room| room["phase"] == "finished").await;
        }
    }

    fn room(&self) -> &Value {
        &self.peers[ADA].room
    }
}

/// Cy moves to another device.
async fn transfer(traffic: &mut Traffic, server: &Server) {
    traffic.ok(CY, json!({"type": "transfer"})).await;
    let mut old = std::mem::replace(&mut traffic.peers[CY], Peer::connect(&server.address).await);
    let code = &old.received.last().unwrap()["code"];
    traffic.ok(CY, json!({"type": "hello", "protocol": 1, "code": code, "patches": true})).await;
    traffic.peers[CY].received.append(&mut old.received);
}

async fn lobby(traffic: &mut Traffic) {
    traffic.ok(ADA, json!({"type": "ping"})).await;
    traffic.ok(BOB, json!({"type": "lobby"})).await;
    traffic.ok(ADA, json!({"type": "quick", "game": "bowling"})).await;
    traffic.peers[BOB].next_of_type("lobby").await;
    traffic.ok(ADA, json!({"type": "chat", "text": "Anyone?"})).await;
    traffic.ok(BOB, json!({"type": "list", "after": null})).await;
    traffic.enter(CY, "watch").await;
    traffic.ok(ADA, json!({"type": "leave"})).await;
}

async fn tic_tac_toe(traffic: &mut Traffic) {
    traffic.open(json!({"game": "tic-tac-toe", "turn_seconds": 600, "private": null})).await;
    traffic.enter(BOB, "join").await;
    // Bob is online, so this draws an `error`.
    let playing = traffic.peers[ADA].until(|room| room["phase"] == "playing").await;
    let hand_over =
        json!({"type": "hand_over", "match": playing["match"], "seat": 1, "bot": "easy"});
    traffic.peers[ADA].refused("not_allowed", hand_over.clone()).await;
    traffic.sent.push(hand_over);

    for (who, row, col) in [(ADA, 0, 0), (BOB, 1, 0), (ADA, 0, 1), (BOB, 1, 1), (ADA, 0, 2)] {
        traffic.play(who, json!({"row": row, "col": col})).await;
    }
    traffic.finish().await;
    traffic.ok(ADA, json!({"type": "rematch", "match": traffic.room()["match"]})).await;
}

async fn lane(traffic: &mut Traffic) {
    traffic.open(json!({"game": "bowling", "options": {"mode": "lane"}, "private": true})).await;
    traffic.ok(ADA, json!({"type": "add_seat", "bot": "hard", "key": "bot"})).await;
    // Two gutter balls, a frame of the bot's, and a fair ball.
    for target in [1.0, 1.0, 19.5] {
        let throw = json!({"board": 20, "target": target, "speed": 8.0, "spin": 0});
        traffic.play(ADA, json!({"throw": throw})).await;
    }
    traffic.ok(ADA, json!({"type": "resign", "match": traffic.room()["match"], "seat": 0})).await;
    traffic.finish().await;
}

async fn scorekeeper(traffic: &mut Traffic) {
    traffic.open(json!({"game": "bowling", "seats": 3, "options": {"mode": "scorekeeper"}})).await;
    traffic.ok(ADA, json!({"type": "add_seat", "guest": "Gran"})).await;
    traffic.ok(ADA, json!({"type": "start"})).await;
    traffic.ok(ADA, json!({"type": "add_seat", "open": true})).await;
    for ball in [json!({"standing": [7, 10]}), json!({"foul": true}), json!({"pins": 7})] {
        traffic.play(ADA, ball).await;
    }
    for change in [
        traffic.room()["view"]["undo"]["change"].clone(),
        json!({"frame": 1, "balls": "7/"}),
        json!({"handicap": 20}),
        json!({"average": 133, "percent": 80}),
        json!({"away": true}),
        json!({"end": true}),
        json!({"end": false}),
        json!({"gone": true}),
        json!({"gone": false}),
    ] {
        traffic.ok(ADA, amend(traffic.room(), 0, change)).await;
    }
    traffic.ok(ADA, json!({"type": "add_seat", "guest": "Kti"})).await;
    for mut request in
        [json!({"type": "rename_guest", "name": "Kit"}), json!({"type": "remove_guest"})]
    {
        request["guest"] = traffic.room()["seats"][2]["guest_id"].clone();
        traffic.ok(ADA, request).await;
    }
    traffic.ok(ADA, json!({"type": "resign"})).await;
    traffic.finish().await;
}

async fn words(traffic: &mut Traffic) {
    traffic.open(json!({"game": "words", "options": {"rounds": 1, "hand_size": 5}})).await;
    traffic.ok(ADA, json!({"type": "add_seat", "bot": "hard"})).await;
    traffic.play(ADA, json!({"done": true})).await;
    traffic.finish().await;

    // The word leaves a letter, so this match stays in progress and out of history.
    traffic.ok(ADA, json!({"type": "rematch", "same_hand": true})).await;
    traffic.play(ADA, json!({"word": "weed"})).await;
    traffic.peers[CY].until(|room| room["view"]["progress"][0]["words"] == 1).await;
}

/// Makes the owner's requests and an announcement from the host.
async fn moderation(traffic: &mut Traffic, server: &Server) {
    traffic.open(json!({"game": "words", "seats": 3, "seated": false})).await;
    traffic.enter(BOB, "join").await;
    let bob = traffic.peers[BOB].welcome["player"].clone();
    traffic.ok(ADA, json!({"type": "mute", "player": bob})).await;
    traffic.ok(ADA, json!({"type": "mute", "player": bob, "muted": false})).await;
    traffic.ok(ADA, json!({"type": "free_seat", "seat": 0, "key": "free"})).await;
    traffic.ok(ADA, json!({"type": "remove", "player": bob})).await;
    traffic.peers[BOB].next_of_type("left").await;
    traffic.ok(ADA, json!({"type": "lock", "locked": true})).await;
    traffic.ok(ADA, json!({"type": "set_chat", "on": false})).await;
    traffic.ok(ADA, json!({"type": "people"})).await;
    traffic.ok(ADA, json!({"type": "readmit", "player": bob})).await;
    server.as_host(json!({"type": "rename", "player": bob, "name": "Robert"})).await;
    traffic.peers[BOB].next_of_type("renamed").await;

    server.as_host(json!({"type": "announce", "text": "Last orders."})).await;
    traffic.peers[BOB].next_of_type("announcement").await;
}

/// Ada runs a heat, which Cy follows by patches and Bob leaves.
async fn heats(traffic: &mut Traffic, server: &Server) {
    traffic
        .ok(ADA, with(tournament("words", "heats"), json!({"rounds": 1, "options": {"rounds": 1}})))
        .await;
    let state = traffic.peers[ADA].tournament.clone();
    traffic.ok(BOB, about("join", &state)).await;
    traffic.ok(CY, about("watch", &state)).await;
    for order in [json!({"do": "add_bot", "bot": "easy"}), json!({"do": "start"})] {
        traffic.ok(ADA, direct(&state, order)).await;
    }
    traffic.ok(BOB, about("leave", &state)).await;
    traffic.peers[CY].until_tournament(|it| it["phase"] == "finished").await;
    answer(server, "Tournaments", "tournaments").await;
    answer(
        server,
        "TournamentMessage",
        &format!("tournaments/{}", state["code"].as_str().unwrap()),
    )
    .await;
}

/// Bowls two whole games, so that the standings have an average and a guest.
async fn bowl_two_games(traffic: &mut Traffic) {
    traffic.open(json!({"game": "bowling", "options": {"mode": "scorekeeper"}})).await;
    traffic.ok(ADA, json!({"type": "add_seat", "guest": "Gran"})).await;
    for seat in [0, 1].repeat(12) {
        traffic.peers[ADA].play(seat, json!({"pins": 10})).await;
    }
}

/// An answer of the HTTP API, which must fit its definition.
async fn answer(server: &Server, definition: &str, path: &str) -> Value {
    let answer = server.json(&format!("/api/{path}")).await;
    assert!(validator(definition).is_valid(&answer), "this is not a {definition}: {answer}");
    answer
}

/// Checks one direction's frames, and gives the types in the schema that none of them had.
fn unseen_types(direction: &str, frames: &[Value]) -> BTreeSet<String> {
    let (schema, validator) = (schema(), validator(direction));
    for frame in frames {
        assert!(validator.is_valid(frame), "this is not a {direction}: {frame}");
    }
    let variants = schema["$defs"][direction]["oneOf"].as_array().unwrap().iter();
    variants
        .map(|variant| schema.pointer(&variant["$ref"].as_str().unwrap()[1..]).unwrap())
        .map(|variant| variant["properties"]["type"]["const"].as_str().unwrap().to_owned())
        .filter(|kind| frames.iter().all(|frame| frame["type"] != *kind))
        .collect()
}

#[tokio::test]
async fn the_schema_accepts_real_traffic_of_every_type_in_every_game() {
    let server = Server::with_one_word().await;
    let mut traffic = Traffic::connect(&server).await;
    transfer(&mut traffic, &server).await;
    lobby(&mut traffic).await;
    tic_tac_toe(&mut traffic).await;
    lane(&mut traffic).await;
    scorekeeper(&mut traffic).await;
    words(&mut traffic).await;
    moderation(&mut traffic, &server).await;
    heats(&mut traffic, &server).await;

    let mut numbered = traffic.sent.clone();
    numbered.iter_mut().for_each(|request| request["id"] = json!(7));
    assert_eq!(unseen_types("Request", &[traffic.sent, numbered].concat()), [].into());

    let received = traffic.peers.map(|peer| peer.received).concat();
    assert_eq!(unseen_types("Message", &received), [].into());
}

#[tokio::test]
async fn the_schema_accepts_real_history_replays_and_standings() {
    let server = Server::with_one_word().await;
    let mut traffic = Traffic::connect(&server).await;
    tic_tac_toe(&mut traffic).await;
    bowl_two_games(&mut traffic).await;
    words(&mut traffic).await;
    lane(&mut traffic).await;

    let history = answer(&server, "History", "matches").await;
    let listed = history["matches"].as_array().unwrap().iter().map(|past| &past["id"]);
    let ids: Vec<_> = listed.chain([&traffic.room()["match"]]).collect();
    assert_eq!(ids.len(), 4, "{history}");
    for id in ids {
        for query in ["", "?patches=true"] {
            answer(&server, "Replay", &format!("matches/{}{query}", id.as_str().unwrap())).await;
        }
    }
    for table in ["tic-tac-toe", "bowling?mode=scorekeeper", "words"] {
        let standings = answer(&server, "Standings", &format!("standings/{table}")).await;
        assert_eq!(standings["players"] == json!([]), table == "words", "{standings}");
    }
}
