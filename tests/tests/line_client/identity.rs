//! Staying the same player at a server's other address, and only by agreement.

use super::*;

/// A server where Ada has a seat, and the arguments that list its rooms at another address.
async fn seated_at_another_address() -> (Setup, String) {
    let setup = Setup::new().await;
    setup.run("--name Ada new ttt").code().await;
    let address = setup.server.address.replace("127.0.0.1", "localhost");
    (setup, format!("--name Ada rooms --server {address}"))
}

#[tokio::test]
async fn a_script_must_trust_a_new_address_in_advance_and_only_once() {
    let (setup, rooms) = seated_at_another_address().await;
    let refused = setup.run(&rooms).exits(1).await;
    assert_says(&refused, &["localhost", &setup.server.address, "--trust-address"]);
    for words in [format!("{rooms} --trust-address"), rooms] {
        assert_says(&setup.run(&words).exits(0).await, &["Ada (yours)"]);
    }
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn a_person_is_asked_once_about_a_new_address_and_either_answer_leaves_the_old_address_alone()
{
    for (answer, is_same) in [("y", true), ("n", false)] {
        let (setup, rooms) = seated_at_another_address().await;
        let mut person = setup.in_terminal(&rooms);
        person.until("says it is the one you used").await;
        person.send(&format!("maybe;{answer}")).await;
        assert_eq!(person.exits(0).await.contains("(yours)"), is_same);
        assert_eq!(setup.run(&rooms).exits(0).await.contains("(yours)"), is_same);
        assert_says(&setup.run("--name Ada rooms").exits(0).await, &["Ada (yours)"]);
    }
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn a_person_is_asked_their_name_once_and_stays_the_same_player_under_a_new_one() {
    let setup = Setup::new().await;
    let mut person = setup.in_terminal("new ttt");
    person.send("Ada").await;
    person.until("taken, by Ada.").await;
    person.send("/name Adele;/quit").await;
    assert_says(&person.exits(0).await, &["You are now called Adele."]);
    for words in ["rooms", "--name Ada rooms", "--name Adele rooms"] {
        assert_says(&setup.in_terminal(words).exits(0).await, &["Adele (yours)"]);
    }
    assert!(!setup.run("--name Bot rooms").exits(0).await.contains("(yours)"));

    let players = setup.server.as_host(json!({"type": "players", "search": "Adele"})).await.json();
    let rename = json!({"type": "rename", "player": players["players"][0]["id"], "name": "A. Lee"});
    let mut person = setup.in_terminal("new ttt");
    person.until("taken, by Adele.").await;
    setup.server.as_host(rename).await;
    person.until("You are now called A. Lee.").await;
    person.send("/name Rude").await;
    person.until("only the host can change that").await;
}
