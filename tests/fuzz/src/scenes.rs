//! Any scene that a server might send, drawn and played in a terminal. The first line is the scene,
//! and the others are typed.

use turnhall::terminal::command;
use turnhall_protocol::View;
use turnhall_sandbox::{ADA, Sandbox};

pub fn run(script: &str) {
    let mut lines = script.lines();
    let Some(Ok(scene)) = lines.next().map(serde_json::from_str) else { return };
    let sandbox = Sandbox::tic_tac_toe();
    let (context, mut state) = (crate::context_of(&sandbox, ADA), sandbox.state());
    (state.view, state.scene) = (Some(View::Custom(Default::default())), Some(scene));
    let room = context.view(state, true);
    let game = room.game().expect("the room has a scene");
    game.draw(&room.names());
    game.prompt(ADA);
    for why in lines.filter_map(|line| command::parse(line, &room, &context).err()) {
        assert!(!why.is_empty());
    }
}
