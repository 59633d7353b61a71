//! A room with more spectators than are told of a move at once.

use super::*;

#[tokio::test]
async fn every_spectator_has_a_state_on_entering_and_sees_the_end() {
    let (server, mut ada, mut bob) = start_tic_tac_toe().await;
    let mut crowd = Vec::new();
    for (index, square) in [0, 3, 1, 4, 2].into_iter().enumerate() {
        for _ in 0..30 {
            let mut spectator = server.player("Cy").await;
            spectator.enter("watch", &ada).await;
            let board = spectator.room["view"]["board"].to_string();
            assert_eq!(board.matches('.').count(), 9 - index);
            crowd.push(spectator);
        }
        let (mover, seat) = if index % 2 == 0 { (&mut ada, 0) } else { (&mut bob, 1) };
        mover.play(seat, json!({"row": square / 3, "col": square % 3})).await;
    }
    for spectator in &mut crowd {
        spectator.until(|room| room["phase"] == "finished").await;
        let states = spectator.received.iter().filter(|message| message["type"] == "room");
        assert!(states.map(|state| state["seq"].as_u64()).is_sorted());
    }
}
