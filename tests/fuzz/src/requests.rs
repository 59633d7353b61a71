//! The server's way from a text frame to a changed room. Each line is a digit for who sends it, and
//! then the frame. An empty line lets time pass.

use turnhall_engine::{Catalogue, Command};
use turnhall_protocol::Request;
use turnhall_sandbox::Sandbox;
use turnhall_server::fuzzing::{self, PlayerRequest};

pub fn run(script: &str) {
    let mut sandbox = None;
    for line in script.lines() {
        let (person, frame) = crate::sender_and_frame(line, 4);
        // A script cannot know the ids that the room gives out.
        let frame = match sandbox.as_ref().map(|it: &Sandbox| (it.state().match_id, it.people)) {
            Some((id, people)) => (frame.replace("MATCH", &id.unwrap_or_default()))
                .replace("PLAYER", &people[(person + 1) % 4].to_string()),
            None => frame.to_owned(),
        };
        match (fuzzing::parse(&frame).1, &mut sandbox) {
            (_, Some(sandbox)) if line.is_empty() => sandbox.wait_for_deadline(),
            (Ok(Request::Create(create)), None) => {
                sandbox = crate::open(Catalogue::default(), &create)
            }
            (Ok(Request::Hello(hello)), _) => {
                hello.name.iter().flat_map(|name| fuzzing::name(name)).for_each(check_text)
            }
            (Ok(request), Some(sandbox)) => send(sandbox, person, request),
            _ => {}
        }
    }
    sandbox.iter().for_each(Sandbox::check_log);
}

fn send(sandbox: &mut Sandbox, person: usize, request: Request) {
    let before = sandbox.snapshots();
    let ask = match request {
        Request::Join(_) => Ok(PlayerRequest::Command(Command::Join)),
        other => fuzzing::for_room(other),
    };
    match ask {
        Ok(PlayerRequest::Command(command)) => drop(sandbox.ask(person, command)),
        Ok(PlayerRequest::AddGuest { name, key }) => {
            check_text(name);
            drop(sandbox.ask(person, Command::AddGuest { guest: sandbox.people[3], key }));
        }
        Ok(PlayerRequest::RenameGuest { name, .. }) => {
            check_text(name);
            let (old, new) = (sandbox.people[3], sandbox.guest);
            drop(sandbox.ask(person, Command::RenameGuest { old, new }));
        }
        Ok(PlayerRequest::Chat(line)) => check_text(line),
        Ok(PlayerRequest::People) | Err(_) => {}
    }
    for (old, new) in before.iter().zip(sandbox.snapshots()) {
        crate::patches::check(old, &new);
    }
}

fn check_text(text: String) {
    assert!(!text.is_empty() && !text.contains(|c: char| c.is_control() || c == '\u{202e}'));
}
