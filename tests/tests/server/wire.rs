//! The wire format, as literal JSON.

use super::*;

#[tokio::test]
async fn hello_is_answered_with_a_welcome() {
    let server = Server::start_with(&["--name", "Attic"]).await;
    let mut ada = Peer::connect(&server.address).await;
    ada.send(r#"{"type":"hello","protocol":1,"name":" Ada ","from_the_future":[1]}"#).await;
    let welcome = ada.next().await;
    let info = json!({"id": welcome["server"]["id"], "name": "Attic", "version": env!("CARGO_PKG_VERSION")});
    let (player, token) = (&welcome["player"], &welcome["token"]);
    assert_eq!(
        welcome,
        json!({"type": "welcome", "player": player, "name": "Ada", "token": token, "server": info, "rooms": []})
    );
    assert_eq!(token.as_str().unwrap().len(), 64);
    assert_eq!(server.get("/api/server").await.text(), info.to_string());
    assert_eq!(server.get("/healthz").await.status, 200);
}

#[tokio::test]
async fn a_match_of_tic_tac_toe_has_exactly_these_messages_from_create_to_rematch() {
    let server = Server::start().await;
    let (mut ada, mut bob) = two_players(&server).await;
    let (a, b) = (ada.welcome["player"].clone(), bob.welcome["player"].clone());

    ada.send(r#"{"type":"create","id":2,"game":"tic-tac-toe"}"#).await;
    let (room, entered) = (ada.next().await, ada.next().await);
    let code = &entered["room"];
    assert_eq!(
        entered,
        json!({"type": "entered", "id": 2, "room": code, "room_id": entered["room_id"], "seated": true})
    );
    assert_eq!(
        room,
        json!({"type": "room", "code": code, "seq": 1, "game": "tic-tac-toe", "phase": "waiting",
            "match": null, "seats": [{"name": "Ada", "player": a, "online": true}], "capacity": 2,
            "owner": a, "spectators": 0, "to_move": [], "view": null, "outcome": null})
    );

    bob.enter("join", &ada).await;
    let mut cy = server.player("Cy").await;
    cy.enter("watch", &ada).await;
    ada.until(|room| room["spectators"] == 1).await;
    ada.send(r#"{"type":"play","id":7,"turn":1,"action":{"row":1,"col":1}}"#).await;
    let (room, id) = (ada.next().await, bob.room["match"].clone());
    assert_eq!(
        room,
        json!({"type": "room", "code": code, "seq": 4, "game": "tic-tac-toe", "phase": "playing", "match": id,
            "seats": [{"name": "Ada", "player": a, "online": true}, {"name": "Bob", "player": b, "online": true}],
            "capacity": 2, "owner": a, "rated": true, "spectators": 1, "to_move": [{"seat": 1, "turn": 2}],
            "view": {"board": ["...", ".X.", "..."], "marks": ["X", "O"], "last": [1, 1], "line": null},
            "outcome": null})
    );
    assert_eq!(ada.next().await, json!({"type": "ok", "id": 7}));
    assert_eq!(cy.until(|room| room["seq"] == 4).await, &room);
    assert_eq!(
        bob.ask(json!({"type": "play", "turn": 2, "action": square(1, 1)})).await,
        json!({"type": "error", "code": "illegal_action", "message": "That square is taken."})
    );

    bob.play(1, square(0, 1)).await;
    ada.play(0, square(0, 0)).await;
    bob.play(1, square(0, 2)).await;
    ada.play(0, square(2, 2)).await;
    let end = cy.until(|room| room["phase"] == "finished").await;
    assert_eq!(end["outcome"], json!({"places": [1, 2], "reason": "played"}));
    assert_eq!(end["view"]["line"], json!([[0, 0], [1, 1], [2, 2]]));
    assert_eq!(end["to_move"], json!([]));

    ada.ok(json!({"type": "rematch", "match": id})).await;
    assert_eq!(ada.room["seats"][0]["rematch"], true);
    bob.ok(json!({"type": "rematch"})).await;
    assert_ne!(bob.room["match"], id);
    assert_eq!(bob.room["view"]["marks"], json!(["O", "X"]));
    assert_eq!(bob.room["to_move"], json!([{"seat": 1, "turn": 6}]));
}

#[tokio::test]
async fn a_scorekeepers_room_with_a_guest_has_exactly_this_view() {
    let server = Server::start().await;
    let mut ada = server.player("Ada").await;
    ada.ok(json!({"type": "create", "game": "bowling", "options": {"mode": "scorekeeper"}})).await;
    for _ in 0..2 {
        ada.ok(json!({"type": "add_seat", "guest": "Gran", "key": "g"})).await;
    }
    ada.play(0, json!({"pins": 10})).await;
    ada.play(1, json!({"standing": [7, 10]})).await;
    let gran = ada.room["seats"][1]["guest_id"].as_str().unwrap();
    assert_ne!(gran, ada.welcome["player"]);
    assert_eq!(
        ada.room["seats"][1],
        json!({"name": "Gran", "player": ada.welcome["player"], "online": true, "guest": true, "guest_id": gran})
    );
    assert_eq!(ada.room["to_move"], json!([{"seat": 0, "turn": 3}, {"seat": 1, "turn": 4}]));
    assert_eq!(
        ada.room["view"],
        json!({"mode": "scorekeeper", "up": 1, "pins_left": 2, "standing": [7, 10],
            "last": {"seat": 1, "turn": 2, "pins": 8, "mark": "8", "before": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], "standing": [7, 10], "by": 0},
            "undo": {"seat": 1, "change": {"frame": 1, "balls": "", "was": "(8)"}}, "changed_by": 0,
            "sheets": [
                {"frames": [{"balls": [{"mark": "X", "pins": 10}], "total": null}], "total": 0, "handicap": 0, "best_possible": 300,
                 "next": {"frame": 2, "ball": 1, "pins_left": 10, "standing": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], "clears": "X"}},
                {"frames": [{"balls": [{"mark": "8", "pins": 8, "split": true}], "total": null}], "total": 0, "handicap": 0, "best_possible": 290,
                 "next": {"frame": 1, "ball": 2, "pins_left": 2, "standing": [7, 10], "clears": "/"}}]})
    );
    let change = json!({"frame": 1, "balls": "7/"});
    let amend = json!({"type": "amend", "match": ada.room["match"], "seat": 0, "change": change});
    assert_eq!(ada.ask(amend).await, json!({"type": "ok"}));
    assert_eq!(ada.room["view"]["sheets"][0]["best_possible"], 290);
}

#[tokio::test]
async fn chat_reaches_the_room_and_those_who_come_later() {
    let (server, mut ada, mut bob) = start_tic_tac_toe().await;
    ada.ok(json!({"type": "chat", "text": "Good\u{1b} luck 🍀"})).await;
    let mut chat = bob.next().await;
    let (player, at) = (&ada.welcome["player"], chat["at"].clone());
    assert_eq!(
        chat,
        json!({"type": "chat", "name": "Ada", "player": player, "text": "Good luck 🍀", "at": at})
    );
    chat.as_object_mut().unwrap().remove("type");
    assert_eq!(server.player("Cy").await.enter("watch", &ada).await["chat"], json!([chat]));
}

#[tokio::test]
async fn requests_sent_together_take_effect_in_order_with_one_reply_each() {
    let server = Server::start().await;
    let mut ada = Peer::connect(&server.address).await;
    for request in [
        r#"{"type":"hello","id":1,"protocol":1,"name":"Ada"}"#,
        r#"{"type":"create","id":2,"game":"tic-tac-toe"}"#,
        r#"{"type":"add_seat","id":3,"guest":"Gran"}"#,
        r#"{"type":"play","id":4,"turn":1,"action":{"row":0,"col":0}}"#,
        r#"{"type":"leave","id":5}"#,
        r#"{"type":"leave","id":6}"#,
        r#"{"type":"resign","id":7}"#,
    ] {
        ada.send(request).await;
    }
    while ada.next().await["id"] != 7 {}
    let types: Vec<_> =
        ada.received.iter().map(|message| message["type"].as_str().unwrap()).collect();
    assert_eq!(types.join(" "), "welcome room entered room ok room ok room ok ok error");
    assert_eq!(ada.room["outcome"], json!({"places": [1, 1], "reason": "resigned"}));
}
