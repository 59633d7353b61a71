//! Writes a new folder of `tests/releases`, from this version.

use tempfile::NamedTempFile;
use tokio::process::Command;
use turnhall_tests::binary;

use super::*;

/// Fields that are left to chance, the clock or wording wherever they come.
const ALWAYS_ANY: [&str; 6] = ["message", "version", "ms_left", "delivery", "lane", "reason"];

const DUMP: &str = "
import sqlite3, sys
db = sqlite3.connect(sys.argv[1])
for name in 'application_id', 'user_version':
    print(f'PRAGMA {name} = %d;' % db.execute(f'PRAGMA {name}').fetchone())
print(*db.iterdump(), sep='\\n')";

pub fn flags(words: &NamedTempFile) -> [&str; 5] {
    ["--no-rate-limits", "--name", "Hall", "--words", words.path().to_str().unwrap()]
}

/// Leaves a finished and a live match of each game, and the odder kinds of event. Gives Ada, Bob
/// and Cy, and the way into each live match.
async fn populate(server: &Server) -> ([Value; 3], Vec<Value>) {
    let (mut rng, mut rooms) = (seeded(), Vec::new());
    let mut players = [server.player("Ada").await, server.player("Bob 李").await];
    let (mut cy, dee) = (server.player("Cy").await, server.player("Dee").await);

    players[0].ok(json!({"type": "create", "game": "bowling", "seats": 3, "turn_seconds": 1, "private": true})).await;
    players[0].ok(json!({"type": "add_seat", "bot": "easy"})).await;
    cy.enter("join", &players[0]).await;
    cy.ok(json!({"type": "leave"})).await;
    players[0].until(|room| room["phase"] == "finished").await;
    players[0].ok(json!({"type": "free_seat", "seat": 1, "key": "f"})).await;
    players[0].ok(json!({"type": "remove", "player": dee.welcome["player"]})).await;
    server.as_host(json!({"type": "ban", "player": dee.welcome["player"]})).await;

    let words = json!({"type": "create", "game": "words", "options": {"rounds": 2}});
    let [tic_tac_toe, lane] =
        ["tic-tac-toe", "bowling"].map(|game| json!({"type": "create", "game": game}));
    for create in [tic_tac_toe, lane, alley(2), words] {
        let [ada, bob] = &mut players;
        let entered = ada.ok(create.clone()).await;
        bob.enter("join", ada).await;
        ada.ok(json!({"type": "mute", "player": cy.welcome["player"]})).await;
        if create == alley(2) {
            ada.ok(json!({"type": "add_seat", "guest": "Gran", "key": "g"})).await;
            ada.ok(json!({"type": "add_seat", "open": true})).await;
            for change in [json!({"frame": 1, "balls": "(8)/"}), json!({"handicap": 20})] {
                ada.ok(json!({"type": "amend", "match": bob.room["match"], "seat": 2, "change": change})).await;
            }
        }
        play_out(&mut players, &mut rng, 999).await;
        for player in &mut players {
            player.ok(json!({"type": "rematch"})).await;
        }
        play_out(&mut players, &mut rng, 2).await;
        rooms.push(json!({"room": entered["room"], "room_id": entered["room_id"]}));
    }
    cy.ok(json!({"type": "create", "game": "words", "seats": 5, "key": "kept"})).await;
    ([&players[0], &players[1], &cy].map(|it| it.welcome["token"].clone()), rooms)
}

struct Recorder<'a> {
    server: &'a Server,
    peers: BTreeMap<String, Peer>,
    lines: String,
}

fn blur(value: &mut Value, fields: &[&str]) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| blur(item, fields)),
        Value::Object(all) => all.iter_mut().for_each(|(name, value)| match &**name {
            // An outcome's reason is a code, and that of `left` is a sentence.
            "reason" if value.as_str().is_some_and(|it| !it.contains(' ')) => {}
            name if ALWAYS_ANY.contains(&name) || fields.contains(&name) => *value = json!(ANY),
            _ => blur(value, fields),
        }),
        _ => {}
    }
}

impl Recorder<'_> {
    async fn step(&mut self, mut step: Value, by_chance: &[&str]) -> Value {
        let mut heard = take(&step, self.server, &mut self.peers).await;
        let reply = heard.last().unwrap().clone();
        // A server may skip any state but the newest.
        let newest = heard.iter().rfind(|it| it["type"] == "room").cloned();
        heard.dedup();
        heard.retain(|it| it["type"] != "room" || Some(it) == newest.as_ref());
        step["hear"] = json!(heard);
        blur(&mut step["hear"], by_chance);
        self.lines += &format!("{step}\n");
        reply
    }

    async fn send(&mut self, who: &str, request: Value, by_chance: &[&str]) -> Value {
        self.step(json!({"who": who, "send": request}), by_chance).await
    }

    async fn history(&mut self) {
        let page = self.step(json!({"get": "/api/matches"}), &[]).await;
        for past in page["matches"].as_array().unwrap() {
            let path = format!("/api/matches/{}", past["id"].as_str().unwrap());
            let last = self.server.json(&path).await["length"].as_u64().unwrap() - 1;
            self.step(json!({"get": format!("{path}?from={last}")}), &[]).await;
        }
        for table in ["tic-tac-toe", "bowling", "bowling?mode=scorekeeper", "words"] {
            self.step(json!({"get": format!("/api/standings/{table}")}), &[]).await;
        }
        self.step(json!({"get": "/api/server"}), &[]).await;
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

    /// Every other request, and the usual refusals.
    async fn requests(&mut self) {
        let chance = ["code", "room", "room_id", "match", "player", "owner", "token", "at"];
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
            alley(3),
            json!({"type": "add_seat", "guest": "Gran", "key": "a"}),
            json!({"type": "start"}),
            json!({"type": "play", "turn": 1, "action": {"standing": [7, 10]}}),
            json!({"type": "play", "turn": 3, "action": {"foul": true}}),
            json!({"type": "play", "turn": 2, "action": {"pins": 10}}),
            json!({"type": "chat", "text": "Strike!"}),
            json!({"type": "resign", "seat": 1}),
            json!({"type": "rematch"}),
        ] {
            assert_ne!(self.send("Eve", request, &chance).await["type"], "error");
        }
        self.step(json!({"send": {"type": "announce", "text": "Pizza"}}), &[]).await;
    }
}

#[tokio::test]
#[ignore = "it writes the fixtures of a new release; see docs/contributing.md"]
async fn this_release() {
    let (release, words) = (folder().join(env!("CARGO_PKG_VERSION")), word_list());
    std::fs::create_dir_all(folder()).unwrap();
    std::fs::create_dir(&release).expect("a release's fixtures are never written again");
    let mut server = Server::start_with(&flags(&words)).await;
    let (tokens, rooms) = populate(&server).await;
    server.signal("TERM").await;
    server.exited().await;

    let mut dump = Command::new("python3");
    let dump =
        dump.args(["-c", DUMP]).arg(server.data().join("turnhall.db")).output().await.unwrap();
    std::fs::write(release.join("sqlite.sql"), dump.stdout).unwrap();
    let (database, mut import) =
        (Postgres::start().await.unwrap(), Command::new(binary("turnhall-server")));
    import.args(["--name", "Hall", "--database", &database.url(), "import"]).arg(server.data());
    assert!(import.status().await.unwrap().success());
    std::fs::write(release.join("postgres.sql"), database.dump()).unwrap();

    let server = server_on_sqlite(&release, &flags(&words)).await;
    let mut recorder = Recorder { server: &server, peers: BTreeMap::new(), lines: String::new() };
    recorder.history().await;
    recorder.stored_rooms(tokens, rooms).await;
    recorder.requests().await;
    std::fs::write(release.join("exchanges.jsonl"), recorder.lines).unwrap();
}
