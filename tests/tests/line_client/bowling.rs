//! Both modes of bowling, played to the end. Nothing here depends on which pins a throw fells.

use super::*;

#[tokio::test]
async fn two_scripts_keep_one_bowling_score_each_entering_only_its_own_balls() {
    let setup = Setup::new().await;
    let balls = "X;X;X;7;2;7-10;X;5;/;F;9;X;7;/;9;-;X;X;8";
    let mut ada = setup.script("--name Ada new bowling --mode scorekeeper", balls).await;
    let code = ada.code().await;
    let bob = setup.script(&format!("--name Bob join {code}"), &"5;".repeat(21)).await;

    let outputs = [ada.exits(0).await, bob.exits(0).await];
    assert_says(&outputs[0], &["is a spare: type /.", "Only 2 pins are standing"]);
    for output in outputs {
        let marks = "Ada |   X|   X|   X| 7 2|(8)/| F 9|   X| 7 /| 9 -| X  X  8 |";
        assert_says(&output, &[marks, "|      150|  150|", "Ada wins with 180."]);
    }
}

#[tokio::test]
async fn a_scorekeeper_undoes_corrects_and_sets_a_handicap_that_decides_the_match() {
    let setup = Setup::new().await;
    let corrections =
        "u;X;7;2;u;u;u;9;-;8;-;/fix 1 X;/fix Bob 1 78;/fix Bob 1 7-;/handicap b average 200";
    let lines = format!("{corrections};{}", "9;-;7;-;".repeat(9));
    let new = "--name Ada new bowling --mode scorekeeper --guest Bob";
    let output = setup.script(new, &lines).await.exits(0).await;
    assert_says(
        &output,
        &[
            "There is no ball to take back.",
            "Bob's 2 in frame 1 is taken back.",
            "Ada's X in frame 1 is taken back.",
            "For whom?",
            "Only 3 pins are standing",
            "Bob's frame 1 is now 7- (was 8-).",
            "Bob's handicap is now 27 (was 0).",
            "Best possible: Ada 279, Bob 277 + 27",
            "With handicap: Ada 90, Bob 70 + 27 = 97",
            "Bob wins with 97 after handicap.",
        ],
    );
}

#[tokio::test]
async fn a_skipped_bowler_and_a_latecomer_catch_up() {
    let setup = Setup::new().await;
    let corrections = "/skip Bob;X;X;X;/add Bea;b: 9;Bob: 9;-;8;-";
    let new = "--name Ada new bowling --mode scorekeeper --guest Bob";
    let output =
        setup.script(new, &format!("{corrections};{}", "-;".repeat(60))).await.exits(0).await;
    assert_says(
        &output,
        &[
            "Away: Bob",
            "Your turn, Ada (frame 4, ball 1)",
            "That fits Bob (2) and Bea (3).",
            "Bob is bowling again.",
            "Ada wins with 60.",
        ],
    );
    assert_says(&output, &["2. Bob (9)", "3. Bea (8)"]);
}

#[tokio::test]
async fn a_lone_bowler_reads_the_oil_aims_and_throws_a_whole_game() {
    let setup = Setup::new().await;
    let refused = "oil;aim 20 20 8 0;nan 17;20 17 12;u";
    let lines = format!("{refused};39 1 8 0;at 10;{}", "again;spare;20,20,8,0;right 1;".repeat(5));
    let output = setup.script("--name Ada new bowling --seats 1", &lines).await.exits(0).await;
    assert_eq!(output.matches("Oil covers").count(), 2);
    assert_says(
        &output,
        &[
            "On the nose: board 20.0",
            "Board and target are numbers from 1 to 39",
            "every ball stands as bowled",
            "In the right gutter.",
            "Enter throws 39 1 8 0 again.",
            "Best possible: Ada 290",
            "Ada finishes with",
        ],
    );
    let refusal = output.lines().skip_while(|&line| line != "> 20 17 12").nth(1).unwrap();
    assert_says(refusal, &["4 to 11"]);
    assert_eq!(output.lines().find(|line| line.len() > 80), None);
}

#[tokio::test]
async fn quick_pairs_two_bowlers_who_see_the_same_game_on_the_lane() {
    let setup = Setup::new().await;
    let mut ada = setup.script("--name Ada quick bowling", &"spare;".repeat(21)).await;
    ada.until("Waiting for players").await;
    let bob = setup.script("--name Bob quick bowling", &"1 39 8 0;".repeat(20)).await;

    let (ada, bob) = tokio::join!(ada.exits(0), bob.exits(0));
    assert_says(&ada, &["In the left gutter.", "|        0|    0|", "Ada wins with"]);
    assert_eq!(ada.lines().last(), bob.lines().last());
}
