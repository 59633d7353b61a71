//! One command starts a match against a bot in each game, and piped input plays it to the end.

use super::*;

/// Every square, since the bot may have taken any.
const SQUARES: &str = "0 0;0 1;0 2;1 0;1 1;1 2;2 0;2 1;2 2";

#[tokio::test]
async fn the_hard_bot_does_not_lose_at_tic_tac_toe() {
    let setup = Setup::new().await;
    let output = setup.script("--name Ada new ttt --bot hard", SQUARES).await.exits(0).await;
    let verdict = output.lines().last().unwrap();
    let has_won = verdict.ends_with("wins with three in a row.") && !verdict.starts_with("Ada");
    assert!(has_won || verdict == "The match is a draw.", "{output}");
    assert!(!output.contains("To join"), "{output}");
}

#[tokio::test]
async fn a_bot_bowls_a_whole_game_on_the_lane() {
    let setup = Setup::new().await;
    // A clock shortens the bot's pauses.
    let new = "--name Ada new bowling --bot hard --turn-seconds 8";
    let mut ada = setup.script(new, &"1 39 8 0;".repeat(20)).await;
    for frame in 1..=10 {
        ada.until(&format!("'s turn (frame {frame}, ball 1")).await;
    }
    let output = ada.exits(0).await;
    let verdict = output.lines().last().unwrap();
    assert!(verdict.contains(" wins with ") && !verdict.starts_with("Ada"), "{output}");
}

#[tokio::test]
async fn two_bots_play_words_and_the_hard_one_matches_the_best() {
    let setup = Setup::new().await;
    let new = "--name Ada new words --bot hard --bot easy --rounds 1";
    let output = setup.script(new, ".").await.exits(0).await;
    let score = |row: &str| row.split_whitespace().find_map(|it| it.parse::<u32>().ok()).unwrap();
    let rows: Vec<_> = output.lines().skip_while(|line| !line.contains("Score  Total")).collect();
    assert_says(rows[4], &["Best possible"]);
    assert_eq!(score(rows[1]), score(rows[4]), "{output}");
    assert_says(&output, &[". Ada (0 points)"]);
}

#[tokio::test]
async fn a_bot_takes_one_of_several_seats_and_too_many_bots_are_refused() {
    let setup = Setup::new().await;
    let mut ada = setup.run("--name Ada new words --bot Easy --seats 3");
    ada.until("To join").await;
    ada.until("sat down (2 of 3 seats taken).").await;

    let crowded = setup.run("new ttt --bot easy --bot easy --seats 2").exits(1).await;
    assert_says(&crowded, &["That makes 3 players, but --seats is 2."]);
    assert_says(&setup.run("new ttt --bot best").exits(2).await, &["easy, medium or hard"]);
}
