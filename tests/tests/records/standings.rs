//! What is rated, and what is averaged.

use super::*;

const RECORD: &[&str] = &["name", "rating", "wins", "draws", "losses"];

#[tokio::test]
async fn a_win_and_a_draw_move_ratings_as_weng_lin_says() {
    let (server, mut ada, mut bob) = start_tic_tac_toe().await;
    both_move(&mut ada, &mut bob).await;
    resign(&mut ada).await;
    // Skills of 25 ± 2.635, with an uncertainty of 8.066.
    let expected = json!([["Bob", 1138, 1, 0, 0], ["Ada", 927, 0, 0, 1]]);
    assert_eq!(standings(&server, "tic-tac-toe", RECORD).await, expected);

    seat_both(&mut ada, &mut bob, tic_tac_toe()).await;
    play_squares([&mut ada, &mut bob], &[0, 1, 2, 4, 3, 5, 7, 6, 8]).await;
    let expected = json!([["Bob", 1146, 1, 1, 0], ["Ada", 976, 0, 1, 1]]);
    assert_eq!(standings(&server, "tic-tac-toe", RECORD).await, expected);
    assert_eq!(standings(&server, "words", RECORD).await, json!([]));
}

#[tokio::test]
async fn a_match_of_a_whole_class_weighs_no_more_than_one_of_two() {
    let server = Server::start().await;
    let mut teacher = server.player("Miss Lee").await;
    let mut pupils = futures_util::future::join_all((0..110).map(|_| server.player("Pupil"))).await;
    for class in pupils.chunks_mut(40) {
        teacher.ok(with(words(2), json!({"seats": class.len(), "seated": false}))).await;
        for pupil in class.iter_mut() {
            pupil.enter("join", &teacher).await;
        }
        for (seat, pupil) in (0..).zip(class.iter_mut()) {
            pupil.play(seat, json!({"done": true})).await;
        }
        for pupil in &mut class[1..] {
            resign(pupil).await;
        }
    }
    let first = server.json("/api/standings/words").await;
    assert_eq!(columns(&first["players"], &["rank", "rating"])[0], json!([1, 1138]));
    let next = first["next"].as_str().unwrap();
    let rest = server.json(&format!("/api/standings/words?after={next}")).await;
    // Each class has a first and a last, and the two of 40 share every other place too.
    let ranks = [column(&first["players"], "rank"), column(&rest["players"], "rank")];
    let ratings = [column(&first["players"], "rating"), column(&rest["players"], "rating")];
    let [ranks, ratings] = [ranks, ratings]
        .map(|pages| pages.map(|it| serde_json::from_value::<Vec<usize>>(it).unwrap()).concat());
    let expected =
        ratings.iter().map(|own| 1 + ratings.iter().filter(|&other| other > own).count());
    assert_eq!((&ranks[..4], ranks.len()), (&[1, 1, 1, 4][..], 110));
    assert_eq!(ranks, Vec::from_iter(expected));
    let second = json!([0, 0, {"matches": 1, "podium": [0, 1, 0], "average": 2.0}]);
    assert_eq!(columns(&first["players"], &["wins", "losses", "places"])[3], second);
    for (after, rank) in ranks.iter().enumerate().take(4) {
        let page = server.json(&format!("/api/standings/words?after={after}")).await;
        assert_eq!(page["players"][0]["rank"], *rank);
    }
    assert_eq!((&rest["players"][9]["rating"], &rest["next"]), (&json!(927), &Value::Null));
}

#[tokio::test]
async fn bots_guests_typed_scores_removals_and_playing_alone_are_not_rated() {
    let server = Server::start().await;
    let (mut ada, mut bob) = two_players(&server).await;
    for seat in [json!({"bot": "easy"}), json!({"guest": "Gran"})] {
        seat_both(&mut ada, &mut bob, with(create("bowling"), json!({"seats": 3}))).await;
        ada.ok(with(json!({"type": "add_seat"}), seat)).await;
        resign(&mut bob).await;
        resign(&mut ada).await;
    }
    seat_both(&mut ada, &mut bob, scorekeeper(2)).await;
    resign(&mut bob).await;
    seat_both(&mut ada, &mut bob, create("bowling")).await;
    ada.ok(json!({"type": "remove", "player": id(&bob)})).await;
    ada.ok(with(create("bowling"), json!({"seats": 1}))).await;
    resign(&mut ada).await;

    let history = server.json("/api/matches").await;
    assert_eq!(column(&history["matches"], "rated"), json!(vec![Value::Null; 5]));
    for table in ["bowling", "bowling?mode=scorekeeper"] {
        assert_eq!(standings(&server, table, RECORD).await, json!([]));
    }
}

#[tokio::test]
async fn the_best_word_is_kept_but_nothing_from_a_replayed_hand() {
    let server = Server::with_one_word().await;
    let (mut ada, mut bob) = pair(&server, words(1)).await;
    ada.play(0, json!({"word": "weed"})).await;
    bob.play(1, json!({"done": true})).await;
    resign(&mut bob).await;
    let expected = json!([["Ada", 1, 0, {"text": "weed", "score": 32}], ["Bob", 0, 1, null]]);
    assert_eq!(standings(&server, "words", &["name", "wins", "losses", "best"]).await, expected);

    rematch(&mut ada, &mut bob, true).await;
    bob.play(1, json!({"word": "weed"})).await;
    resign(&mut ada).await;
    assert_eq!(standings(&server, "words", &["name", "wins", "losses", "best"]).await, expected);
}

#[tokio::test]
async fn the_lane_and_the_scorekeeper_have_averages_of_their_own_for_guests_too() {
    let server = Server::start().await;
    let mut ada = server.player("Ada").await;
    let gran = json!({"type": "add_seat", "guest": "Gran"});
    for (own, hers) in [(1, 4), (2, 3)] {
        ada.ok(scorekeeper(2)).await;
        ada.ok(gran.clone()).await;
        ada.ok(amend(&ada.room, 0, json!({"handicap": 100}))).await;
        enter_game(&mut ada, 0, own).await;
        enter_game(&mut ada, 1, hers).await;
    }
    ada.ok(create("bowling")).await;
    ada.ok(gran).await;
    bowl_to_the_end(&mut ada).await;

    let fields = ["name", "guest", "games", "average", "high", "rating"];
    let typed = json!([["Gran", true, 2, 70.0, 80, null], ["Ada", null, 2, 30.0, 40, null]]);
    assert_eq!(standings(&server, "bowling?mode=scorekeeper", &fields).await, typed);
    assert_eq!(standings(&server, "bowling?mode=scorekeeper&order=average", &fields).await, typed);
    assert_eq!(refusal(server.get("/api/standings/bowling?order=age").await), "400 bad_request");
    let lane = standings(&server, "bowling", &fields).await;
    for (seat, name, guest) in [(0, "Ada", None), (1, "Gran", Some(true))] {
        let total = &ada.room["view"]["sheets"][seat]["total"];
        let row = json!([name, guest, 1, total.as_f64(), total, null]);
        assert!(lane.as_array().unwrap().contains(&row), "no {row} in {lane}");
    }
}

#[tokio::test]
async fn two_of_the_same_name_have_a_row_and_a_tag_each() {
    let server = Server::start().await;
    let (mut one, mut other) = (server.player("Sam").await, server.player("Sam").await);
    seat_both(&mut one, &mut other, tic_tac_toe()).await;
    both_move(&mut one, &mut other).await;
    resign(&mut other).await;
    let rows = json!([&one, &other].map(|sam| ["Sam", id(sam), &id(sam)[22..]]));
    let fields = ["name", "player", "tag"];
    assert_eq!(standings(&server, "tic-tac-toe", &fields).await, rows);
    assert_eq!(columns(&server.json("/api/matches").await["matches"][0]["seats"], &fields), rows);
}
