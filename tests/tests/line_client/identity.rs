//! Staying the same player at a server's other address, and only by agreement.

use tokio::process::Command;
use turnhall_tests::binary;

use super::setup::{Hall, Run, assert_says};

/// A hall where Ada has a seat, and the words that list its rooms under another address.
async fn moved() -> (Hall, String) {
    let hall = Hall::open().await;
    hall.run("--name Ada new ttt").code().await;
    let address = hall.server.address.replace("127.0.0.1", "localhost");
    (hall, format!("--server {address} --name Ada rooms"))
}

fn script(hall: &Hall, words: &str) -> Run {
    let mut client = Command::new(binary("turnhall"));
    client.args(words.split(' ')).env("TURNHALL_HOME", hall.home.path());
    Run::start(client)
}

#[tokio::test]
async fn a_script_must_agree_in_advance_and_only_once() {
    let (hall, rooms) = moved().await;
    let refused = script(&hall, &rooms).exits(1).await;
    assert_says(&refused, &["localhost", &hall.server.address, "--trust-address"]);
    for words in [format!("{rooms} --trust-address"), rooms] {
        assert_says(&script(&hall, &words).exits(0).await, &["Ada (yours)"]);
    }
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn a_person_is_asked_once_and_either_answer_leaves_the_old_address_alone() {
    for (answer, is_same) in [("y", true), ("n", false)] {
        let (hall, rooms) = moved().await;
        let mut terminal = Command::new("script");
        terminal.env("TURNHALL_HOME", hall.home.path());
        let mut person = super::setup::in_terminal(terminal, &rooms);
        person.until("says it is the one you used").await;
        person.send(&format!("maybe;{answer}")).await;
        assert_eq!(person.exits(0).await.contains("(yours)"), is_same);
        assert_eq!(script(&hall, &rooms).exits(0).await.contains("(yours)"), is_same);
        assert_says(&hall.run("--name Ada rooms").exits(0).await, &["Ada (yours)"]);
    }
}
