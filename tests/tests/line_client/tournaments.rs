//! Making, entering, directing and exporting a tournament from the terminal.

use super::runner::{EXAMPLE, bot};
use super::*;

#[tokio::test]
async fn a_host_runs_a_league_of_programs_and_a_script_and_saves_its_table() {
    let setup = Setup::new().await;
    let mut host = setup.run("tournament ttt --format round-robin --no-seat --break-seconds 0");
    let code = host.until("Tournament code:").await;
    let program =
        bot(&setup, &format!("--name =1+1 --tournament {code} --json"), &["python3", EXAMPLE]);
    host.until("1 entrant").await;
    let link = format!("{}/t/{code}", setup.server.url);
    let ada = setup.script(&format!("--name Ada join {link}"), "/resign;/resign").await;
    host.until("2 entrants").await;
    host.send("/nonsense;/bot hard;/start").await;
    assert_says(
        &host.exits(0).await,
        &["/help lists the commands", "round 3 of 3", "Hard bot wins."],
    );
    let said = ada.exits(0).await;
    assert_says(
        &said,
        &["You are entered.", "You play Hard bot in room", "You are 3rd of 3, on 0"],
    );
    assert!(!said.contains("You are watching"), "{said}");
    assert_says(&program.exits(0).await, &[r#""matches":2"#, "You are 2nd of 3"]);

    let csv = setup.run(&format!("tournaments {code} --csv")).exits(0).await;
    assert!(csv.starts_with("\u{feff}rank,name,id,points,sonneborn_berger,withdrawn,"), "{csv}");
    assert_says(&csv, &["\r\n2,'=1+1,"]);
    assert_eq!(setup.run(&format!("tournaments {code}")).exits(0).await.matches("/m/").count(), 3);
    assert_eq!(setup.json("tournaments").await[0]["code"], code);
}

#[tokio::test]
async fn a_person_corrects_a_result_and_is_asked_before_ending() {
    let setup = Setup::new().await;
    let mut host = setup.in_terminal("--name Ada tournament ttt --format knockout");
    host.until("Type /start").await;
    host.send("/bot easy;/start").await;
    host.until("Your turn").await;
    host.send("/pairings;/finish;n;/result 1 2 1").await;
    host.until("1. Ada and Easy bot: ").await;
    host.until("Nothing was done.").await;
    host.until("Easy bot wins.").await;
}

#[tokio::test]
async fn a_program_that_fails_withdraws_so_that_it_holds_up_no_round() {
    let setup = Setup::new().await;
    let mut host = setup.run("tournament ttt --no-seat");
    let code = host.until("Tournament code:").await;
    let program = bot(
        &setup,
        &format!("--tournament {code}"),
        &["python3", "-c", "input(); print('pass', flush=True); input()"],
    );
    host.until("1 entrant").await;
    host.send("/bot easy;/start").await;
    assert_says(&program.exits(1).await, &["pass"]);
    assert_says(&host.exits(0).await, &["Easy bot wins.", "withdrawn"]);
}
