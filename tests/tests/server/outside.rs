//! The example games of one's own, as whole servers.

use serde_json::{Value, json};
use turnhall_tests::{Launch, Peer, Postgres, Server};

fn first_action(room: &Value) -> Option<Value> {
    let cells = room["scene"].as_array()?.iter().filter_map(|part| part["cells"].as_array());
    cells.flatten().find_map(|cell| cell.get("action").cloned())
}

async fn pair(server: &Server, game: &str) -> [Peer; 2] {
    let (mut ada, mut bob) = (server.player("Ada").await, server.player("Bob").await);
    ada.ok(json!({"type": "create", "game": game})).await;
    bob.enter("join", &ada).await;
    [ada, bob]
}

/// Plays the first action of each scene, for so many moves or to the end.
async fn play(players: &mut [Peer; 2], moves: usize) {
    for _ in 0..moves {
        for player in players.iter_mut() {
            player.ok(json!({"type": "ping"})).await;
        }
        let Some(seat) = players[0].room["to_move"][0]["seat"].as_u64() else { return };
        let on_move = players[seat as usize].until(|room| room["to_move"][0]["seat"] == seat).await;
        let (action, seq) = (first_action(on_move).unwrap(), on_move["seq"].as_u64());
        players[seat as usize].play(seat, action).await;
        let other = players[1 - seat as usize].until(|room| room["seq"].as_u64() > seq).await;
        assert!(first_action(other).is_none() || other["to_move"][0]["seat"] != seat);
    }
}

#[tokio::test]
async fn the_games_are_listed_with_their_options() {
    let server = Launch::unlimited().example("connect_four").words("weed\nant\n").start().await;
    let games = server.json("/api/games").await["games"].take();
    assert_eq!(
        games[0],
        json!({"name": "connect-four", "title": "Connect Four", "about": "Get four in a row.", "seats": [2, 2], "bots": true, "options": []})
    );
    assert_eq!(
        games[3]["options"][0],
        json!({"name": "rounds", "title": "Rounds", "type": "number", "min": 1, "max": 20, "default": 3, "default_alone": 1})
    );
    assert_eq!(server.json("/api/words").await, json!({"words": ["ant", "weed"]}));

    let mut players = pair(&server, "connect-four").await;
    play(&mut players, 3).await;
    let validator = jsonschema::validator_for(&server.json("/schema.json").await).unwrap();
    let sent = json!({"type": "play", "turn": 1, "action": {"column": 0}});
    for frame in players[1].received.iter().chain([&sent]) {
        assert!(validator.is_valid(frame), "{frame}");
    }
}

#[tokio::test]
async fn dice_stay_secret_and_the_same_through_a_kill_and_the_match_is_rated() {
    let mut server = Launch::unlimited().example("liars_dice").start().await;
    let mut players = pair(&server, "liars-dice").await;
    play(&mut players, 5).await;
    let mut spectator = server.player("Cy").await;
    spectator.enter("watch", &players[0]).await;
    assert_eq!(
        (&spectator.room["view"]["custom"]["own"], first_action(&spectator.room)),
        (&json!([]), None)
    );

    let before = players.each_ref().map(|it| (it.room["view"].clone(), it.room["scene"].clone()));
    server.restart().await;
    let mut players = [players[0].back().await, players[1].back().await];
    assert_eq!(
        players.each_ref().map(|it| (it.room["view"].clone(), it.room["scene"].clone())),
        before
    );
    play(&mut players, 100).await;
    let replay =
        server.json(&format!("/api/matches/{}", players[0].room["match"].as_str().unwrap())).await;
    assert_eq!(
        (&replay["rated"], &replay["steps"][5]["room"]["scene"]),
        (&json!(true), &spectator.room["scene"])
    );
}

async fn a_server_without_the_game_says_so_and_keeps_its_data(launch: Launch) {
    let mut server = launch.example("connect_four").start().await;
    let mut players = pair(&server, "connect-four").await;
    play(&mut players, 100).await;
    let replay = format!("/api/matches/{}", players[0].room["match"].as_str().unwrap());
    for player in &mut players {
        player.ok(json!({"type": "rematch"})).await;
    }
    players[0].until(|room| room["phase"] == "playing").await;
    play(&mut players, 3).await;

    server.stop().await;
    server.restart_as(None).await;
    let missing = "That needs the game connect-four, which this server does not have.";
    let join = json!({"type": "join", "room": players[0].entered["room"]});
    assert_eq!(players[0].again().await.refused("not_found", join).await, missing);
    assert_eq!(server.get(&replay).await.json()["message"], missing);
    let own = format!("?player={}", players[0].welcome["player"].as_str().unwrap());
    for query in ["", "?game=connect-four", &own] {
        assert_eq!(
            server.json(&format!("/api/matches{query}")).await["matches"][0]["game"],
            "connect-four"
        );
    }
    assert_eq!(server.json("/api/standings/connect-four").await["players"][0]["wins"], 1);
    assert!(!server.stop().await.contains("damaged"));

    server.restart_as(Some("connect_four")).await;
    assert_eq!(players[0].back().await.room["view"], players[0].room["view"]);
}

#[tokio::test]
async fn on_sqlite_a_missing_game_is_named_and_its_data_kept() {
    a_server_without_the_game_says_so_and_keeps_its_data(Launch::unlimited()).await;
}

#[tokio::test]
async fn on_postgres_a_missing_game_is_named_and_its_data_kept() {
    let Some(postgres) = Postgres::start().await else { return };
    let launch = Launch::unlimited().flags(&["--database", &postgres.url()]);
    a_server_without_the_game_says_so_and_keeps_its_data(launch).await;
}
