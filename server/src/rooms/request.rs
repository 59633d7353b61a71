//! Turning a client's request into a room's, and checking the sender's text on the way.

use turnhall_engine::{Command, Id};
use turnhall_protocol::{AddSeat, ErrorCode, Refusal, Request};

use crate::text;

/// What a connection in the room asks of it.
#[expect(missing_docs, reason = "it is public only for the fuzz targets")]
pub enum PlayerRequest {
    Command(Command),
    AddGuest { name: String, key: Option<String> },
    RenameGuest { guest: Id, name: String },
    Chat(String),
    People,
}

/// Checks a request that is meant for the room.
pub fn for_room(request: Request) -> Result<PlayerRequest, Refusal> {
    Ok(PlayerRequest::Command(match request {
        Request::Play(play) => Command::Play(play),
        Request::Leave => Command::Leave,
        Request::Chat(say) => return text::chat(&say.text).map(PlayerRequest::Chat),
        Request::AddSeat(seat) => return for_seat(seat),
        Request::RenameGuest(request) => {
            let (guest, name) = (text::player_id(&request.guest)?, text::name(&request.name)?);
            return Ok(PlayerRequest::RenameGuest { guest, name });
        }
        Request::RemoveGuest(request) => Command::RemoveGuest(text::player_id(&request.guest)?),
        Request::HandOver(request) => Command::HandOver(request),
        Request::FreeSeat(mut request) => {
            request.key = text::key(request.key)?;
            Command::FreeSeat(request)
        }
        Request::Remove(remove) => Command::Remove(text::player_id(&remove.player)?),
        Request::Mute(mute) => Command::Mute {
            player: text::player_id(&mute.player)?,
            muted: mute.muted.unwrap_or(true),
        },
        Request::Readmit(readmit) => Command::Readmit(text::player_id(&readmit.player)?),
        Request::Lock(lock) => Command::Lock(lock.locked),
        Request::SetChat(chat) => Command::SetChat(chat.on),
        Request::People => return Ok(PlayerRequest::People),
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

fn for_seat(seat: AddSeat) -> Result<PlayerRequest, Refusal> {
    let key = text::key(seat.key)?;
    match (seat.bot, seat.guest, seat.open) {
        (Some(level), None, false) => Ok(PlayerRequest::Command(Command::AddBot { level, key })),
        (None, None, true) => Ok(PlayerRequest::Command(Command::AddOpenSeat { key })),
        (None, Some(name), false) => Ok(PlayerRequest::AddGuest { name: text::name(&name)?, key }),
        _ => Err(ErrorCode::BadRequest.because("Give one of `bot`, `guest` and `open`.")),
    }
}
