//! What changed among the people of a room between two of its states, in sentences.

use turnhall_protocol::{Forfeit, Left, Phase, Seat};

use super::RoomContext;
use super::outcome::forfeit_verb;
use super::people::name_among;
use crate::terminal::games::{RoomView, label};
use crate::terminal::ui::text::counted;

pub const WILL_SEND: &str = "That will be sent when the server is back.";

pub fn between(before: &RoomView, now: &RoomView) -> Vec<String> {
    let (old, new) = (&before.state, &now.state);
    let mut lines = Vec::new();
    let is_renamed = |(was, is): &(&Seat, &Seat)| {
        was.guest
            && is.guest
            && find(now, was).is_none()
            && find(before, is).is_none()
            && !was.left
            && !is.left
    };
    if let Some((was, is)) =
        old.seats.iter().zip(&new.seats).find(is_renamed).filter(|_| new.seq == old.seq + 1)
    {
        // A guest who only passes to another host keeps their name.
        let line = format!("{} is now called {}.", label(was), label(is));
        return Vec::from_iter((was.name != is.name).then_some(line));
    }
    for seat in before.taken_seats().filter(|seat| find(now, seat).is_none()) {
        let same = new.seats.iter().find(|it| identity(it) == identity(seat) && !seat.resigned);
        let is_removed = seat.player.as_ref().is_some_and(|id| new.removed.contains(id));
        let usual = if is_removed { Forfeit::Removed } else { Forfeit::Left };
        let forfeit = same.and_then(|it| it.forfeit).unwrap_or(usual);
        lines.push(format!("{} {}.", label(seat), forfeit_verb(Some(forfeit), 1)));
    }
    for seat in now.taken_seats() {
        let change = match find(before, seat) {
            Some(was) if was.bot.is_none() && seat.bot.is_some() => {
                lines.push(format!("A bot has taken over from {}.", label(was)));
                None
            }
            Some(was) => change(was, seat, now).map(str::to_owned),
            None if new.phase == Phase::Waiting => Some(format!("sat down ({})", taken(now))),
            None => Some("sat down".into()),
        };
        lines.extend(change.map(|change| format!("{} {change}.", label(seat))));
    }
    if new.capacity > old.capacity && new.seats.len() <= old.seats.len() {
        lines.push(format!("A seat is open in room {}.", new.code));
    }
    if (old.phase, new.phase) == (Phase::Finished, Phase::Playing) && old.match_id == new.match_id {
        lines.push("The match is open again.".into());
    }
    let role = |room: &RoomView| (room.is_owner(), room.is_in_charge());
    lines.extend((role(now) != role(before)).then(|| match role(now) {
        (true, true) => "You own the room now.".into(),
        (true, false) => "Until the room's owner is back, you can start matches.".into(),
        (false, _) if old.opener.is_some() && old.opener == new.owner => {
            "The room's owner is back.".into()
        }
        (false, _) => "The room has another owner now.".into(),
    }));
    let switches = [
        (old.locked, new.locked, "The room is locked.", "The room is unlocked."),
        (old.no_chat, new.no_chat, "The chat is off.", "The chat is on again."),
    ];
    let changed = switches.into_iter().filter(|(was, is, ..)| was != is);
    lines.extend(changed.map(|(_, is, on, off)| if is { on } else { off }.into()));
    lines
}

pub fn taken(room: &RoomView) -> String {
    format!("{} of {} taken", room.taken_seats().count(), counted(room.state.capacity, "seat"))
}

/// Says whom a full room is waiting for.
pub fn waiting_for(room: &RoomView) -> Option<String> {
    let offline = room.names_where(|seat| !seat.online && !seat.guest);
    let is_full = room.taken_seats().count() >= room.state.capacity;
    let how = if room.state.tournament.is_some() { "come" } else { "come back" };
    (is_full && !offline.is_empty()).then(|| format!("Waiting for {offline} to {how}"))
}

pub const HIDDEN: &str =
    "This heat cannot be seen until its round is over, since all have the same hands.";

pub fn renamed(name: &str) -> String {
    format!("You are now called {name}.")
}

pub fn left(left: &Left) -> String {
    format!("You are no longer in room {}. {}", left.room, left.reason)
}

fn change(was: &Seat, seat: &Seat, room: &RoomView) -> Option<&'static str> {
    match (!room.is_absent(was), !room.is_absent(seat)) {
        // A forfeit that ends the match is told with the outcome.
        _ if seat.resigned && !was.resigned && room.state.phase == Phase::Playing => {
            Some(forfeit_verb(seat.forfeit, 1))
        }
        // A guest comes, goes and asks along with their host, and a bot is always ready.
        _ if seat.guest || seat.bot.is_some() => None,
        _ if was.bot.is_some() => Some("has taken the seat back from the bot"),
        _ if seat.rematch && !was.rematch => Some("asked for a rematch"),
        (true, false) => Some("went offline; the seat is kept"),
        (false, true) if room.state.tournament.is_some() && room.state.phase == Phase::Waiting => {
            Some("has come")
        }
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
    let others = others
        .iter()
        .filter_map(|it| Some(format!("{} is {}.", name_among(it, &others), change(&it.id)?)));
    own.into_iter().chain(others).collect()
}
