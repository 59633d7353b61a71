//! History, its export, replays and standings.

use super::*;

/// Plays a match that the second resigns after one move each.
async fn win_by_resignation(winner: &mut Peer, loser: &mut Peer) {
    seat_both(winner, loser, tic_tac_toe()).await;
    play_squares([winner, loser], &[0, 1]).await;
    loser.ok(json!({"type": "resign"})).await;
    winner.ok(json!({"type": "leave"})).await;
    loser.ok(json!({"type": "leave"})).await;
}

fn link_in(output: &str) -> &str {
    output.lines().find_map(|line| line.strip_prefix("Replay: ")).expect(output)
}

#[tokio::test]
async fn only_your_own_history_has_your_private_matches() {
    let setup = Setup::new().await;
    let public = setup.ada_beats_bob("", "").await;
    setup.ada_beats_bob("", "--private").await;
    let id = link_in(&public).rsplit('/').next().unwrap();
    let own = setup.run("--name Ada history").exits(0).await;
    assert_says(&own, &["Ada beat Bob (private)", &format!("turnhall replay {id}")]);
    for others in ["--all", "--player ada"] {
        let listed = setup.json(&format!("--name Cy history {others}")).await;
        assert_eq!(listed.iter().map(|past| &past["id"]).collect::<Vec<_>>(), [id]);
    }
    assert_says(&setup.run("--name Cy history").exits(0).await, &["No finished matches."]);
    for filter in ["--game words", "--since 2999-01-01"] {
        let output = setup.run(&format!("--name Ada history {filter}")).exits(0).await;
        assert_says(&output, &["No finished matches fit that."]);
    }
    assert_eq!(setup.json("--name Ada history --since yesterday").await.len(), 2);
    assert_says(&setup.run("history --player Dee").exits(1).await, &["Nobody", "Dee"]);
    assert_says(&setup.run("history --game chess").exits(1).await, &["chess"]);
}

#[tokio::test]
async fn a_long_history_is_cut_short_with_a_way_to_the_rest() {
    let setup = Setup::new().await;
    let (mut ada, mut bob) = two_players(&setup.server).await;
    for _ in 0..53 {
        win_by_resignation(&mut ada, &mut bob).await;
    }
    for (flags, count) in [("", 10), ("--limit 52", 52), ("--limit 53", 53), ("--limit none", 53)] {
        let output = setup.run(&format!("history --all {flags}")).exits(0).await;
        assert_eq!(output.matches("Ada beat Bob").count(), count);
        assert_eq!(output.contains("There are older matches"), count < 53);
    }
    assert_eq!(setup.json("history --all").await.len(), 53);
}

#[tokio::test]
async fn csv_suits_a_spreadsheet_and_no_name_is_a_formula_there() {
    let setup = Setup::new().await;
    let mut loser = setup.server.player("小明, \"Bo\"").await;
    let hostile = ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "＋1", "－1", "＠A1"];
    for name in hostile {
        win_by_resignation(&mut setup.server.player(name).await, &mut loser).await;
    }
    let mut command = setup.command("history --all --csv");
    command.env("TZ", "UTC");
    let csv = Run::start(command).exits(0).await;
    let rows: Vec<_> = csv.strip_suffix("\r\n").unwrap().split("\r\n").collect();
    assert_eq!(
        rows[0],
        "\u{feff}ended,match,game,mode,reason,rated,private,seat,name,player,kind,place,score,forfeit,\
         scratch,handicap,unfinished"
    );
    assert_eq!(rows.len(), 1 + 2 * hostile.len());
    for (pair, name) in rows[1..].chunks(2).zip(hostile.into_iter().rev()) {
        let cells: Vec<_> = pair[0].split(',').collect();
        assert_eq!(cells[0].replace(|c: char| c.is_ascii_digit(), "0"), "0000-00-00 00:00:00");
        assert_eq!(cells[7..9], ["1", &format!("'{name}")]);
        assert_says(pair[1], &[",2,\"小明, \"\"Bo\"\"\",", ",2,,resigned"]);
    }
    let csv = setup.run("standings ttt --csv").exits(0).await;
    assert!(csv.starts_with("\u{feff}rank,name,tag,") && csv.lines().count() == 2 + hostile.len());
    assert_says(&csv, &["\r\n1,'=1+1,#", ",player,1138,1,0,0,", "\r\n9,\"小明"]);
}

#[tokio::test]
async fn two_of_one_name_differ_by_their_tags() {
    let setup = Setup::new().await;
    let (mut one, mut other) = (setup.server.player("Ada").await, setup.server.player("Ada").await);
    win_by_resignation(&mut one, &mut other).await;
    let rows = setup.json("standings ttt").await;
    let tags: Vec<_> = rows.iter().map(|row| row["tag"].as_str().unwrap()).collect();
    assert_eq!(rows.iter().map(|row| &row["wins"]).collect::<Vec<_>>(), [1, 0]);
    assert_says(&setup.run("standings ttt").exits(0).await, &["RATING", tags[0], tags[1]]);
    assert_says(&setup.run("history --player Ada").exits(1).await, &tags);
    for who in [tags[1], rows[1]["player"].as_str().unwrap()] {
        let result = format!("Ada ({}) beat Ada ({})", tags[0], tags[1]);
        assert_says(&setup.run(&format!("history --player {who}")).exits(0).await, &[&result]);
    }
}

#[tokio::test]
async fn the_scorekeepers_averages_are_apart_from_the_lanes() {
    let setup = Setup::new().await;
    let new = "--name Ada new bowling --mode scorekeeper --guest Gran";
    setup.script(new, &"X;".repeat(24)).await.exits(0).await;
    let table = setup.run("standings bowling --mode scorekeeper").exits(0).await;
    assert_says(&table, &["AVERAGE", "Gran (guest)", "300.0"]);
    assert_eq!(setup.json("standings bowling --mode lane").await, [] as [Value; 0]);
    assert_says(&setup.run("standings bowling --mode alley").exits(1).await, &["no mode alley"]);
}

#[tokio::test]
async fn a_finished_match_names_a_link_that_replays_it_whole_or_by_steps() {
    let setup = Setup::new().await;
    let played = setup.ada_beats_bob("", "").await;
    let replay = format!("replay {}", link_in(&played));
    let whole = setup.run(&replay).exits(0).await;
    assert_says(&whole, &["Move 0 of 5.", "Move 5 of 5."]);
    assert!(whole.ends_with("Ada wins with three in a row.\n"), "{whole}");

    let mut person = setup.in_terminal(&replay);
    person.until("q: quit.").await;
    let steps = [
        ("", "Move 1 of"),
        ("e", "Ada wins"),
        ("n", "the last move"),
        ("b", "Move 4 of"),
        ("2", "Move 2 of"),
        ("s", "Move 0 of"),
    ];
    for (typed, shown) in steps {
        person.send(typed).await;
        person.until(shown).await;
    }
    person.send("q").await;
    person.exits(0).await;
    assert_says(&setup.run("replay NOSUCH").exits(1).await, &["No finished match has that id."]);
}

#[tokio::test]
async fn a_replay_of_many_pages_comes_whole() {
    let setup = Setup::new().await;
    let crowd = "new bowling --guest B --guest C --guest D --guest E";
    let played = setup.script(crowd, &"spare;".repeat(105)).await.exits(0).await;
    let id = link_in(&played).rsplit('/').next().unwrap();
    let first = setup.server.json(&format!("/api/matches/{id}")).await;
    assert!(first["next"].is_u64(), "the match fits one page");
    let whole = setup.run(&format!("replay {id}")).exits(0).await;
    assert_eq!(whole.matches("\nMove ").count(), first["length"]);
}
