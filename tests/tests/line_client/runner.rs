//! `turnhall bot`, with programs that play well and badly.

use super::*;

pub const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../client/examples/my_bot.py");
/// It plays the first action in the scene.
const FIRST_CHOICE: &str = "import json, sys
for line in sys.stdin:
    cells = [cell for part in json.loads(line)['scene'] for cell in part.get('cells', [])]
    print(json.dumps(next(cell['action'] for cell in cells if 'action' in cell)), flush=True)";

pub fn bot(setup: &Setup, flags: &str, program: &[&str]) -> Run {
    let mut command = setup.command(&format!("bot {flags} --"));
    command.args(program).env_remove("PYTHONUNBUFFERED");
    Run::start(command)
}

fn result(output: &str) -> Value {
    output.lines().next().unwrap().parse().unwrap()
}

#[tokio::test]
async fn the_example_plays_many_public_matches_within_the_rate_limits() {
    assert!(std::fs::read_to_string(EXAMPLE).unwrap().lines().count() <= 12);
    let setup = Setup::with_flags(&[]).await;
    let output =
        bot(&setup, "ttt --against hard --matches 50 --json", &["python3", EXAMPLE]).exits(0).await;
    let (result, history) = (result(&output), setup.json("history --all").await);
    let drawn = history.iter().filter(|past| past["seats"][0]["place"] == 1).count();
    assert_eq!(
        result,
        json!({"matches": 50, "wins": 0, "draws": drawn, "losses": 50 - drawn, "average": null})
    );
    assert_eq!((history.len(), &history[0]["seats"][0]["name"]), (50, &json!("my_bot.py")));
    assert_says(&output, &["\n25 of 50: 0 wins"]);
    assert!(!setup.server.get("/metrics").await.text().contains("rate_limited"));
}

#[tokio::test]
async fn a_program_is_told_why_it_was_refused_and_ends_with_its_average() {
    let setup = Setup::on(turnhall_tests::Server::with_one_word().await);
    assert_eq!(setup.run("word-list").exits(0).await, "weed\n");
    let program = "import json, sys
for turn in map(json.loads, sys.stdin):
    print(turn['game'], turn['seat'], turn['ms_left'] > 0, turn['refused'], file=sys.stderr)
    word = {'word': 'weed' if turn['refused'] else 'zzz'}
    print(json.dumps({'done': True} if turn['view']['words'] else word), flush=True)";
    let flags = "words --matches 2 --turn-seconds 600 --option hand_size=5";
    let output = bot(&setup, flags, &["python3", "-c", program]).exits(0).await;
    assert_says(&output, &["2 matches: average score 32.0.", "words 0 True None\n"]);
}

#[tokio::test]
async fn two_programs_meet_by_quick_match_and_by_code_through_a_kill() {
    let mut setup = Setup::on(Launch::unlimited().example("liars_dice").start().await);
    let mut host = setup.server.player("Host").await;
    host.ok(json!({"type": "create", "game": "liars-dice", "seated": false})).await;
    let join = format!("--join {}", host.entered["room"].as_str().unwrap());
    for how in [&join, "liars-dice --quick"] {
        let flags = |name| format!("{how} --name {name} --matches 3 --json");
        let [a, b] =
            ["A", "B"].map(|name| bot(&setup, &flags(name), &["python3", "-c", FIRST_CHOICE]));
        if how == join {
            host.until(|room| room["seq"].as_u64() > Some(6)).await;
            setup.server.restart().await;
        }
        let [a, b] = [a.exits(0).await, b.exits(0).await].map(|output| result(&output));
        assert_eq!(
            (&a["matches"], &a["wins"], &a["losses"]),
            (&json!(3), &b["losses"], &b["wins"])
        );
    }
}

#[tokio::test]
async fn a_faulty_program_is_stopped_with_its_cause_and_leaves_no_process() {
    let setup = Setup::new().await;
    let cases = [
        (
            "read turn; echo oops >&2; exit 3",
            "oops\nThe program crashed (exit status: 3), and printed nothing",
        ),
        ("read turn; printf half", "exited before the match was over, and printed `half`"),
        ("sleep 600", "printed nothing within 2 s, so it seems to hang"),
        ("printf '{}'; sleep 600", "printed `{}` and no newline"),
        (
            "cat >/dev/null; echo '{}'",
            "`{}` came only once its input was closed. Unless it is just slow, it must flush",
        ),
        ("printf 'I \\033[2Jthink\\n'; sleep 600", "printed `I [2Jthink`, which is not JSON"),
        ("yes | tr -d '\\n'", "a line of over 8192 bytes: `yyy"),
        (
            r#"yes '{"row":3,"col":0}'"#,
            r#"20 illegal actions in a row. The last was `{"row":3,"col":0}`: That is off the board"#,
        ),
    ];
    let runs = cases.iter().enumerate().map(async |(number, (script, cause))| {
        // The runner's output ends only once this child of the program has, since they share a pipe.
        let script = format!("sleep 600 >/dev/null & {script}");
        let run = bot(&setup, &format!("ttt --timeout 2 --name {number}"), &["sh", "-c", &script]);
        assert_says(&run.exits(1).await, &[cause]);
    });
    futures_util::future::join_all(runs).await;
    let waiting = bot(&setup, "ttt --quick", &["sh", "-c", "echo bye; exit 2"]).exits(1).await;
    assert_says(&waiting, &["crashed (exit status: 2), and printed `bye`"]);
    assert_says(
        &bot(&setup, "ttt", &["./no-such-program"]).exits(1).await,
        &["Cannot run ./no-such-program"],
    );
}
