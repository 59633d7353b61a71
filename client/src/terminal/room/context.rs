//! What a terminal knows of its room besides the state: the server, and who has spoken.

use std::collections::VecDeque;

use turnhall_protocol::{Chat, Phase, RoomState, Welcome};

use super::people::{self, Person};
use crate::Address;
use crate::terminal::games;
use crate::terminal::games::Table;

/// More than the people whose lines can still be read.
const SPEAKERS_KEPT: usize = 200;

#[derive(Clone)]
pub struct Venue {
    pub address: Address,
    pub has_chat: bool,
    player: String,
    /// Newest first. A state counts spectators, so only their chat says who they are.
    speakers: VecDeque<Person>,
}

impl Venue {
    pub fn new(address: &Address, welcome: &Welcome) -> Self {
        let (has_chat, player) = (!welcome.server.no_chat, welcome.player.clone());
        Self { address: address.clone(), has_chat, player, speakers: [].into() }
    }

    /// A state as this terminal takes part in it. An owner with no seat hosts even when they
    /// came to watch, since joining would seat them.
    pub fn table(&self, room: RoomState, has_joined: bool) -> Table {
        let mut table = games::room_view(room, Some(self.player.clone()));
        if !has_joined && !table.is_hosting() {
            table.player = None;
        }
        table
    }

    pub fn hear(&mut self, chat: &Chat) {
        self.speakers.retain(|speaker| speaker.id != chat.player);
        self.speakers.push_front(Person::new(&chat.player, &chat.name));
        self.speakers.truncate(SPEAKERS_KEPT);
    }

    /// The other players who are known to be here: the seated, those who spoke, and the muted.
    pub fn others(&self, table: &Table) -> Vec<Person> {
        let seats = table.taken_seats().filter(|seat| !seat.guest);
        let seated = seats.filter_map(|seat| {
            Some(Person::new(seat.player.as_ref().or(seat.stands_in_for.as_ref())?, &seat.name))
        });
        let muted = table.room.muted.iter().map(|id| Person::new(id, "Someone"));
        let all = seated.chain(self.speakers.iter().cloned()).chain(muted);
        people::distinct(all.filter(|person| Some(&person.id) != table.player.as_ref()))
    }

    /// Where the match can be seen again, once it is over.
    pub fn replay_line(&self, table: &Table) -> Option<String> {
        let id = table.room.match_id.as_ref().filter(|_| table.room.phase == Phase::Finished)?;
        Some(format!("Replay: {}", self.address.link(&format!("m/{id}"))))
    }
}
