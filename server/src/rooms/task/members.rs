//! The connections in a room, and telling them things. None of it is stored.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use turnhall_engine::{Id, Presence, Role, Time};
use turnhall_protocol::{Chat, Left, Message, build};

use super::fanout::Tour;
use super::stored_room::Ledger;
use crate::limits;
use crate::rooms::message::MemberId;
use crate::rooms::outbox::{Item, Outbox, encode};
use crate::store::Player;

pub struct Audience {
    pub presence: Presence,
    /// Boxed, since the map sets aside room for eleven.
    members: BTreeMap<MemberId, Box<Member>>,
    /// Those who did not come to watch. In a crowd, they alone are shown each state at once.
    front: BTreeSet<MemberId>,
    /// The newest state for the rest of a crowd, and its way round them.
    gallery: Option<(Item, Tour)>,
    last_id: MemberId,
    chat: VecDeque<Chat>,
}

pub struct Member {
    pub player: Player,
    pub role: Role,
    pub outbox: Arc<Outbox>,
}

impl Audience {
    pub fn new(since: Time) -> Self {
        let (members, front, gallery, chat) = Default::default();
        Self { presence: Presence::new(since), members, front, gallery, last_id: 0, chat }
    }

    pub fn size(&self) -> usize {
        self.members.len()
    }

    pub fn get(&self, id: MemberId) -> Option<&Member> {
        self.members.get(&id).map(Box::as_ref)
    }

    pub fn add(&mut self, member: Member) -> MemberId {
        self.presence.arrive(member.player.id, member.role);
        static GIVEN_OUT: AtomicU64 = AtomicU64::new(1);
        self.last_id = GIVEN_OUT.fetch_add(1, Ordering::Relaxed);
        self.front.extend((member.role == Role::Joined).then_some(self.last_id));
        self.members.insert(self.last_id, Box::new(member));
        self.last_id
    }

    /// Returns whether it was someone with a part in the room, if it was anyone.
    pub fn remove(&mut self, id: MemberId, ledger: Option<&Ledger>, now: Time) -> Option<bool> {
        let Member { player, role, .. } = *self.members.remove(&id)?;
        self.front.remove(&id);
        let is_involved = ledger.is_none_or(|ledger| ledger.room.involves(player.id));
        self.presence.depart(player.id, role, is_involved, now);
        Some(is_involved)
    }

    /// Sends the room's state to everyone. A crowd gets it from [`Self::show_more`].
    pub fn show(&mut self, ledger: &Ledger, now: Time) {
        if self.size() <= limits::CROWD {
            self.gallery = None;
            return self.show_to(self.members.values().map(Box::as_ref), ledger, now);
        }
        self.show_to(self.front.iter().filter_map(|&id| self.get(id)), ledger, now);
        let mut tour = self.gallery.take().map(|(_, tour)| tour).unwrap_or_default();
        tour.begin(self.last_id);
        self.gallery = Some((self.state(ledger, None, now), tour));
    }

    pub fn show_only(&self, id: MemberId, ledger: &Ledger, now: Time) {
        self.show_to(self.get(id).into_iter(), ledger, now);
    }

    /// Whether some of a crowd have yet to be shown the newest state.
    pub fn is_touring(&self) -> bool {
        self.gallery.is_some()
    }

    /// Whether this may be one of them.
    pub fn is_waiting(&self, id: MemberId) -> bool {
        self.is_touring() && !self.front.contains(&id)
    }

    pub fn show_more(&mut self) {
        let Some((state, tour)) = &mut self.gallery else { return };
        let few =
            tour.next_few(&self.members).into_iter().filter(|(id, _)| !self.front.contains(id));
        few.for_each(|(_, member)| member.outbox.push(state.clone()));
        self.gallery.take_if(|(_, tour)| tour.is_over());
    }

    /// Each view is encoded once.
    fn show_to<'a>(&self, members: impl Iterator<Item = &'a Member>, ledger: &Ledger, now: Time) {
        let mut encoded = BTreeMap::new();
        for member in members {
            let seated = (member.role == Role::Joined).then_some(member.player.id);
            let seat = seated.and_then(|player| ledger.room.secret_seat(player));
            member
                .outbox
                .push(encoded.entry(seat).or_insert_with(|| self.state(ledger, seat, now)).clone());
        }
    }

    fn state(&self, ledger: &Ledger, secret_seat: Option<usize>, now: Time) -> Item {
        let state = ledger.room.state(secret_seat, &self.presence, |id| ledger.name_of(id), now);
        Item::State(encode(None, Message::Room(Box::new(state))))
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

    /// Sends everyone to look for the room elsewhere.
    pub fn disband(&mut self) {
        self.tell_all(&Item::Moved);
        self.members.clear();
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
