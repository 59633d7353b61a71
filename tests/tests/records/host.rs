//! What the host can do through `/api/admin`.

use super::*;

fn player_request(kind: &str, peer: &Peer) -> Value {
    json!({"type": kind, "player": id(peer)})
}

async fn hello_refused(server: &Server, code: &str, fields: Value) {
    Peer::connect(&server.address).await.refused(code, hello(fields)).await;
}

#[tokio::test]
async fn nothing_is_done_without_the_host_token_even_from_loopback() {
    let server = Server::start().await;
    let mut ada = server.player("Ada").await;
    ada.ok(create("words")).await;
    let own = ada.welcome["token"].as_str().unwrap().to_owned();
    let (bearer, partial) =
        (format!("Bearer {own}"), format!("Bearer {}", &server.host_token()[1..]));
    let mut requests = vec![
        json!({"type": "rooms"}),
        json!({"type": "players"}),
        json!({"type": "announce", "text": "Boo"}),
        json!({"type": "close", "room": ada.entered["room"]}),
        with(player_request("rename", &ada), json!({"name": "Eve"})),
    ];
    requests.extend(["ban", "unban", "code", "erase"].map(|kind| player_request(kind, &ada)));
    for body in requests.iter().map(Value::to_string) {
        assert_eq!(refusal(server.http("POST /api/admin", &[], &body).await), "401 bad_token");
        for header in [
            ("Authorization", &*bearer),
            ("Authorization", &partial),
            ("Authorization", "Bearer "),
            ("turnhall-token", &own),
        ] {
            let response = server.http("POST /api/admin", &[header], &body).await;
            assert_eq!(refusal(response), "401 bad_token");
        }
    }
    ada.ok(json!({"type": "ping"})).await;
    assert!(ada.received.iter().all(|message| message["type"] != "announcement"));
    assert_eq!(ada.back().await.room["seats"][0]["name"], "Ada");
}

#[tokio::test]
async fn the_host_lists_private_rooms_and_finds_people() {
    let server = Server::start().await;
    let (mut ada, bob) = two_players(&server).await;
    ada.ok(with(scorekeeper(3), json!({"private": true}))).await;
    ada.ok(json!({"type": "add_seat", "guest": "Granny"})).await;
    let rooms = &admin(&server, json!({"type": "rooms"})).await["rooms"];
    assert_eq!(
        columns(rooms, &["code", "names"]),
        json!([[ada.entered["room"], ["Ada", "Granny"]]])
    );

    let find = async |search: &str| {
        let found = admin(&server, json!({"type": "players", "search": search})).await;
        columns(&found["players"], &["name", "guest_of"])
    };
    assert_eq!(find("").await.as_array().unwrap().len(), 3);
    assert_eq!(find("RANNY").await, json!([["Granny", id(&ada)]]));
    assert_eq!(find(&id(&bob)[16..]).await, json!([["Bob", null]]));
}

#[tokio::test]
async fn a_request_that_makes_no_sense_says_why() {
    let server = Server::start().await;
    let ada = server.player("Ada").await;
    for (request, expected) in [
        (json!({"type": "reboot"}), "400 bad_request"),
        (json!({"type": "announce", "text": " "}), "400 bad_request"),
        (json!({"type": "players", "after": "x"}), "400 bad_request"),
        (with(player_request("rename", &ada), json!({"name": ""})), "400 bad_request"),
        (json!({"type": "ban", "player": "Ada"}), "404 not_found"),
        (json!({"type": "close", "room": "BCDF"}), "404 no_such_room"),
    ] {
        assert_eq!(refusal(server.as_host(request.clone()).await), expected, "{request}");
    }
}

#[tokio::test]
async fn an_announcement_reaches_those_in_a_room_and_those_in_none() {
    let server = Server::start().await;
    let (mut ada, mut bob) = two_players(&server).await;
    ada.ok(create("words")).await;
    admin(&server, json!({"type": "announce", "text": "Pizza\nis here"})).await;
    for peer in [&mut ada, &mut bob] {
        assert_eq!(peer.next_of_type("announcement").await["text"], "Pizza is here");
    }
}

#[tokio::test]
async fn closing_a_room_abandons_its_match_and_puts_everyone_out() {
    let (server, mut ada, mut bob) = start_tic_tac_toe().await;
    let code = ada.entered["room"].as_str().unwrap().to_lowercase();
    admin(&server, json!({"type": "close", "room": code})).await;
    for peer in [&mut ada, &mut bob] {
        assert_eq!(peer.next_of_type("left").await["reason"], "The host closed it.");
        peer.refused("no_such_room", json!({"type": "join", "room": code})).await;
    }
    let past = server.json(&format!("/api/matches/{}", match_id(&ada))).await;
    assert_eq!((&past["reason"], &past["rated"]), (&json!("abandoned"), &Value::Null));
}

#[tokio::test]
async fn a_ban_takes_a_player_off_the_server_and_the_standings_until_it_is_lifted() {
    let (mut server, mut ada, mut bob) = start_tic_tac_toe().await;
    both_move(&mut ada, &mut bob).await;
    resign(&mut ada).await;
    rematch(&mut ada, &mut bob, false).await;
    admin(&server, player_request("ban", &bob)).await;
    assert_eq!(bob.closed().await, 1008);
    ada.until(|room| room["seats"][1]["left"] == true).await;

    server.restart().await;
    hello_refused(&server, "not_allowed", json!({"token": bob.welcome["token"]})).await;
    assert_eq!(standings(&server, "tic-tac-toe", &["rank", "name"]).await, json!([[1, "Ada"]]));
    let found = admin(&server, json!({"type": "players", "search": id(&bob)})).await;
    assert_eq!(found["players"][0]["banned"], true);
    admin(&server, player_request("unban", &bob)).await;
    bob.again().await;
    let rows = standings(&server, "tic-tac-toe", &["name", "wins"]).await;
    assert_eq!(rows, json!([["Bob", 1], ["Ada", 0]]));
}

#[tokio::test]
async fn a_name_from_the_host_shows_everywhere_and_the_player_cannot_change_it() {
    let (server, mut ada, mut bob) = start_tic_tac_toe().await;
    both_move(&mut ada, &mut bob).await;
    resign(&mut ada).await;
    admin(&server, with(player_request("rename", &bob), json!({"name": "Robert"}))).await;
    ada.until(|room| room["seats"][1]["name"] == "Robert").await;
    bob.ok(json!({"type": "chat", "text": "Hey"})).await;
    assert_eq!(ada.next_of_type("chat").await["name"], "Robert");
    let welcome = bob.ok(json!({"type": "hello", "protocol": 1, "name": "Bob"})).await;
    assert_eq!(welcome["name"], "Robert");
    assert_eq!(standings(&server, "tic-tac-toe", &["name"]).await, json!([["Robert"], ["Ada"]]));
}

#[tokio::test]
async fn a_code_from_the_host_gives_a_player_back_once() {
    let server = Server::start().await;
    let ada = server.player("Ada").await;
    let code = json!({"code": admin(&server, player_request("code", &ada)).await["code"]});
    assert_eq!(id(&Peer::greeted(&server.address, code.clone()).await), id(&ada));
    hello_refused(&server, "bad_token", code).await;
}

#[cfg(unix)]
#[tokio::test]
async fn an_erased_name_is_in_no_answer_and_no_byte_on_disk() {
    let mut server = Server::start().await;
    let (mut ada, mut zed) = (server.player("Adalind").await, server.player("Zyxwort I").await);
    zed.ok(json!({"type": "hello", "protocol": 1, "name": "Zyxwort the Second"})).await;
    seat_both(&mut ada, &mut zed, scorekeeper(2)).await;
    zed.ok(json!({"type": "add_seat", "guest": "Gran Zyxwort"})).await;
    zed.ok(json!({"type": "chat", "text": "Good luck"})).await;
    for seat in 0..3 {
        enter_game(&mut zed, seat, 4).await;
    }
    // With this many others, the table of players has had to split its pages.
    futures_util::future::join_all((0..200).map(|_| server.player("Someone"))).await;
    admin(&server, player_request("erase", &zed)).await;
    assert_eq!(zed.closed().await, 1008);
    hello_refused(&server, "bad_token", json!({"token": zed.welcome["token"]})).await;

    let mut back = ada.back().await;
    back.ok(json!({"type": "lobby"})).await;
    let replay = format!("/api/matches/{}", match_id(&back));
    let mut answers = vec![json!(back.received)];
    for path in ["/api/matches", &replay, "/api/standings/bowling?mode=scorekeeper"] {
        answers.push(server.json(path).await);
    }
    let first = admin(&server, json!({"type": "players"})).await;
    answers.push(admin(&server, json!({"type": "players", "after": first["next"]})).await);
    for answer in answers.iter().map(Value::to_string) {
        assert!(answer.contains("Former player") && !answer.contains("Zyxwort"), "{answer}");
    }

    drop((ada, back, zed));
    server.stop().await;
    let kept = server.log() + &crate::disk::stored_text(&server);
    assert!(kept.contains("Adalind") && !kept.contains("Zyxwort"));
}
