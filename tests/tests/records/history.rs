//! Lists of finished matches.

use super::*;

/// The ids on each page of a query.
async fn pages(server: &Server, query: &str) -> Vec<Value> {
    let (mut pages, mut after) = (Vec::new(), String::new());
    loop {
        let page = server.json(&format!("/api/matches?{query}{after}")).await;
        pages.push(column(&page["matches"], "id"));
        let Some(next) = page["next"].as_str() else { return pages };
        after = format!("&after={next}");
    }
}

#[tokio::test]
async fn a_match_is_listed_once_it_ends_with_who_came_where() {
    let (server, mut ada, mut bob) = start_tic_tac_toe().await;
    assert_eq!(server.json("/api/matches").await, json!({"matches": []}));
    play_squares([&mut ada, &mut bob], &[0, 3, 1, 4, 2]).await;

    let history = server.json("/api/matches").await;
    let seat = |it: &Peer, place| json!({"name": it.welcome["name"], "player": id(it), "tag": id(it)[22..], "place": place});
    let past = json!({"id": match_id(&ada), "game": "tic-tac-toe", "reason": "played",
        "ended_at": history["matches"][0]["ended_at"].as_u64().unwrap(), "rated": true,
        "seats": [seat(&ada, 1), seat(&bob, 2)]});
    assert_eq!(history, json!({"matches": [past]}));
}

#[tokio::test]
async fn history_is_paged_newest_first_and_narrowed_by_game_and_player() {
    let server = Server::start().await;
    let ((mut ada, mut bob), mut cy) = (two_players(&server).await, server.player("Cy").await);
    let mut played = Vec::new();
    for n in 0..110 {
        let (game, with_bob) = (["tic-tac-toe", "words"][n % 2], n < 100);
        seat_both(&mut ada, if with_bob { &mut bob } else { &mut cy }, create(game)).await;
        played.insert(0, (resign(&mut ada).await, game, with_bob));
    }
    let expected = |keep: fn(&str, bool) -> bool| {
        let ids: Vec<_> = played.iter().filter(|it| keep(it.1, it.2)).map(|it| &it.0).collect();
        ids.chunks(50).map(|page| json!(page)).collect::<Vec<_>>()
    };
    assert_eq!(pages(&server, "").await, expected(|_, _| true));
    assert_eq!(pages(&server, "game=words").await, expected(|game, _| game == "words"));
    assert_eq!(pages(&server, &format!("player={}", id(&bob))).await, expected(|_, bob| bob));
    let both = format!("game=words&player={}", id(&cy));
    assert_eq!(pages(&server, &both).await, expected(|game, bob| game == "words" && !bob));
    assert_eq!(pages(&server, "game=bowling").await, [json!([])]);
}

#[tokio::test]
async fn a_private_match_is_only_in_its_players_own_history() {
    let server = Server::with_one_word().await;
    let ((mut ada, mut bob), cy) = (two_players(&server).await, server.player("Cy").await);
    seat_both(&mut ada, &mut bob, with(words(1), json!({"private": true}))).await;
    ada.play(0, json!({"word": "weed"})).await;
    let played = resign(&mut bob).await;

    let adas = format!("/api/matches?player={}", id(&ada));
    let as_player = async |peer: &Peer, path: &str| {
        let token = [("turnhall-token", peer.welcome["token"].as_str().unwrap())];
        let answer = server.http(&format!("GET {path}"), &token, "").await.json();
        columns(&answer["matches"], &["id", "private", "rated"])
    };
    assert_eq!(as_player(&ada, &adas).await, json!([[played, true, null]]));
    for (peer, path) in [(&bob, &*adas), (&cy, &adas), (&ada, "/api/matches")] {
        assert_eq!(as_player(peer, path).await, json!([]));
    }
    for path in ["/api/matches", "/api/matches?game=words", &adas] {
        assert_eq!(server.json(path).await["matches"], json!([]));
    }
    assert_eq!(standings(&server, "words", &["name"]).await, json!([]));
    let response = server.http(&format!("GET {adas}"), &[("turnhall-token", id(&ada))], "").await;
    assert_eq!(refusal(response), "401 bad_token");
    assert_eq!(server.json(&format!("/api/matches/{played}")).await["private"], true);
}

#[tokio::test]
async fn a_bad_query_is_refused_and_one_past_the_end_has_an_empty_answer() {
    let server = Server::start().await;
    for (path, expected) in [
        ("/api/matches?game=chess", "404 not_found"),
        ("/api/matches?player=Ada", "400 bad_request"),
        ("/api/matches?after=-1", "400 bad_request"),
        ("/api/matches/nothing", "404 not_found"),
        ("/api/matches/01ARZ3NDEKTSV4RRFFQ69G5FAV", "404 not_found"),
        ("/api/standings/chess", "404 not_found"),
        ("/api/standings/words?after=x", "400 bad_request"),
    ] {
        assert_eq!(refusal(server.get(path).await), expected, "{path}");
    }
    let far = format!("after={}", u64::MAX);
    assert_eq!(server.json(&format!("/api/matches?{far}")).await["matches"], json!([]));
    assert_eq!(standings(&server, &format!("words?{far}"), &[]).await, json!([]));
}
