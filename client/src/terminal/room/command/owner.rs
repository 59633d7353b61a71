//! What a room's owner asks to keep order: removing, muting, locking, and freeing a seat.

use turnhall_protocol::{FreeSeat, Lock, Mute, Readmit, Remove, Request, SetChat, build};

use super::Command;
use crate::terminal::games::RoomView;
use crate::terminal::room::RoomContext;
use crate::terminal::room::context::named;
use crate::terminal::room::people::{self, Person};
use crate::terminal::ui::text::{listed, normalised};

pub const WORDS: [&str; 9] =
    ["people", "lock", "unlock", "chat", "remove", "readmit", "mute", "unmute", "free"];
pub const HELP: [&str; 6] = [
    "/people         list who is watching, muted or removed",
    "/lock           keep newcomers out; /unlock lets them in again",
    "/chat off       let nobody else speak; /chat on allows it again",
    "/remove NAME    put someone out of the room; /readmit NAME lets them back",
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
    if !room.is_in_charge() && word != "free" {
        return Err(
            "You only stand in for whoever opened the room, and that is for them to do.".into()
        );
    }
    Ok(Command::Send(match (word, &*normalised(name)) {
        // Its refusal says what the server lacks.
        ("people" | "readmit", _) if !context.lists_people => Request::People,
        ("people", _) => return Ok(Command::Print(list_people(context))),
        ("lock" | "unlock", _) => Request::Lock(build!(Lock { locked: word == "lock" })),
        ("chat", on @ ("on" | "off")) => Request::SetChat(build!(SetChat { on: on == "on" })),
        ("chat", _) => return Err("That is /chat on or /chat off. To speak, use /say.".into()),
        (_, "") => return Err(format!("Whom? For example: /{word} Bob")),
        ("free", _) => {
            Request::FreeSeat(build!(FreeSeat { seat: room.roster().seat_named(name)? }))
        }
        ("readmit", _) => {
            let nobody = format!("Nobody called {name} was removed. /people lists those who were.");
            let player = people::find(name, context.removed())?.ok_or(nobody)?.id;
            Request::Readmit(build!(Readmit { player }))
        }
        ("remove", _) => return Ok(remove(person_named(name, room, context)?, room, context)),
        _ => {
            let player = person_named(name, room, context)?.id;
            Request::Mute(build!(Mute { player, muted: Some(word == "mute") }))
        }
    }))
}

fn remove(person: Person, room: &RoomView, context: &RoomContext) -> Command {
    let (name, id) = (people::name_among(&person, &context.others(room)), person.id);
    let opponents =
        Vec::from_iter(room.taken_seats().filter(|it| !it.resigned && it.player != room.player));
    let is_only =
        !opponents.is_empty() && opponents.iter().all(|it| it.player.as_ref() == Some(&id));
    let question = match room.is_playing() && is_only {
        true => format!("Resign this match, and remove {name}?"),
        false => format!("Remove {name} from this room?"),
    };
    Command::Confirm(question, Request::Remove(build!(Remove { player: id })))
}

fn list_people(RoomContext { people, .. }: &RoomContext) -> Vec<String> {
    let lists =
        [("Watching", &people.watchers), ("Muted", &people.muted), ("Removed", &people.removed)];
    let line = |(title, people): (_, &Vec<_>)| match people.is_empty() {
        true => format!("{title}: nobody."),
        false => format!("{title}: {}.", listed(named(people).map(|person| person.label()))),
    };
    lists.map(line).into()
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
