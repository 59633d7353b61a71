//! The connections in a room, and telling them things. None of it is stored.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use turnhall_engine::{Id, Presence, Role, Time};
use turnhall_protocol::{Chat, Left, Message, build};

use super::ledger::Ledger;
use super::mail::MemberId;
use crate::limits;
use crate::outbox::{Item, Outbox, encode};
use crate::store::Player;

pub struct Audience {
    pub presence: Presence,
    /// In order of arrival, so the players are told before a crowd that came to watch them.
    members: BTreeMap<MemberId, Member>,
    next_id: MemberId,
    chat: VecDeque<Chat>,
}

pub struct Member {
    pub player: Player,
    pub role: Role,
    pub outbox: Arc<Outbox>,
}

impl Audience {
    pub fn new(since: Time) -> Self {
        let (members, chat) = (BTreeMap::new(), VecDeque::new());
        Self { presence: Presence::new(since), members, next_id: 0, chat }
    }

    pub fn size(&self) -> usize {
        self.members.len()
    }

    pub fn get(&self, id: MemberId) -> Option<&Member> {
        self.members.get(&id)
    }

    pub fn add(&mut self, member: Member) -> MemberId {
        self.presence.arrive(member.player.id, member.role);
        self.next_id += 1;
        self.members.insert(self.next_id, member);
        self.next_id
    }

    /// Returns whether it was someone with a part in the room, if it was anyone.
    pub fn remove(&mut self, id: MemberId, ledger: Option<&Ledger>, now: Time) -> Option<bool> {
        let Member { player, role, .. } = self.members.remove(&id)?;
        let is_involved = ledger.is_none_or(|ledger| ledger.room.involves(player.id));
        self.presence.depart(player.id, role, is_involved, now);
        Some(is_involved)
    }

    /// Sends the room's state to everyone, or to one member. Each view is encoded once.
    pub fn show(&self, ledger: &Ledger, only: Option<MemberId>, now: Time) {
        let mut encoded = BTreeMap::new();
        for (_, member) in self.members.range(only.map_or(0..=MemberId::MAX, |id| id..=id)) {
            let seated = (member.role == Role::Joined).then_some(member.player.id);
            let seat = seated.and_then(|player| ledger.room.secret_seat(player));
            let text = encoded.entry(seat).or_insert_with(|| {
                let state = ledger.room.state(seat, &self.presence, |id| ledger.name_of(id), now);
                encode(None, Message::Room(Box::new(state)))
            });
            member.outbox.push(Item::State(text.clone()));
        }
    }

    pub fn say(&mut self, speaker: Player, text: String, now: Time) {
        let at = self.chat.back().map_or(now, |last| now.max(last.at + 1));
        let line = build!(Chat { name: speaker.name, player: speaker.id.to_string(), text, at });
        self.tell_all(&Item::Chat(encode(None, Message::Chat(line.clone()))));
        self.chat.push_back(line);
        if self.chat.len() > limits::CHAT_KEPT {
            self.chat.pop_front();
        }
    }

    /// Tells one player's connections, or all, that they are out, and gives them for removal.
    pub fn dismiss(&self, player: Option<Id>, left: Left) -> Vec<MemberId> {
        let item = Item::Left(encode(None, Message::Left(left)));
        let members =
            self.members.iter().filter(|(_, it)| player.is_none_or(|id| id == it.player.id));
        members.inspect(|(_, member)| member.outbox.push(item.clone())).map(|(&id, _)| id).collect()
    }

    pub fn rename(&mut self, person: &Player) {
        let members = self.members.values_mut().filter(|member| member.player.id == person.id);
        members.for_each(|member| member.player.clone_from(person));
        let id = person.id.to_string();
        let lines = self.chat.iter_mut().filter(|line| line.player == id);
        lines.for_each(|line| line.name.clone_from(&person.name));
    }

    pub fn recent_chat(&self) -> Vec<Chat> {
        self.chat.iter().cloned().collect()
    }

    fn tell_all(&self, item: &Item) {
        self.members.values().for_each(|member| member.outbox.push(item.clone()));
    }
}

impl Drop for Audience {
    /// A task that ends with members, as in a panic, must not leave them waiting for news.
    fn drop(&mut self) {
        self.tell_all(&Item::Broken);
    }
}
