//! What a terminal knows of its room besides the state: the server, and who has spoken.

use std::collections::VecDeque;

use turnhall_protocol::{Chat, Phase, RoomState, Welcome};

use super::people::{self, Person};
use crate::Address;
use crate::terminal::games;
use crate::terminal::games::RoomView;

/// This is more than the people whose lines can still be on the screen.
const SPEAKERS_KEPT: usize = 200;

#[derive(Clone)]
pub struct RoomContext {
    pub address: Address,
    pub has_chat: bool,
    player: String,
    /// The newest comes first. A state only counts spectators, so their chat is all that names
    /// them.
    speakers: VecDeque<Person>,
}

impl RoomContext {
    pub fn new(address: &Address, welcome: &Welcome) -> Self {
        let (has_chat, player) = (!welcome.server.no_chat, welcome.player.clone());
        Self { address: address.clone(), has_chat, player, speakers: [].into() }
    }

    /// An owner with no seat hosts even when they came to watch, since joining would seat them.
    pub fn view(&self, state: RoomState, has_joined: bool) -> RoomView {
        let mut room = games::room_view(state, Some(self.player.clone()));
        if !has_joined && !room.is_hosting() {
            room.player = None;
        }
        room
    }

    pub fn on_chat(&mut self, chat: &Chat) {
        self.speakers.retain(|speaker| speaker.id != chat.player);
        self.speakers.push_front(Person::new(&chat.player, &chat.name));
        self.speakers.truncate(SPEAKERS_KEPT);
    }

    /// Lists the other players who are known to be here: the seated, those who spoke, and the
    /// muted.
    pub fn others(&self, room: &RoomView) -> Vec<Person> {
        let seats = room.taken_seats().filter(|seat| !seat.guest);
        let seated = seats.filter_map(|seat| {
            Some(Person::new(seat.player.as_ref().or(seat.stands_in_for.as_ref())?, &seat.name))
        });
        let muted = room.state.muted.iter().map(|id| Person::new(id, "Someone"));
        let all = seated.chain(self.speakers.iter().cloned()).chain(muted);
        people::distinct(all.filter(|person| Some(&person.id) != room.player.as_ref()))
    }

    pub fn replay_line(&self, room: &RoomView) -> Option<String> {
        let id = room.state.match_id.as_ref().filter(|_| room.state.phase == Phase::Finished)?;
        Some(format!("Replay: {}", self.address.link(&format!("m/{id}"))))
    }
}
