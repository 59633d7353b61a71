//! Lines typed at a terminal, played into a real room. The first byte picks the game.

use serde_json::json;
use turnhall::terminal::command;
use turnhall_engine::{Catalogue, Command};
use turnhall_protocol::Request;
use turnhall_sandbox::Sandbox;

pub fn run(script: &str) {
    let Some((game, lines)) = script.split_at_checked(1) else { return };
    let create = match game {
        "t" => json!({"game": "tic-tac-toe"}),
        "l" => json!({"game": "bowling"}),
        "w" => json!({"game": "words", "seats": 1, "options": {"hand_size": 5}}),
        _ => json!({"game": "bowling", "seats": 3, "options": {"mode": "scorekeeper"}}),
    };
    let create = serde_json::from_value(create).expect("it is a request");
    let mut sandbox = crate::open(Catalogue::default(), &create).expect("the room opens");
    (1..3).for_each(|person| drop(sandbox.ask(person, Command::Join)));
    lines.lines().for_each(|line| type_line(&mut sandbox, line));
}

fn type_line(sandbox: &mut Sandbox, line: &str) {
    let person = sandbox.state().to_move.first().map_or(0, |turn| turn.seat);
    let context = crate::context_of(sandbox, person);
    let room = context.view(sandbox.shown(&sandbox.room, Some(person)), true);
    room.game().map(|game| game.draw(&room.names()));
    let command = match command::parse(line, &room, &context) {
        Ok(command::Command::Send(Request::Play(play))) => Command::Play(play),
        Ok(command::Command::Send(Request::Amend(amend))) => Command::Amend(amend),
        Ok(command::Command::Send(Request::Resign(resign))) => Command::Resign(resign),
        Ok(command::Command::Send(Request::Rematch(rematch))) => Command::Rematch(rematch),
        Ok(_) => return,
        Err(why) => return assert!(!why.is_empty()),
    };
    drop(sandbox.ask(person, command));
}
