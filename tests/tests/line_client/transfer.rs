//! Moving a player into the terminal and out of it.

use super::*;

/// The room where Ada has a seat from another device, and a code of hers.
async fn ada_elsewhere(setup: &Setup) -> (String, String) {
    let mut ada = setup.server.player("Ada").await;
    let room = ada.ok(json!({"type": "create", "game": "words", "seats": 1})).await["room"].take();
    let code = ada.ok(json!({"type": "transfer"})).await["code"].take();
    (room.as_str().unwrap().into(), code.as_str().unwrap().into())
}

#[tokio::test]
async fn a_printed_code_makes_another_device_this_player() {
    let setup = Setup::new().await;
    let room = setup.run("--name Ada new ttt").code().await;
    let mut transfer = setup.run("--name Ada transfer");
    let code = transfer.until("Transfer code:").await;
    let link = format!("http://{}/#code={code}", setup.server.address);
    let advice = ["I have a code", &link, &format!("transfer {code}"), "5 minutes"];
    assert_says(&transfer.exits(0).await, &advice);
    let phone = Peer::greeted(&setup.server.address, json!({"code": code})).await;
    assert_eq!((&phone.welcome["name"], &phone.welcome["rooms"]), (&json!("Ada"), &json!([room])));
}

#[tokio::test]
async fn a_code_brings_a_seat_into_the_terminal_once() {
    let setup = Setup::new().await;
    let (room, code) = ada_elsewhere(&setup).await;
    assert_says(&setup.run(&format!("--name Bob join {room}")).exits(1).await, &["transfer CODE"]);
    let transfer = format!("transfer {}", code.to_lowercase());
    assert_says(&setup.run(&transfer).exits(0).await, &["You are now Ada.", &room]);
    setup.run(&format!("join {room}")).until("You are back in your seat as Ada").await;
    let again = setup.run(&format!("--name Cy {transfer}")).exits(1).await;
    assert_says(&again, &["wrong, used or expired"]);
}

#[tokio::test]
async fn a_name_that_has_a_player_is_replaced_only_on_request() {
    let setup = Setup::new().await;
    let (_, code) = ada_elsewhere(&setup).await;
    setup.run("--name Bob new ttt").code().await;
    let link = format!("http://{}/#code={code}", setup.server.address);
    for given in [&code, &link.replace("127.0.0.1", "localhost")] {
        let refused = setup.run(&format!("--name Bob transfer {given}")).exits(1).await;
        assert_says(&refused, &["another --name", "--replace"]);
    }
    setup.run("--name Bob transfer AAAA-AAAA --replace").exits(1).await;
    assert_says(&setup.run("--name Bob rooms").exits(0).await, &["Bob (yours)"]);
    setup.run(&format!("--name Bob transfer {link} --replace")).exits(0).await;
    assert_says(&setup.run("--name Bob rooms").exits(0).await, &["Ada (yours)"]);
}

#[tokio::test]
async fn a_code_is_not_spent_where_its_token_cannot_be_saved() {
    let setup = Setup::new().await;
    let (_, code) = ada_elsewhere(&setup).await;
    std::fs::write(setup.home.path().join("tokens"), "").unwrap();
    assert_says(&setup.run(&format!("transfer {code}")).exits(1).await, &["TURNHALL_HOME"]);
    Peer::greeted(&setup.server.address, json!({"code": code})).await;
}
