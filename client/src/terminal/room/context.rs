//! What a terminal knows of its room besides the state: the server, and who else is there.

use std::collections::VecDeque;

use turnhall_protocol::{self as wire, Chat, People, Phase, RoomState, Welcome};

use super::people::{self, Person};
use crate::Address;
use crate::older::FIRST_RELEASE;
use crate::terminal::games;
use crate::terminal::games::{Catalogue, RoomView};
use crate::terminal::ui::text::{normalised, shortened};

/// This is more than the people whose lines can still be on the screen.
const SPEAKERS_KEPT: usize = 200;

#[derive(Clone)]
pub struct RoomContext {
    pub address: Address,
    pub games: Catalogue,
    pub has_chat: bool,
    pub player: String,
    /// A state only counts spectators, so the room's owner asks for their names.
    pub people: People,
    /// A server of the first release never sends that list.
    pub lists_people: bool,
    /// The newest comes first. Someone who speaks and goes can still be removed.
    speakers: VecDeque<Person>,
}

impl RoomContext {
    pub fn new(address: &Address, welcome: &Welcome, games: Catalogue) -> Self {
        let (has_chat, player) = (!welcome.server.no_chat, welcome.player.clone());
        Self {
            address: address.clone(),
            games,
            has_chat,
            player,
            people: People::default(),
            lists_people: welcome.server.version != FIRST_RELEASE,
            speakers: [].into(),
        }
    }

    /// An owner with no seat hosts even when they came to watch, since joining would seat them.
    pub fn view(&self, state: RoomState, has_joined: bool) -> RoomView {
        let mut room = games::room_view(state, Some(self.player.clone()), Some(self.games.clone()));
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

    /// Lists the other players who are known to be here: the seated, the watchers, those who spoke,
    /// and the muted.
    pub fn others(&self, room: &RoomView) -> Vec<Person> {
        let seats = room.taken_seats().filter(|seat| !seat.guest);
        let seated = seats.filter_map(|seat| {
            Some(Person::new(seat.player.as_ref().or(seat.stands_in_for.as_ref())?, &seat.name))
        });
        let known = named(&self.people.watchers).chain(named(&self.people.muted));
        let muted = room.state.muted.iter().map(|id| Person::new(id, "Someone"));
        let all = seated.chain(known).chain(self.speakers.iter().cloned()).chain(muted);
        let is_other = |it: &Person| it.id != self.player && !room.state.removed.contains(&it.id);
        people::distinct(all.filter(is_other))
    }

    pub fn removed(&self) -> Vec<Person> {
        named(&self.people.removed).collect()
    }

    /// A speaker's name, with a tag if someone else here has it too.
    pub fn speaker(&self, chat: &Chat, room: &RoomView) -> String {
        let seated = room.taken_seats().map(|seat| (seat.player.as_ref(), &seat.name));
        let mut all = seated.chain(self.speakers.iter().map(|it| (Some(&it.id), &it.name)));
        let name = normalised(&chat.name);
        match all.any(|(id, other)| id != Some(&chat.player) && normalised(other) == name) {
            true => {
                format!("{} #{}", shortened(&chat.name, 10), Person::new(&chat.player, "").tag())
            }
            false => chat.name.clone(),
        }
    }

    pub fn replay_line(&self, room: &RoomView) -> Option<String> {
        let id = room.state.match_id.as_ref().filter(|_| room.state.phase == Phase::Finished)?;
        Some(format!("Replay: {}", self.address.link(&format!("m/{id}"))))
    }
}

pub fn named(people: &[wire::Person]) -> impl Iterator<Item = Person> {
    people.iter().map(|person| Person::new(&person.player, &person.name))
}
