//! The word game, alone and together, on a list in which any two letters are a word.

use super::*;

const MENU: &str = "Type n to deal a new hand, r to replay the last";

async fn setup() -> Setup {
    Setup::on(Launch::unlimited().two_letter_words().start().await)
}

/// The letters shown next, and the score that their values give the first two as a word.
async fn hand(run: &mut Run) -> (String, u32) {
    let letters = run.until("Letters").await.replace(' ', "");
    let values = run.until("Values").await;
    let sum: u32 = values.split_whitespace().take(2).map(|it| it.parse::<u32>().unwrap()).sum();
    (letters, sum * 2)
}

#[tokio::test]
async fn a_lone_player_replays_a_hand_deals_a_new_one_and_exits() {
    let setup = setup().await;
    let mut ada = setup.run("--name Ada new words --seats 1 --hand-size 12");
    let (dealt, score) = hand(&mut ada).await;
    ada.send(&format!("  {} ", dealt[..2].to_uppercase())).await;
    ada.until(&format!("\"{}\" scores {score} points. Total: {score}.", &dealt[..2])).await;
    assert_eq!(hand(&mut ada).await.0, dealt[2..]);

    ada.send(".;x;r").await;
    ada.until(&format!("Ada finishes with {score} points.")).await;
    ada.until("\"x\" is not one of the choices").await;
    ada.until(MENU).await;
    ada.until("sets no record").await;
    assert_eq!(hand(&mut ada).await.0, dealt);

    ada.send(".;N").await;
    assert_ne!(hand(&mut ada).await.0, dealt);
    ada.send(".;e").await;
    let output = ada.exits(0).await;
    assert_eq!(output.matches("sets no record").count(), 1);
    assert_eq!(output.matches(MENU).count(), 4);
    assert!(!output.contains("Best possible") && !output.contains("The best"), "{output}");
}

#[tokio::test]
async fn a_lone_player_sees_the_best_on_request_and_input_may_end_at_the_menu() {
    let setup = setup().await;
    let output = setup.script("new words --seats 1", "/best;.;b").await.exits(0).await;
    let (before, after) = output.split_once("> b\n").unwrap();
    assert!(!before.contains("The best for"), "{output}");
    assert_says(after, &["The best for", MENU]);
}

#[tokio::test]
async fn a_refused_word_costs_nothing_and_input_may_not_end_in_a_hand() {
    let setup = setup().await;
    let mut ada = setup.run("new words --seats 1");
    let (dealt, _) = hand(&mut ada).await;
    let missing = ('a'..='z').find(|&letter| !dealt.contains(letter)).unwrap();
    ada.send(&format!("{};{missing}{};help", &dealt[..3], &dealt[..1])).await;
    ada.until("word list").await;
    ada.process.stdin.take();

    let output = ada.exits(1).await;
    assert_says(&output, &["The input ended before the match did."]);
    let prompts: Vec<_> = output.lines().filter(|it| it.starts_with("Type a word")).collect();
    assert_eq!(prompts, [prompts[0]; 4]);
    assert!(!output.contains("/quit"), "help was taken for a command:\n{output}");
}

#[tokio::test]
async fn two_players_and_a_spectator_learn_each_others_words_only_when_the_round_ends() {
    let setup = setup().await;
    let mut ada = setup
        .run("--name Ada new words --rounds 2 --hand-size 5 --turn-seconds 600 --pause-seconds 1");
    let code = ada.code().await;
    let mut cy = setup.run(&format!("--name Cy watch {code}"));
    cy.until("Waiting for players").await;
    let mut bob = setup.run(&format!("--name Bob join {code}"));
    let (dealt, score) = hand(&mut ada).await;
    assert_eq!(hand(&mut cy).await.0, dealt);

    ada.send(&format!("{};.;.", &dealt[..2])).await;
    cy.until("Ada has played 1 word.").await;
    bob.until("Ada has finished, with 1 word (1 of 2).").await;
    bob.send(".;.").await;

    let outputs = [ada.exits(0).await, bob.exits(0).await, cy.exits(0).await];
    let played = format!("{} {score}", &dealt[..2]);
    for output in &outputs {
        let (_, revealed) = output.split_once("Round 1 is over.").unwrap();
        let verdict = format!("Ada wins with {score} points.");
        assert_says(revealed, &[&played, "(none)", "Best possible", "Round 2 of 2.", &verdict]);
        assert_says(output, &["600 s for each hand", "The next round begins in 1 s."]);
        assert_eq!(output.lines().find(|line| line.len() > 80), None);
    }
    for output in &outputs[1..] {
        assert!(!output.split_once("Round 1 is over.").unwrap().0.contains(&played), "{output}");
        assert_eq!(output.matches("Letters").count(), 2, "{output}");
    }
}

#[tokio::test]
async fn the_clock_ends_a_hand_that_is_left_alone() {
    let setup = setup().await;
    let mut ada = setup.run("--name Ada new words --seats 1 --turn-seconds 2");
    ada.until("Time is up.").await;
    ada.send("e").await;
    assert_says(&ada.exits(0).await, &["Ada finishes with 0 points.", MENU]);
}
