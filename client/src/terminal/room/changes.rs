//! What changed among the people of a room between two of its states, in sentences.

use turnhall_protocol::{Left, Phase, Seat};

use super::RoomContext;
use crate::terminal::games::RoomView;
use crate::terminal::ui::text::counted;

pub const WILL_SEND: &str = "That will be sent when the server is back.";

pub fn between(before: &RoomView, now: &RoomView) -> Vec<String> {
    let (old, new) = (&before.state, &now.state);
    let mut lines = Vec::new();
    for seat in before.taken_seats().filter(|seat| find(now, seat).is_none()) {
        lines.push(format!("{} left.", seat.name));
    }
    for seat in now.taken_seats() {
        let change = match find(before, seat) {
            Some(was) if was.bot.is_none() && seat.bot.is_some() => {
                lines.push(format!("A bot has taken over from {}.", was.name));
                None
            }
            Some(was) => change(was, seat, new.phase).map(str::to_owned),
            None if new.phase == Phase::Waiting => Some(format!("sat down ({})", taken(now))),
            None => Some("sat down".into()),
        };
        lines.extend(change.map(|change| format!("{} {change}.", seat.name)));
    }
    if new.capacity > old.capacity && new.seats.len() <= old.seats.len() {
        lines.push(format!("A seat is open in room {}.", new.code));
    }
    if (old.phase, new.phase) == (Phase::Finished, Phase::Playing) && old.match_id == new.match_id {
        lines.push("The match is open again.".into());
    }
    if now.is_owner() && !before.is_owner() {
        lines.push("You own the room now.".into());
    }
    lines
}

pub fn taken(room: &RoomView) -> String {
    format!("{} of {} taken", room.taken_seats().count(), counted(room.state.capacity, "seat"))
}

pub fn left(left: &Left) -> String {
    format!("You are no longer in room {}. {}", left.room, left.reason)
}

fn change(was: &Seat, seat: &Seat, phase: Phase) -> Option<&'static str> {
    match (was.online, seat.online) {
        // A resignation that ends the match is told with the outcome.
        _ if seat.resigned && !was.resigned && phase == Phase::Playing => Some("resigned"),
        // A guest comes, goes and asks along with their host, and a bot is always ready.
        _ if seat.guest || seat.bot.is_some() => None,
        _ if was.bot.is_some() => Some("has taken the seat back from the bot"),
        _ if seat.rematch && !was.rematch => Some("asked for a rematch"),
        (true, false) => Some("went offline; the seat is kept"),
        (false, true) => Some("is back"),
        _ => None,
    }
}

/// A seat is found by who holds it, since its index changes when one before it is removed.
fn find<'a>(room: &'a RoomView, wanted: &Seat) -> Option<&'a Seat> {
    room.taken_seats().find(|seat| identity(seat) == identity(wanted))
}

/// A seat stays a person's while a bot stands in. Guests and other bots differ only by name.
fn identity(seat: &Seat) -> (Option<&String>, Option<&String>) {
    let person = seat.player.as_ref().or(seat.stands_in_for.as_ref());
    (person, (seat.guest || person.is_none()).then_some(&seat.name))
}

/// Only the owner and the person concerned are told of muting.
pub fn muting(before: &RoomView, now: &RoomView, context: &RoomContext) -> Vec<String> {
    let change = |id: &String| match [before, now].map(|room| room.state.muted.contains(id)) {
        [false, true] => Some("muted"),
        [true, false] => Some("no longer muted"),
        _ => None,
    };
    let own = now.player.as_ref().and_then(change).map(|change| format!("You are {change}."));
    let others = if now.is_owner() { context.others(before) } else { Vec::new() };
    let others =
        others.iter().filter_map(|it| Some(format!("{} is {}.", it.name, change(&it.id)?)));
    own.into_iter().chain(others).collect()
}
