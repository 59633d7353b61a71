//! From a request to what a room is asked, with the sender's text checked on the way.

use turnhall_engine::Command;
use turnhall_protocol::{AddSeat, ErrorCode, Refusal, Request};

use crate::room::mail::Ask;
use crate::text;

/// Checks a request that is meant for the room.
pub fn for_room(request: Request) -> Result<Ask, Refusal> {
    Ok(Ask::Command(match request {
        Request::Chat(say) => return text::chat(&say.text).map(Ask::Chat),
        Request::AddSeat(seat) => return for_seat(seat),
        Request::Start(start) => Command::Start(start),
        Request::Amend(mut amend) => {
            amend.key = text::key(amend.key)?;
            Command::Amend(amend)
        }
        Request::Resign(resign) => Command::Resign(resign),
        Request::Rematch(rematch) => Command::Rematch(rematch),
        _ => return Err(ErrorCode::BadRequest.because("This server has no such request.")),
    }))
}

fn for_seat(seat: AddSeat) -> Result<Ask, Refusal> {
    let key = text::key(seat.key)?;
    match (seat.guest, seat.open) {
        (None, true) => Ok(Ask::Command(Command::AddOpenSeat { key })),
        (Some(name), false) => Ok(Ask::AddGuest { name: text::name(&name)?, key }),
        _ => Err(ErrorCode::BadRequest.because("Give one of `guest` and `open`.")),
    }
}
