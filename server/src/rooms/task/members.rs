//! The connections in a room, and sending them states and chat. None of it is stored.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use turnhall_engine::{Id, Presence, Role, Snapshot, Time};
use turnhall_protocol::{Chat, Left, Message, build};

use super::fanout::Fanout;
use super::stored_room::StoredRoom;
use crate::limits;
use crate::rooms::message::MemberId;
use crate::rooms::outbox::Outbox;
use crate::rooms::updates::{OutboxItem, encode};
use crate::store::Player;

pub struct Members {
    pub presence: Presence,
    /// Each is boxed, since a `BTreeMap` allocates eleven slots even for two members.
    all: BTreeMap<MemberId, Box<Member>>,
    /// Those who did not come to watch. In a large room, they alone are sent each state at once.
    players: BTreeSet<MemberId>,
    /// The newest state for a large room's spectators, and how far its fan-out has got.
    pending: Option<(OutboxItem, Fanout)>,
    last_id: MemberId,
    chat: VecDeque<Chat>,
}

pub struct Member {
    pub player: Player,
    pub role: Role,
    pub outbox: Arc<Outbox>,
}

impl Member {
    fn state(&self, StoredRoom { room, .. }: &StoredRoom, public: &Snapshot) -> OutboxItem {
        let seat = room.secret_seat(self.player.id).filter(|_| self.role == Role::Joined);
        OutboxItem::State(seat.map_or_else(|| public.clone(), |it| room.with_secrets(public, it)))
    }
}

impl Members {
    pub fn new(since: Time) -> Self {
        let (all, players, pending, chat) = Default::default();
        Self { presence: Presence::new(since), all, players, pending, last_id: 0, chat }
    }

    pub fn size(&self) -> usize {
        self.all.len()
    }

    pub fn get(&self, id: MemberId) -> Option<&Member> {
        self.all.get(&id).map(Box::as_ref)
    }

    pub fn add(&mut self, member: Member) -> MemberId {
        self.presence.arrive(member.player.id, member.role);
        static GIVEN_OUT: AtomicU64 = AtomicU64::new(1);
        self.last_id = GIVEN_OUT.fetch_add(1, Ordering::Relaxed);
        self.players.extend((member.role == Role::Joined).then_some(self.last_id));
        self.all.insert(self.last_id, Box::new(member));
        self.last_id
    }

    /// Returns whether the member has a seat or owns the room, or `None` if there is no such
    /// member.
    pub fn remove(&mut self, id: MemberId, stored: Option<&StoredRoom>, now: Time) -> Option<bool> {
        let Member { player, role, .. } = *self.all.remove(&id)?;
        self.players.remove(&id);
        let is_involved = stored.is_none_or(|stored| stored.room.involves(player.id));
        self.presence.depart(player.id, role, is_involved, now);
        Some(is_involved)
    }

    /// Sends the room's state to everyone. A large room's spectators get it from
    /// [`Self::show_more`].
    pub fn show(&mut self, stored: &StoredRoom, now: Time) {
        let public = self.snapshot(stored, now);
        if self.size() <= limits::LARGE_ROOM {
            self.pending = None;
            let deliver =
                if self.size() <= limits::SMALL_ROOM { Outbox::send } else { Outbox::push };
            return self.all.values().for_each(|it| deliver(&it.outbox, it.state(stored, &public)));
        }
        let players = self.players.iter().filter_map(|&id| self.get(id));
        players.for_each(|member| member.outbox.push(member.state(stored, &public)));
        let mut fanout = self.pending.take().map(|(_, fanout)| fanout).unwrap_or_default();
        fanout.begin(self.last_id);
        self.pending = Some((OutboxItem::State(public), fanout));
    }

    pub fn show_only(&self, id: MemberId, stored: &StoredRoom, now: Time) {
        if let Some(member) = self.get(id) {
            member.outbox.push(member.state(stored, &self.snapshot(stored, now)));
        }
    }

    /// Whether some spectators have yet to be sent the newest state.
    pub fn is_fanning_out(&self) -> bool {
        self.pending.is_some()
    }

    /// Whether this member may not have been sent the newest state.
    pub fn is_waiting(&self, id: MemberId) -> bool {
        self.is_fanning_out() && !self.players.contains(&id)
    }

    pub fn show_more(&mut self) {
        let Some((state, fanout)) = &mut self.pending else { return };
        let batch =
            fanout.next_batch(&self.all).into_iter().filter(|(id, _)| !self.players.contains(id));
        batch.for_each(|(_, member)| member.outbox.push(state.clone()));
        self.pending.take_if(|(_, fanout)| fanout.is_over());
    }

    fn snapshot(&self, stored: &StoredRoom, now: Time) -> Snapshot {
        stored.room.snapshot(&self.presence, |id| stored.name_of(id), now)
    }

    pub fn say(&mut self, speaker: Player, text: String, now: Time) {
        let at = self.chat.back().map_or(now, |last| now.max(last.at + 1));
        let line = build!(Chat { name: speaker.name, player: speaker.id.to_string(), text, at });
        self.tell_all(&OutboxItem::Chat(encode(None, Message::Chat(line.clone())).into()));
        self.chat.push_back(line);
        if self.chat.len() > limits::CHAT_KEPT {
            self.chat.pop_front();
        }
    }

    /// Tells one player's connections, or everyone's, that they are out, and returns them for
    /// removal.
    pub fn dismiss(&self, player: Option<Id>, left: Left) -> Vec<MemberId> {
        let item = OutboxItem::Left(encode(None, Message::Left(left)).into());
        let all = self.all.iter().filter(|(_, it)| player.is_none_or(|id| id == it.player.id));
        all.inspect(|(_, member)| member.outbox.push(item.clone())).map(|(&id, _)| id).collect()
    }

    /// Tells everyone to enter the room again, wherever it is now.
    pub fn send_elsewhere(&mut self) {
        self.tell_all(&OutboxItem::Moved);
        self.all.clear();
    }

    pub fn rename(&mut self, person: &Player) {
        let all = self.all.values_mut().filter(|member| member.player.id == person.id);
        all.for_each(|member| member.player.clone_from(person));
    }

    pub fn rename_in_chat(&mut self, person: &Player) {
        let id = person.id.to_string();
        let lines = self.chat.iter_mut().filter(|line| line.player == id);
        lines.for_each(|line| line.name.clone_from(&person.name));
    }

    /// The player of each connection, newest first.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.all.values().rev().map(|member| &member.player)
    }

    pub fn recent_chat(&self) -> Vec<Chat> {
        self.chat.iter().cloned().collect()
    }

    fn tell_all(&self, item: &OutboxItem) {
        self.all.values().for_each(|member| member.outbox.push(item.clone()));
    }
}

impl Drop for Members {
    /// A task that ends with members, as in a panic, must not leave them waiting for updates.
    fn drop(&mut self) {
        self.tell_all(&OutboxItem::Broken);
    }
}
