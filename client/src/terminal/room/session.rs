//! The requests of line mode and the full screen, with what must be done around some of them.

use tokio_util::task::AbortOnDropHandle;
use turnhall_protocol::tournament::Which;
use turnhall_protocol::{AddSeat, ErrorCode, Hello, Message, Request, VERSION, build};

use crate::terminal::connect::login;
use crate::{Api, Client, Error, Update};

/// Keeps the owner's list of people up to date, by asking again whenever it may have changed.
#[derive(Default)]
pub struct PeopleWatch {
    seq: u64,
    counts: (usize, usize, usize),
    request: Option<AbortOnDropHandle<()>>,
}

impl PeopleWatch {
    pub fn observe(&mut self, update: &Update, client: &Client) {
        let Update::Room(room) = update else { return };
        if room.owner.as_ref() != Some(&client.welcome().player) || room.opener.is_some() {
            return *self = Self::default();
        }
        let counts = (room.spectators, room.muted.len(), room.removed.len());
        // A state repeats its `seq` when someone has come, gone or taken another name.
        if counts != self.counts || room.seq == self.seq && room.spectators > 0 {
            let client = client.clone();
            let ask = async move { drop(client.request(Request::People).await) };
            self.request = Some(AbortOnDropHandle::new(tokio::spawn(ask)));
        }
        (self.seq, self.counts) = (room.seq, counts);
    }

    pub fn is_stale(&self) -> bool {
        self.request.is_some()
    }

    /// Waits until the answer is among the updates. It is safe to cancel.
    pub async fn refreshed(&mut self) {
        if let Some(request) = &mut self.request {
            let _ = request.await;
        }
        self.request = None;
    }
}

pub fn rename(name: &str) -> Request {
    Request::Hello(build!(Hello { protocol: VERSION, name: Some(name.into()) }))
}

/// Makes a request. A `join` or `watch` whose code is no room's is tried on a tournament, and whoever is
/// too late to enter that follows it.
pub async fn enter_or_follow(client: &Client, request: Request) -> Result<Message, Error> {
    let reply = client.request(request.clone()).await;
    let is =
        |reply: &Result<_, Error>, code| reply.as_ref().is_err_and(|it| it.code() == Some(code));
    let (Request::Join(enter) | Request::Watch(enter)) = &request else { return reply };
    if !is(&reply, ErrorCode::NoSuchRoom) {
        return reply;
    }
    let which = Which::new(&enter.room);
    if matches!(request, Request::Join(_)) {
        let joined = client.request(Request::JoinTournament(which.clone())).await;
        // A server that has no tournaments calls the request bad.
        let causes = [ErrorCode::NoSuchRoom, ErrorCode::BadRequest, ErrorCode::WrongPhase];
        if !causes.into_iter().any(|code| is(&joined, code)) {
            return joined;
        }
    }
    client.request(Request::WatchTournament(which)).await.or(reply)
}

/// Makes a request. A new name is remembered, and one that the host does not allow is an error.
pub async fn request(client: &Client, api: &Api, request: Request) -> Result<Message, Error> {
    let is_join = matches!(request, Request::Join(_));
    let reply = match enter_or_follow(client, request.clone()).await {
        // The server lets a latecomer who is watching at an alley open a seat of their own.
        Err(full) if is_join && full.code() == Some(ErrorCode::RoomFull) => {
            client
                .request(Request::AddSeat(build!(AddSeat { open: true })))
                .await
                .map_err(|_| full)?;
            client.request(request).await?
        }
        reply => reply?,
    };
    if let Message::Welcome(welcome) = &reply {
        if welcome.name_fixed {
            let why = format!(
                "The host has named you {}, and only the host can change that.",
                welcome.name
            );
            return Err(ErrorCode::NotAllowed.because(why).into());
        }
        // Without this, the player is still found under their earlier name.
        let _ = login::note_new_name(api, welcome);
    }
    Ok(reply)
}
