//! What a room's owner asks about other people: removing, muting, and freeing a seat.

use turnhall_protocol::{FreeSeat, Mute, Remove, Request, build};

use super::Command;
use crate::terminal::games::RoomView;
use crate::terminal::room::RoomContext;
use crate::terminal::room::people::{self, Person};
use crate::terminal::ui::text::listed;

pub const HELP: [&str; 3] = [
    "/remove NAME    put someone out of the room for good",
    "/mute NAME      stop someone's chat; /unmute NAME allows it again",
    "/free NAME      free a seat between matches",
];

pub fn parse(
    word: &str,
    name: &str,
    room: &RoomView,
    context: &RoomContext,
) -> Result<Command, String> {
    if !room.is_owner() {
        return Err("Only the room's owner can do that.".into());
    }
    if name.is_empty() {
        return Err(format!("Whom? For example: /{word} Bob"));
    }
    if word == "free" {
        let seat = room.roster().seat_named(name)?;
        return Ok(Command::Send(Request::FreeSeat(build!(FreeSeat { seat }))));
    }
    let person = person_named(name, room, context)?;
    let player = person.id.clone();
    Ok(match word {
        "remove" => Command::Confirm(
            format!("Remove {} from this room for good?", person.name),
            Request::Remove(build!(Remove { player })),
        ),
        _ => Command::Send(Request::Mute(build!(Mute { player, muted: Some(word == "mute") }))),
    })
}

fn person_named(name: &str, room: &RoomView, context: &RoomContext) -> Result<Person, String> {
    let others = context.others(room);
    let known = match listed(others.iter().map(Person::label)) {
        nobody if nobody.is_empty() => nobody,
        names => format!(" Known here: {names}."),
    };
    let advice = "A guest's or a bot's seat takes /free.";
    people::find(name, others)?
        .ok_or(format!("No other player here is called {name}. {advice}{known}"))
}
