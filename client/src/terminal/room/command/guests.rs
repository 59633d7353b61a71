//! Putting a guest's name right, and taking a guest away.

use turnhall_protocol::{RemoveGuest, RenameGuest, Request, Seat, build};

use super::Command;
use crate::terminal::games::RoomView;

/// Reads `OLD: NEW`.
pub fn rename(typed: &str, room: &RoomView) -> Result<Command, String> {
    let (old, name) =
        typed.split_once([':', '：']).ok_or("Type both names, as in /rename Grna: Gran")?;
    let (guest, name) = (guest_named(old, room)?.1, name.trim().into());
    Ok(Command::Send(Request::RenameGuest(build!(RenameGuest { guest, name }))))
}

pub fn remove(typed: &str, room: &RoomView) -> Result<Command, String> {
    let (name, guest) = guest_named(typed, room)?;
    let question = format!("Take {name} off, with all their balls in a game that is on?");
    Ok(Command::Confirm(question, Request::RemoveGuest(build!(RemoveGuest { guest }))))
}

/// Gives a guest's name and id.
fn guest_named<'a>(typed: &str, room: &'a RoomView) -> Result<(&'a str, String), String> {
    let seat = room.roster().seat_named(typed)?;
    let Seat { guest, guest_id, .. } = &room.state.seats[seat];
    // A server that gives guests no id lacks these requests too, and the refusal says so.
    let id = guest.then(|| guest_id.clone().unwrap_or_default());
    Ok((room.name(seat), id.ok_or(format!("{} is not a guest.", room.name(seat)))?))
}
