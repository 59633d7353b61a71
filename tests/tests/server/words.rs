//! The word game, a host's own word list, and bots.

use super::*;

#[tokio::test]
async fn each_player_sees_their_own_words_and_a_second_window_sees_none() {
    let server = Launch::default().words("\u{feff}WEED\r\n\r\nweed\r\n").start().await;
    let (mut ada, mut bob) = pair(&server, words(1)).await;
    let mut window = ada.again().await;
    window.enter("watch", &ada).await;
    ada.play(0, json!({"word": "Weed"})).await;

    let mut view = ada.room["view"].clone();
    let (hand, values, letters) =
        (&view["hand"].clone(), &view["values"].clone(), &view["letters"].clone());
    assert_eq!(
        view,
        json!({"round": 1, "rounds": 1, "hand": hand, "values": values, "bonus": 50,
            "letters": letters, "words": [{"word": "weed", "score": 32}], "running_total": 32,
            "progress": [{"words": 1, "done": false}, {"words": 0, "done": false}],
            "totals": [0, 0], "places": [1, 1], "finished": []})
    );
    let is_current = |room: &Value| room["seq"] == ada.room["seq"];
    (view["letters"], view["words"], view["running_total"]) = (hand.clone(), json!([]), json!(0));
    assert_eq!(bob.until(is_current).await["view"], view);
    view.as_object_mut()
        .unwrap()
        .retain(|key, _| !["letters", "words", "running_total"].contains(&&**key));
    assert_eq!(window.until(is_current).await["view"], view);

    ada.play(0, json!({"done": true})).await;
    bob.play(1, json!({"done": true})).await;
    let weed = json!({"words": [{"word": "weed", "score": 32}], "score": 32});
    assert_eq!(
        bob.room["view"]["finished"],
        json!([{"hand": hand, "plays": [weed, {"words": [], "score": 0}], "best": weed}])
    );
}

#[tokio::test]
async fn a_class_of_forty_plays_at_once() {
    let server = Server::start().await;
    let mut teacher = server.player("Miss Lee").await;
    teacher.ok(json!({"type": "create", "game": "words", "seats": 40, "seated": false})).await;
    let pupil = async |_| {
        let mut pupil = server.player("Pupil").await;
        pupil.enter("join", &teacher).await;
        let seats = pupil.room["seats"].as_array().unwrap();
        let seat = seats.iter().position(|seat| seat["player"] == pupil.welcome["player"]).unwrap();
        for _ in 0..3 {
            pupil.play(seat as u64, json!({"done": true})).await;
        }
    };
    join_all((0..40).map(pupil)).await;
    let room = teacher.until(|room| room["phase"] == "finished").await;
    assert_eq!(room["outcome"]["places"], json!(vec![1; 40]));
}

#[tokio::test]
async fn a_bot_goes_on_after_a_restart() {
    let mut server = Server::start().await;
    let mut ada = server.player("Ada").await;
    ada.ok(tic_tac_toe()).await;
    ada.ok(json!({"type": "add_seat", "bot": "hard"})).await;
    assert_eq!(
        ada.room["seats"][1],
        json!({"name": "Hard bot", "player": null, "online": true, "bot": "hard"})
    );
    ada.play(0, square(0, 0)).await;
    server.restart().await;
    ada.back().await.until(|room| room["view"]["board"][1] == ".O.").await;
}
