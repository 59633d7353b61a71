//! Plays what a release's fixtures hold: a finished and a live match of each game, an evening of
//! tournaments, and the rarer kinds of event.

use super::*;

/// What is needed to return to a server's data.
pub struct Population {
    /// Those of Ada, Bob and Cy.
    pub tokens: [Value; 3],
    /// The code and id of each room with a live match. Cy is muted in the last.
    pub rooms: Vec<Value>,
    /// The codes of the evening's tournaments.
    pub tournaments: Vec<Value>,
}

pub async fn populate(server: &Server) -> Population {
    let (mut rng, mut rooms) = (seeded_rng(), Vec::new());
    let mut players = [server.player("Ada").await, server.player("Bob 李").await];
    let mut cy = server.player("Cy").await;
    keep_order(server, &mut players[0], &mut cy).await;

    let words = with(create("words"), json!({"options": {"rounds": 2, "pause_seconds": 1}}));
    for create in
        [create("tic-tac-toe"), create("bowling"), scorekeeper(2), words, create(OUTSIDE_GAME)]
    {
        let [ada, bob] = &mut players;
        ada.ok(create.clone()).await;
        bob.enter("join", ada).await;
        ada.ok(json!({"type": "mute", "player": cy.welcome["player"]})).await;
        if create == scorekeeper(2) {
            keep_score(ada, &bob.room).await;
        }
        play_moves(&mut players, &mut rng, 999).await;
        for player in &mut players {
            player.ok(json!({"type": "rematch", "match": player.room["match"]})).await;
        }
        play_moves(&mut players, &mut rng, 1).await;
        rooms.push(room_of(&players[0]));
    }
    let tournaments = hold_an_evening(&mut players, &mut cy, &mut rng).await;
    rooms.insert(0, room_of(&players[0]));
    cy.ok(json!({"type": "create", "game": "words", "seats": 5, "key": "kept"})).await;
    let tokens = [&players[0], &players[1], &cy].map(|it| it.welcome["token"].clone());
    Population { tokens, rooms, tournaments }
}

fn room_of(player: &Peer) -> Value {
    json!({"room": player.entered["room"], "room_id": player.entered["room_id"]})
}

/// Leaves a private match that a clock ended, and each of the owner's and the host's orders.
async fn keep_order(server: &Server, owner: &mut Peer, cy: &mut Peer) {
    let dee = server.player("Dee").await.welcome["player"].take();
    owner
        .ok(with(create("bowling"), json!({"seats": 3, "turn_seconds": 1, "private": true})))
        .await;
    owner.ok(json!({"type": "add_seat", "bot": "easy"})).await;
    cy.enter("join", owner).await;
    cy.ok(json!({"type": "leave"})).await;
    owner.until(|room| room["phase"] == "finished").await;
    for request in [
        json!({"type": "free_seat", "seat": 1, "key": "f"}),
        json!({"type": "remove", "player": dee}),
        json!({"type": "readmit", "player": dee}),
        json!({"type": "set_chat", "on": false}),
        json!({"type": "lock", "locked": true}),
        json!({"type": "lock", "locked": false}),
    ] {
        owner.ok(request).await;
    }
    server.as_host(json!({"type": "ban", "player": dee})).await;
}

/// Adds guests to a sheet, and makes each kind of change to it.
async fn keep_score(owner: &mut Peer, room: &Value) {
    for guest in ["Gren", "Tom", "Uma"] {
        owner.ok(json!({"type": "add_seat", "guest": guest, "key": guest})).await;
    }
    let [gran, uma] = [2, 4].map(|seat| owner.room["seats"][seat]["guest_id"].clone());
    for request in [
        json!({"type": "rename_guest", "guest": gran, "name": "Gran"}),
        json!({"type": "remove_guest", "guest": uma}),
        json!({"type": "add_seat", "open": true}),
        amend(room, 2, json!({"frame": 1, "balls": "(8)/"})),
        amend(room, 2, json!({"handicap": 20})),
        amend(room, 3, json!({"gone": true})),
        amend(room, 0, json!({"end": true})),
        amend(room, 0, json!({"end": false})),
    ] {
        owner.ok(request).await;
    }
    assert_eq!(owner.room["seats"][2]["name"], "Gran");
}

/// Cy holds heats that finish, a knockout that she corrects, a Swiss whose match is still on, and a
/// round robin that waits for it.
async fn hold_an_evening(players: &mut [Peer; 2], cy: &mut Peer, rng: &mut Rng) -> Vec<Value> {
    let mut codes = Vec::new();
    for create in [
        with(tournament("words", "heats"), json!({"rounds": 1, "options": {"rounds": 1}})),
        tournament("tic-tac-toe", "knockout"),
        tournament(OUTSIDE_GAME, "swiss"),
        tournament("bowling", "round-robin"),
    ] {
        let create = with(create, json!({"after": codes.last(), "turn_seconds": 3600}));
        codes.push(cy.ok(create).await["tournament"].take());
    }
    let [heats, knockout, swiss] = [0, 1, 2].map(|number| json!({"code": codes[number]}));
    for player in players.iter_mut() {
        player.ok(about("join", &heats)).await;
    }
    cy.ok(direct(&heats, json!({"do": "add_bot", "bot": "easy"}))).await;
    start(&heats, players, cy).await;
    play_moves(players, rng, 999).await;

    let state = players[0]
        .until_tournament(|it| it["code"] == knockout["code"] && it["queued"] != true)
        .await;
    let bot = state["entrants"].as_array().unwrap().iter().find(|it| it["bot"] == "easy").unwrap();
    cy.ok(direct(&knockout, json!({"do": "remove", "entrant": bot["id"]}))).await;
    start(&knockout, players, cy).await;
    play_moves(players, rng, 1).await;
    cy.ok(direct(&knockout, json!({"do": "set_result", "pairing": 1, "places": [2, 1]}))).await;

    start(&swiss, players, cy).await;
    play_moves(players, rng, 1).await;
    codes
}

/// Starts a tournament once its turn has come, and takes the players to their first match.
async fn start(tournament: &Value, players: &mut [Peer; 2], owner: &mut Peer) {
    let is_up = |it: &Value| it["code"] == tournament["code"] && it["queued"] != true;
    players[0].until_tournament(is_up).await;
    owner.ok(direct(tournament, json!({"do": "start"}))).await;
    for player in players.iter_mut() {
        let room = player.until_tournament(|it| is_up(it) && it["your_room"].is_string()).await["your_room"].clone();
        player.ok(json!({"type": "join", "room": room})).await;
    }
    players[0].until(|room| room["phase"] == "playing").await;
}
