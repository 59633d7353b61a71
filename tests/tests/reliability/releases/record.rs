//! Writes a new folder of `tests/releases`, from this version.

use tokio::process::Command;
use turnhall_tests::{output, run_server};

use super::populate::{Population, populate};
use super::*;

/// These fields are random, depend on the clock or are only wording, wherever they come.
const ALWAYS_ANY: [&str; 7] =
    ["message", "version", "ms_left", "pause_ms_left", "delivery", "lane", "reason"];

const DUMP: &str = "
import sqlite3, sys
db = sqlite3.connect(sys.argv[1])
for name in 'application_id', 'user_version':
    print(f'PRAGMA {name} = %d;' % db.execute(f'PRAGMA {name}').fetchone())
print(*db.iterdump(), sep='\\n')";

struct Recorder<'a> {
    server: &'a Server,
    peers: BTreeMap<String, Peer>,
    lines: String,
}

fn mask(value: &mut Value, fields: &[&str]) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| mask(item, fields)),
        Value::Object(all) => all.iter_mut().for_each(|(name, value)| match &**name {
            // An outcome's reason is a code, and that of `left` is a sentence.
            "reason" if value.as_str().is_some_and(|it| !it.contains(' ')) => {}
            name if ALWAYS_ANY.contains(&name) || fields.contains(&name) => *value = json!(ANY),
            _ => mask(value, fields),
        }),
        _ => {}
    }
}

impl Recorder<'_> {
    async fn step(&mut self, mut step: Value, random_fields: &[&str]) -> Value {
        let mut received = run_step(&step, self.server, &mut self.peers).await;
        let reply = received.last().unwrap().clone();
        // A server may skip any state but the newest.
        let newest = received.iter().rfind(|it| it["type"] == "room").cloned();
        received.dedup();
        received.retain(|it| it["type"] != "room" || Some(it) == newest.as_ref());
        // A tournament's later states come when they will.
        let follows = reply["type"] == "following";
        received.retain(|it| it["type"] != "tournament" || follows);
        step["hear"] = json!(received);
        mask(&mut step["hear"], random_fields);
        self.lines += &format!("{step}\n");
        reply
    }

    async fn send(&mut self, who: &str, request: Value, random_fields: &[&str]) -> Value {
        self.step(json!({"who": who, "send": request}), random_fields).await
    }

    async fn history(&mut self) {
        let page = self.step(json!({"get": "/api/matches"}), &[]).await;
        for past in page["matches"].as_array().unwrap() {
            let path = format!("/api/matches/{}", past["id"].as_str().unwrap());
            let last = self.server.json(&path).await["length"].as_u64().unwrap() - 1;
            self.step(json!({"get": format!("{path}?from={last}")}), &[]).await;
        }
        for table in ["tic-tac-toe", "bowling", "bowling?mode=scorekeeper", "words", OUTSIDE_GAME] {
            self.step(json!({"get": format!("/api/standings/{table}")}), &[]).await;
        }
        for path in ["/api/server", "/api/games", "/api/tournaments"] {
            self.step(json!({"get": path}), &[]).await;
        }
        for request in ["players", "rooms"] {
            self.step(json!({"send": {"type": request}}), &[]).await;
        }
    }

    async fn stored_rooms(&mut self, tokens: [Value; 3], rooms: Vec<Value>) {
        for (who, token) in ["Ada", "Bob", "Cy"].into_iter().zip(tokens) {
            self.send(who, json!({"type": "hello", "protocol": 1, "token": token}), &[]).await;
        }
        for request in ["list", "lobby"] {
            self.send("Cy", json!({"type": request}), &[]).await;
        }
        self.send("Cy", json!({"type": "create", "game": "words", "key": "kept"}), &[]).await;
        for mut room in rooms {
            for (who, how) in [("Ada", "join"), ("Bob", "join"), ("Cy", "watch")] {
                room["type"] = json!(how);
                self.send(who, room.clone(), &[]).await;
            }
        }
    }

    async fn tournaments(&mut self, codes: Vec<Value>) {
        for code in &codes {
            let path = format!("/api/tournaments/{}", code.as_str().unwrap());
            self.step(json!({"get": path}), &[]).await;
        }
        let (first, last) = (json!({"code": codes[0]}), json!({"code": codes.last()}));
        for request in [
            about("watch", &first),
            about("join", &first),
            direct(&first, json!({"do": "end"})),
            tournament("tic-tac-toe", "heats"),
        ] {
            self.send("Ada", request, &[]).await;
        }
        self.send("Cy", direct(&last, json!({"do": "pause", "paused": true})), &[]).await;
    }

    /// Records every other request, and the usual refusals.
    async fn requests(&mut self) {
        let ids = ["code", "room", "room_id", "match", "matches", "player", "guest_id", "owner"];
        let random_fields = [&ids[..], &["token", "at"]].concat();
        let refused = [
            json!({"type": "chat", "text": "I am muted."}),
            json!({"type": "resign"}),
            json!({"type": "play", "turn": 1, "action": {}}),
            json!({"type": "play", "turn": 999, "action": {}}),
            json!({"type": "join", "room": "AAAA"}),
            json!({"type": "hand_over", "match": "", "seat": 0, "bot": "easy"}),
            json!({"type": "fly"}),
        ];
        for request in refused {
            self.send("Cy", request, &[]).await;
        }
        self.send("Eve", json!({"type": "ping"}), &[]).await;
        self.send("Eve", json!({"type": "hello", "protocol": 0}), &[]).await;
        self.send("Eve", json!({"type": "hello", "protocol": 1, "token": "?"}), &[]).await;
        for request in [
            json!({"type": "hello", "protocol": 1, "name": "Eve"}),
            json!({"type": "transfer"}),
            json!({"type": "quick", "game": "tic-tac-toe"}),
            json!({"type": "leave"}),
            scorekeeper(3),
            json!({"type": "add_seat", "guest": "Gran", "key": "a"}),
            json!({"type": "set_chat", "on": true}),
            json!({"type": "lock", "locked": true}),
            json!({"type": "people"}),
            json!({"type": "start"}),
            json!({"type": "play", "turn": 1, "action": {"standing": [7, 10]}}),
            json!({"type": "play", "turn": 3, "action": {"foul": true}}),
            json!({"type": "play", "turn": 2, "action": {"pins": 10}}),
            json!({"type": "chat", "text": "Strike!"}),
            json!({"type": "resign", "seat": 1}),
            json!({"type": "rematch"}),
        ] {
            assert_ne!(self.send("Eve", request, &random_fields).await["type"], "error");
        }
        self.step(json!({"send": {"type": "announce", "text": "Pizza"}}), &[]).await;
    }
}

#[tokio::test]
#[ignore = "it writes the fixtures of a new release"]
async fn record_the_fixtures_of_this_release() {
    let release = folder().join(env!("CARGO_PKG_VERSION"));
    std::fs::create_dir_all(folder()).unwrap();
    std::fs::create_dir(&release).expect("a release's fixtures are never written again");
    let mut server = launch().start().await;
    let Population { tokens, rooms, tournaments } = populate(&server).await;
    server.stop().await;

    let mut dump = Command::new("python3");
    dump.args(["-c", DUMP]).arg(server.data().join("turnhall.db"));
    std::fs::write(release.join("sqlite.sql"), output(&mut dump).await.unwrap()).unwrap();
    let database = Postgres::start().await.unwrap();
    let (url, data) = (database.url(), server.data());
    run_server(&[&"--name", &"Hall", &"--database", &url, &"import", &data]).await.unwrap();
    std::fs::write(release.join("postgres.sql"), database.dump()).unwrap();

    let server = server_on_sqlite(&release).await;
    let mut recorder = Recorder { server: &server, peers: BTreeMap::new(), lines: String::new() };
    recorder.history().await;
    recorder.stored_rooms(tokens, rooms).await;
    recorder.tournaments(tournaments).await;
    recorder.requests().await;
    std::fs::write(release.join("exchanges.jsonl"), recorder.lines).unwrap();
}
