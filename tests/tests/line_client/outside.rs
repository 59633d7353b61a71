//! Games of one's own, in line mode.

use super::*;

#[tokio::test]
async fn connect_four_is_drawn_and_played_by_columns_and_cells() {
    let setup = Setup::on(Launch::unlimited().example("connect_four").start().await);
    let moves = r#"h;a;B;a5;b;={"column":0};b;a"#;
    let output = setup.script("--name Ada new ConnectFour --guest Bob", moves).await.exits(0).await;
    assert_says(
        &output,
        &[
            "Type one of: a, b, c, d, e, f, g\n",
            "\"h\" is not one of the choices.",
            "    a  b  c  d  e  f  g\n",
            " 3 (●) ·  ·  ·  ·  ·  ·\n 4 (●) ▲  ·",
            "● Ada  ▲ Bob",
            "Ada wins",
        ],
    );
    let id = setup.json("--name Ada history --game connect-four").await[0]["id"].take();
    let replay = setup.script(&format!("replay {}", id.as_str().unwrap()), "").await.exits(0).await;
    assert_says(&replay, &[" 6 (●) ·  ·", " 3 (●) ·"]);
}

#[tokio::test]
async fn liars_dice_takes_its_option_and_its_choices_by_their_words() {
    let setup = Setup::on(Launch::unlimited().example("liars_dice").start().await);
    assert_says(
        &setup.run("games").exits(0).await,
        &["liars-dice: Liar's Dice, for 2 to 6.", "--option dice=1..6 (5)"],
    );
    assert_says(
        &setup.run("new liars-dice --option die=1").exits(1).await,
        &["no option die on this server. It has dice."],
    );
    let mut ada = setup.script("--name Ada new liars-dice --option dice=1", "2;2 sixes").await;
    let bob =
        setup.script(&format!("--name Bob join {}", ada.code().await), "liar").await.exits(0).await;
    assert_says(
        &bob,
        &["The bid is 2 sixes among 2 dice.", "[Liar!]\n", " lost a die: the bid was 2 sixes,"],
    );
    assert_says(
        &ada.exits(0).await,
        &["[1 two] [1 three]", "More than one choice begins with \"2\"."],
    );
}
