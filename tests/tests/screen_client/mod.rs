//! The full-screen client, driven by its keys and read from its screen.
#![cfg(unix)]

mod terminal;

use serde_json::json;
use turnhall_tests::Server;

use self::terminal::Terminal;
use crate::play::start_tic_tac_toe;

const UP: &str = "\x1b[A";
const CTRL_C: &str = "\x03";

#[tokio::test]
async fn two_people_meet_in_the_lobby_and_play_through_a_restart_and_a_resize() {
    let mut server = Server::start().await;
    let mut bob = Terminal::start(&server, "--name Bob --no-bell", "");
    bob.sees("Nobody has a room open").await;
    let mut ada = Terminal::start(&server, "--name Ada", "");
    ada.sees("Nobody has a room open").await;
    ada.press("n\r");
    bob.sees("1 seat free").await;
    bob.press(&format!("{UP}\r"));

    ada.sees("Your turn").await;
    // This is a click on the middle square.
    ada.press("\x1b[<0;27;12M\x1b[<0;27;12m");
    bob.sees("Your turn").await;
    bob.press("1\t好棋\r");
    ada.sees("Bob: 好棋").await;
    bob.sees("Ada's turn").await;

    server.kill().await;
    ada.sees("Reconnecting").await;
    ada.press("2");
    server.restart().await;
    bob.sees("Your turn").await;
    ada.sees("Bob's turn").await;
    bob.resize(120, 40);
    bob.press("3");
    ada.sees("Your turn").await;
    ada.press("8");
    bob.sees("Ada wins with three in a row.").await;
    assert!(bob.screen().rows(0, 120).last().unwrap().contains("Esc menu"));

    bob.press("r");
    ada.sees("Bob asked for a rematch.").await;
    ada.press("r");
    bob.sees("Your turn: X").await;
    ada.sees("Bob's turn: X").await;
    assert_eq!((ada.bells(), bob.bells()), (3, 0));

    ada.press(CTRL_C);
    ada.exits().await;
    assert!(ada.screen().contents().contains("Your seat is kept"));
    bob.sees("Ada offline").await;
}

#[tokio::test]
async fn no_color_is_honoured_and_a_signal_restores_the_terminal() {
    let server = Server::start().await;
    for (no_color, signal) in [("", "TERM"), ("1", "HUP")] {
        let mut ada = Terminal::start(&server, "--name Ada new bowling --seats 1", no_color);
        ada.sees("? help").await;
        let has_colour = |(row, col)| {
            let cell = ada.screen().cell(row, col).unwrap();
            [cell.fgcolor(), cell.bgcolor()] != [vt100::Color::Default; 2]
        };
        let mut cells = (0..24).flat_map(|row| (0..80).map(move |col| (row, col)));
        assert_eq!(cells.any(has_colour), no_color.is_empty());
        ada.signal(signal);
        ada.exits().await;
    }
}

#[tokio::test]
async fn a_password_is_asked_for_without_echo_until_it_is_right() {
    let server = Server::start_with(&["--password", "sesame"]).await;
    let mut ada = Terminal::start(&server, "rooms", "");
    for (prompts, typed) in [(1, "barley\r"), (2, "sesame\r")] {
        ada.sees_times("Password:", prompts).await;
        ada.stops_echoing().await;
        ada.press(typed);
    }
    ada.exits().await;
    let shown = ada.screen().contents();
    assert!(shown.contains("No rooms") && !shown.contains("barley") && !shown.contains("sesame"));
}

#[tokio::test]
async fn the_standings_lead_to_a_history_and_that_to_a_replay() {
    let (server, mut ada, mut bob) = start_tic_tac_toe().await;
    ada.play(0, json!({"row": 1, "col": 1})).await;
    bob.play(1, json!({"row": 0, "col": 0})).await;
    bob.ok(json!({"type": "resign"})).await;

    let mut cy = Terminal::start(&server, "--name Cy", "");
    let keys = [
        ("", "Standings"),
        ("s", "RATING"),
        ("\r", "Ada beat Bob (resigned)"),
        ("\r", "Move 0 of 3"),
        (" ", "Ada wins: Bob resigned."),
        ("q", "History of Ada"),
    ];
    for (key, text) in keys {
        cy.press(key);
        cy.sees(text).await;
    }

    let link = format!("replay {}/m/{}", server.url, bob.room["match"].as_str().unwrap());
    let mut dee = Terminal::start(&server, &link, "");
    dee.sees("Move 0 of 3").await;
    dee.press("e");
    dee.sees("Ada wins").await;
    dee.press("q");
    dee.exits().await;
}

#[tokio::test]
async fn a_restored_backup_and_a_changed_password_both_lead_back_to_the_match() {
    let mut server = Server::start().await;
    let mut ada = Terminal::start(&server, "--name Ada new ttt --guest Bob", "");
    ada.sees("Your turn, Ada").await;
    let backup = server.back_up().await;
    ada.press("5");
    ada.sees("Your turn, Bob").await;
    server.restore(backup.path()).await;
    ada.sees("Your turn, Ada").await;

    server.restart_with(&["--password", "sesame"]).await;
    ada.sees("Password:").await;
    ada.stops_echoing().await;
    ada.press("sesame\r");
    ada.sees("Your turn, Ada").await;
    ada.press("5");
    ada.sees("Your turn, Bob").await;
}
