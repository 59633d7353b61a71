//! Output for other programs: JSON and shell completions.

use super::*;

#[tokio::test]
async fn rooms_are_one_json_object_to_a_line() {
    let setup = Setup::new().await;
    assert_eq!(setup.run("--name Ada rooms --json").exits(0).await, "");
    let open = setup.run("--name Bob new ttt").code().await;
    let private = setup.run("--name Ada new ttt --private").code().await;
    let output = setup.run("--name Ada rooms --json").exits(0).await;
    let rows: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
    let listed = json!({
        "code": open, "game": "tic-tac-toe", "phase": "waiting",
        "names": ["Bob"], "free": 1, "yours": false,
    });
    assert_eq!(rows, [listed, json!({"code": private, "yours": true})]);
}

#[tokio::test]
async fn completions_need_no_server_and_an_unknown_shell_is_told_the_known_ones() {
    let mut setup = Setup::new().await;
    setup.server.kill().await;
    for shell in ["bash", "zsh", "fish"] {
        let script = setup.run(&format!("completions {shell}")).exits(0).await;
        assert_says(&script, &["servers", "turn-seconds"]);
    }
    assert_says(&setup.run("completions dos").exits(2).await, &["bash"]);
}
