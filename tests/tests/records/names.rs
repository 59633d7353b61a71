//! A new name: where it shows, and where it must not.

use super::*;

fn rename(name: &str) -> Value {
    hello(json!({"name": name}))
}

#[tokio::test]
async fn a_new_name_reaches_the_players_other_rooms_and_devices() {
    let (server, mut ada, mut bob) = start_tic_tac_toe().await;
    let (mut phone, mut cy) = (ada.again().await, server.player("Cy").await);
    cy.ok(words(1)).await;
    phone.enter("watch", &cy).await;
    ada.ok(json!({"type": "lobby"})).await;

    ada.ok(rename("Adele")).await;
    bob.until(|room| room["seats"][0]["name"] == "Adele").await;
    assert_eq!(phone.next_of_type("renamed").await, json!({"type": "renamed", "name": "Adele"}));
    phone.ok(json!({"type": "chat", "text": "Hello"})).await;
    assert_eq!(cy.next_of_type("chat").await["name"], "Adele");
}

#[tokio::test]
async fn a_name_that_the_host_has_fixed_says_so() {
    let server = Server::start().await;
    let mut ada = server.player("Rude").await;
    assert_eq!(ada.welcome["name_fixed"], Value::Null);
    admin(&server, json!({"type": "rename", "player": id(&ada), "name": "Ada"})).await;
    assert_eq!(ada.next_of_type("renamed").await["name"], "Ada");
    let welcome = ada.ok(rename("Ruder")).await;
    assert_eq!((&welcome["name"], &welcome["name_fixed"]), (&json!("Ada"), &json!(true)));
}

#[tokio::test]
async fn a_player_who_may_not_chat_cannot_talk_by_renaming_even_from_outside_the_room() {
    for (order, switch) in [("mute", "muted"), ("set_chat", "on")] {
        let server = Server::start().await;
        let (mut ada, mut bob) = pair(&server, with(words(1), json!({"seats": 4}))).await;
        bob.ok(json!({"type": "chat", "text": "Boo"})).await;
        let mut silence = json!({"type": order, switch: order == "mute"});
        if order == "mute" {
            silence["player"] = json!(id(&bob));
        }
        ada.ok(silence.clone()).await;
        bob.ok(rename("Ada smells")).await;
        bob.ok(json!({"type": "leave"})).await;
        bob.ok(rename("She really does")).await;
        bob.enter("join", &ada).await;
        ada.ok(json!({"type": "people"})).await;

        let mut cy = server.player("Cy").await;
        let listed = cy.ok(json!({"type": "list"})).await;
        assert_eq!(listed["rooms"][0]["names"], json!(["Ada", "Bob"]));
        cy.enter("join", &ada).await;
        assert_eq!(column(&cy.room["seats"], "name"), json!(["Ada", "Bob", "Cy"]));
        let heard = json!([ada.received, cy.received]).to_string();
        assert!(!heard.contains("smells") && !heard.contains("really"), "{heard}");

        ada.ok(with(silence.clone(), json!({switch: order != "mute"}))).await;
        assert_eq!(ada.room["seats"][1]["name"], "She really does");
        let listed = cy.ok(json!({"type": "list"})).await;
        assert_eq!(listed["rooms"][0]["names"][1], "She really does");
        ada.ok(silence).await;
        admin(&server, json!({"type": "rename", "player": id(&bob), "name": "Robert"})).await;
        ada.until(|room| room["seats"][1]["name"] == "Robert").await;
    }
}

#[tokio::test]
async fn two_of_one_name_have_tags_in_the_room_and_in_its_replay() {
    let server = Server::start().await;
    let (mut one, mut other) = (server.player("Sam").await, server.player("sam").await);
    seat_both(&mut one, &mut other, tic_tac_toe()).await;
    let tags = json!([&one, &other].map(|sam| &id(sam)[22..]));
    assert_eq!(column(&one.room["seats"], "tag"), tags);
    let replay = server.json(&format!("/api/matches/{}", resign(&mut one).await)).await;
    assert_eq!(column(&replay["steps"][0]["room"]["seats"], "tag"), tags);
}

#[tokio::test]
async fn a_guest_is_the_same_person_in_any_letter_case() {
    let server = Server::start().await;
    let mut ada = server.player("Ada").await;
    for name in ["Al", "al"] {
        ada.ok(scorekeeper(2)).await;
        ada.ok(json!({"type": "add_seat", "guest": name})).await;
        assert_eq!(ada.room["seats"][1]["name"], "Al");
        enter_game(&mut ada, 0, 1).await;
        enter_game(&mut ada, 1, 2).await;
    }
    let rows = standings(&server, "bowling?mode=scorekeeper", &["name", "games"]).await;
    assert_eq!(rows, json!([["Al", 2], ["Ada", 2]]));
}
