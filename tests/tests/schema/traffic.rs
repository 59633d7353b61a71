//! Every kind of request and message, exchanged with the real server and checked both ways.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use turnhall_tests::{Peer, Server};

use super::{schema, validator};

/// Two players and a spectator, and all that they have asked.
struct Party {
    peers: [Peer; 3],
    sent: Vec<Value>,
}

const ADA: usize = 0;
const BOB: usize = 1;
const CY: usize = 2;

impl Party {
    async fn arrive(server: &Server) -> Self {
        let connect = || Peer::connect(&server.address);
        let mut party =
            Self { peers: tokio::join!(connect(), connect(), connect()).into(), sent: Vec::new() };
        for (who, name) in [(ADA, "Ada"), (BOB, "Bob"), (CY, "Cy")] {
            party.ok(who, json!({"type": "hello", "protocol": 1, "name": name})).await;
        }
        party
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
async fn transfer(party: &mut Party, server: &Server) {
    party.ok(CY, json!({"type": "transfer"})).await;
    let mut old = std::mem::replace(&mut party.peers[CY], Peer::connect(&server.address).await);
    let code = &old.received.last().unwrap()["code"];
    party.ok(CY, json!({"type": "hello", "protocol": 1, "code": code})).await;
    party.peers[CY].received.append(&mut old.received);
}

async fn lobby(party: &mut Party) {
    party.ok(ADA, json!({"type": "ping"})).await;
    party.ok(BOB, json!({"type": "lobby"})).await;
    party.ok(ADA, json!({"type": "quick", "game": "bowling"})).await;
    while party.peers[BOB].next().await["type"] != "lobby" {}
    party.ok(ADA, json!({"type": "chat", "text": "Anyone?"})).await;
    party.ok(BOB, json!({"type": "list", "after": null})).await;
    party.enter(CY, "watch").await;
    party.ok(ADA, json!({"type": "leave"})).await;
}

async fn tic_tac_toe(party: &mut Party) {
    party.open(json!({"game": "tic-tac-toe", "turn_seconds": 600, "private": null})).await;
    party.enter(BOB, "join").await;
    // Bob is online, so this draws an `error`.
    let playing = party.peers[ADA].until(|room| room["phase"] == "playing").await;
    let hand_over =
        json!({"type": "hand_over", "match": playing["match"], "seat": 1, "bot": "easy"});
    party.peers[ADA].refused("not_allowed", hand_over.clone()).await;
    party.sent.push(hand_over);

    for (who, row, col) in [(ADA, 0, 0), (BOB, 1, 0), (ADA, 0, 1), (BOB, 1, 1), (ADA, 0, 2)] {
        party.play(who, json!({"row": row, "col": col})).await;
    }
    party.finish().await;
    party.ok(ADA, json!({"type": "rematch", "match": party.room()["match"]})).await;
}

async fn lane(party: &mut Party) {
    party.open(json!({"game": "bowling", "options": {"mode": "lane"}, "private": true})).await;
    party.ok(ADA, json!({"type": "add_seat", "bot": "hard", "key": "bot"})).await;
    // Two gutter balls, a frame of the bot's, and a fair ball.
    for target in [1.0, 1.0, 19.5] {
        let throw = json!({"board": 20, "target": target, "speed": 8.0, "spin": 0});
        party.play(ADA, json!({"throw": throw})).await;
    }
    party.ok(ADA, json!({"type": "resign", "match": party.room()["match"], "seat": 0})).await;
    party.finish().await;
}

async fn scorekeeper(party: &mut Party) {
    party.open(json!({"game": "bowling", "seats": 3, "options": {"mode": "scorekeeper"}})).await;
    party.ok(ADA, json!({"type": "add_seat", "guest": "Gran"})).await;
    party.ok(ADA, json!({"type": "start"})).await;
    party.ok(ADA, json!({"type": "add_seat", "open": true})).await;
    for ball in [json!({"standing": [7, 10]}), json!({"foul": true}), json!({"pins": 7})] {
        party.play(ADA, ball).await;
    }
    for change in [
        party.room()["view"]["undo"]["change"].clone(),
        json!({"frame": 1, "balls": "7/"}),
        json!({"handicap": 20}),
        json!({"average": 133, "percent": 80}),
        json!({"away": true}),
    ] {
        let current = &party.room()["match"];
        party
            .ok(ADA, json!({"type": "amend", "match": current, "seat": 0, "change": change}))
            .await;
    }
    party.ok(ADA, json!({"type": "resign"})).await;
    party.finish().await;
}

async fn words(party: &mut Party) {
    party.open(json!({"game": "words", "options": {"rounds": 1, "hand_size": 5}})).await;
    party.ok(ADA, json!({"type": "add_seat", "bot": "hard"})).await;
    party.play(ADA, json!({"done": true})).await;
    party.finish().await;

    // The word leaves a letter, so this match stays in progress and out of history.
    party.ok(ADA, json!({"type": "rematch", "same_hand": true})).await;
    party.play(ADA, json!({"word": "weed"})).await;
    party.peers[CY].until(|room| room["view"]["progress"][0]["words"] == 1).await;
}

/// The owner's requests, and the host's word to all.
async fn discipline(party: &mut Party, server: &Server) {
    party.open(json!({"game": "words", "seats": 3, "seated": false})).await;
    party.enter(BOB, "join").await;
    let bob = party.peers[BOB].welcome["player"].clone();
    party.ok(ADA, json!({"type": "mute", "player": bob})).await;
    party.ok(ADA, json!({"type": "mute", "player": bob, "muted": false})).await;
    party.ok(ADA, json!({"type": "free_seat", "seat": 0, "key": "free"})).await;
    party.ok(ADA, json!({"type": "remove", "player": bob})).await;
    while party.peers[BOB].next().await["type"] != "left" {}

    let token = std::fs::read_to_string(server.data().join("host-token")).unwrap();
    let announce = json!({"type": "announce", "text": "Last orders."}).to_string();
    let bearer = format!("Bearer {}", token.trim());
    server.http("POST /api/admin", &[("Authorization", &bearer)], &announce).await;
    while party.peers[BOB].next().await["type"] != "announcement" {}
}

/// Bowls two whole games, so that the standings have an average and a guest.
async fn set_records(party: &mut Party) {
    party.open(json!({"game": "bowling", "options": {"mode": "scorekeeper"}})).await;
    party.ok(ADA, json!({"type": "add_seat", "guest": "Gran"})).await;
    for seat in [0, 1].repeat(12) {
        party.peers[ADA].play(seat, json!({"pins": 10})).await;
    }
}

/// An answer of the HTTP API, which must fit its definition.
async fn answer(server: &Server, definition: &str, path: &str) -> Value {
    let response = server.http(&format!("GET /api/{path}"), &[], "").await;
    let answer = serde_json::from_slice(&response.body).unwrap();
    assert!(validator(definition).is_valid(&answer), "this is not a {definition}: {answer}");
    answer
}

/// Checks one direction's frames, and gives the types in the schema that none of them had.
fn types_unseen(direction: &str, frames: &[Value]) -> BTreeSet<String> {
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
    let (server, _list) = Server::with_one_word().await;
    let mut party = Party::arrive(&server).await;
    transfer(&mut party, &server).await;
    lobby(&mut party).await;
    tic_tac_toe(&mut party).await;
    lane(&mut party).await;
    scorekeeper(&mut party).await;
    words(&mut party).await;
    discipline(&mut party, &server).await;

    let mut numbered = party.sent.clone();
    numbered.iter_mut().for_each(|request| request["id"] = json!(7));
    assert_eq!(types_unseen("Request", &[party.sent, numbered].concat()), [].into());

    let received = party.peers.map(|peer| peer.received).concat();
    assert_eq!(types_unseen("Message", &received), [].into());
}

#[tokio::test]
async fn the_schema_accepts_real_history_replays_and_standings() {
    let (server, _list) = Server::with_one_word().await;
    let mut party = Party::arrive(&server).await;
    tic_tac_toe(&mut party).await;
    set_records(&mut party).await;
    words(&mut party).await;
    lane(&mut party).await;

    let history = answer(&server, "History", "matches").await;
    let listed = history["matches"].as_array().unwrap().iter().map(|past| &past["id"]);
    let ids: Vec<_> = listed.chain([&party.room()["match"]]).collect();
    assert_eq!(ids.len(), 4, "{history}");
    for id in ids {
        answer(&server, "Replay", &format!("matches/{}", id.as_str().unwrap())).await;
    }
    for table in ["tic-tac-toe", "bowling?mode=scorekeeper", "words"] {
        let standings = answer(&server, "Standings", &format!("standings/{table}")).await;
        assert_eq!(standings["players"] == json!([]), table == "words", "{standings}");
    }
}
