//! A result counts exactly once, in the standings and in its room's tally.

use super::*;

#[tokio::test]
async fn a_winning_move_counts_once_whether_or_not_a_crash_comes_before_its_reply() {
    let mut server = Server::start().await;
    let (mut ada, mut bob) = two_players(&server).await;
    for (wins, is_answered) in (1..).zip([true, false, false, false]) {
        seat_both(&mut ada, &mut bob, tic_tac_toe()).await;
        play_squares([&mut ada, &mut bob], &[0, 3, 1, 4]).await;
        let winning = ada.request_for(0, json!({"row": 0, "col": 2})).await;
        match is_answered {
            true => drop(ada.ok(winning.clone()).await),
            false => ada.send(&winning.to_string()).await,
        }
        server.restart().await;
        (ada, bob) = (ada.back().await, bob.back().await);
        ada.ok(winning.clone()).await;
        ada.ok(winning).await;
        bob.ok(json!({"type": "resign", "match": match_id(&bob)})).await;

        let record = standings(&server, "tic-tac-toe", &["wins", "losses"]).await;
        assert_eq!(record, json!([[wins, 0], [0, wins]]));
        assert_eq!(server.json("/api/matches").await["matches"].as_array().unwrap().len(), wins);
    }
}

#[tokio::test]
async fn a_corrected_game_counts_as_corrected_and_a_reopened_one_when_it_ends_again() {
    let mut server = Server::start().await;
    let mut ada = server.player("Ada").await;
    let figures = async |server: &Server| {
        standings(server, "bowling?mode=scorekeeper", &["games", "average", "high"]).await
    };
    ada.ok(scorekeeper(1)).await;
    enter_game(&mut ada, 0, 3).await;
    ada.ok(scorekeeper(1)).await;
    enter_game(&mut ada, 0, 4).await;
    assert_eq!(figures(&server).await, json!([[2, 70.0, 80]]));

    let played = match_id(&ada);
    let amend = |frame, balls| {
        let change = json!({"frame": frame, "balls": balls});
        json!({"type": "amend", "match": played, "seat": 0, "change": change, "key": balls})
    };
    for _ in 0..2 {
        ada.ok(amend(1, "00")).await;
        assert_eq!(figures(&server).await, json!([[2, 66.0, 72]]));
        server.restart().await;
        ada = ada.back().await;
    }

    ada.ok(amend(10, "4")).await;
    assert_eq!(figures(&server).await, json!([[1, 60.0, 60]]));
    assert_eq!(server.get(&format!("/api/matches/{played}")).await.status, 404);
    server.restart().await;
    ada.back().await.play(0, json!({"pins": 5})).await;
    assert_eq!(figures(&server).await, json!([[2, 66.5, 73]]));
    let history = server.json("/api/matches").await;
    let scores = history["matches"].as_array().unwrap().iter().map(|it| &it["seats"][0]["score"]);
    assert_eq!(scores.collect::<Vec<_>>(), [73, 60]);
}

fn tally(peer: &Peer) -> Value {
    json!([column(&peer.room["seats"], "wins"), peer.room["draws"]])
}

#[tokio::test]
async fn a_room_keeps_its_tally_over_rematches_and_restarts() {
    let (mut server, mut ada, mut bob) = start_tic_tac_toe().await;
    play_squares([&mut ada, &mut bob], &[0, 1, 2, 4, 3, 5, 7, 6, 8]).await;
    assert_eq!(tally(&ada), json!([[null, null], 1]));
    for wins in 1..=2 {
        rematch(&mut ada, &mut bob, false).await;
        resign(&mut ada).await;
        server.restart().await;
        (ada, bob) = (ada.back().await, bob.back().await);
        assert_eq!(tally(&ada), json!([[null, wins], 1]));
    }

    ada.ok(json!({"type": "leave"})).await;
    let mut cy = server.player("Cy").await;
    cy.enter("join", &bob).await;
    rematch(&mut bob, &mut cy, false).await;
    assert_eq!(tally(&cy), json!([[2, null], 1]));
}

#[tokio::test]
async fn a_correction_that_changes_the_winner_moves_the_win() {
    let server = Server::start().await;
    let (mut ada, _bob) = pair(&server, scorekeeper(2)).await;
    enter_game(&mut ada, 0, 4).await;
    enter_game(&mut ada, 1, 3).await;
    assert_eq!(tally(&ada), json!([[1, null], null]));
    ada.ok(amend(&ada.room, 1, json!({"handicap": 21}))).await;
    assert_eq!(tally(&ada), json!([[null, 1], null]));
    let seats = &server.json("/api/matches").await["matches"][0]["seats"];
    assert_eq!(columns(seats, &["place", "score"]), json!([[2, 80], [1, 81]]));
}
