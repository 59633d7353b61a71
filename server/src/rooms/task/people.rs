//! The people of a room by name: guests, new names, and the list that its owner can ask for.

use std::collections::BTreeSet;

use turnhall_engine::{Command, Id};
use turnhall_protocol::{ErrorCode, Message, People, Person, Refusal, build};

use super::RoomTask;
use super::stored_room::no_such_room;
use crate::limits;
use crate::rooms::message::MemberId;
use crate::rooms::updates::{OutboxItem, encode};
use crate::store::Player;

impl RoomTask {
    /// Stores the guest's name only once the room is known to take them.
    pub(super) async fn add_guest(
        &mut self,
        host: Id,
        name: String,
        key: Option<String>,
    ) -> Result<(), Refusal> {
        let guest = Player { id: Id::new(self.now, &mut self.rng), name };
        let add = |guest: &Player| Command::AddGuest { guest: guest.id, key: key.clone() };
        if self.with_room(|room, context| room.would_change(host, &add(&guest), context))? {
            let guest = self.services.store.players().guest(host, guest).await?;
            self.note_name(&guest);
            self.change(|room, context| room.handle(host, &add(&guest), context)).await?;
        }
        Ok(())
    }

    /// The seat goes to the host's guest of the right name, who may have a record already.
    pub(super) async fn rename_guest(
        &mut self,
        player: Id,
        old: Id,
        name: String,
    ) -> Result<(), Refusal> {
        let guest = Player { id: Id::new(self.now, &mut self.rng), name };
        let rename = |guest: &Player| Command::RenameGuest { old, new: guest.id };
        let host = self.with_room(|room, context| {
            let is_change = room.would_change(player, &rename(&guest), context)?;
            Ok(room.host_of(old).filter(|_| is_change))
        })?;
        let Some(host) = host else { return Ok(()) };
        let (players, name) = (self.services.store.players(), guest.name.clone());
        let mut guest = players.guest(host, guest).await?;
        // A name that differs only in letter case is the same guest's.
        if guest.id == old {
            players.rename_player(Player { id: old, name }).await?;
            guest.name = players.names(vec![old]).await?.remove(&old).unwrap_or(guest.name);
            self.rename(&guest, false);
        }
        self.note_name(&guest);
        self.change(|room, context| room.handle(player, &rename(&guest), context)).await
    }

    /// Tells someone whose entry came second who has made it, which the engine cannot name.
    pub(super) fn with_scorers_name(
        &self,
        refusal: Refusal,
        command: &Command,
        sender: Id,
    ) -> Refusal {
        let (Command::Play(play), Some(stored)) = (command, &self.stored) else { return refusal };
        match stored.room.who_entered(play.turn).filter(|_| refusal.code == ErrorCode::StaleTurn) {
            Some(scorer) if scorer == sender => {
                refusal.code.because("You have already entered that.")
            }
            Some(scorer) => refusal.code.because(format!(
                "{} has already entered that ball, so yours did not count.",
                stored.name_of(scorer)
            )),
            None => refusal,
        }
    }

    pub(super) fn note_name(&mut self, person: &Player) {
        self.stored.iter_mut().for_each(|stored| stored.note_name(person));
    }

    pub(super) fn rename(&mut self, person: &Player, is_by_host: bool) {
        self.members.rename(person);
        let Some(stored) = &mut self.stored else { return };
        if is_by_host || stored.held_name(person.id).is_none() {
            self.members.rename_in_chat(person);
        }
        if stored.rename(person) {
            self.publish_at = Some(self.now);
        }
    }

    /// Keeps showing those who have just lost their chat under the names that they have now.
    pub(super) async fn hold_names(&self) -> Result<(), Refusal> {
        let room = &self.stored.as_ref().ok_or_else(no_such_room)?.room;
        let present = self.members.players().map(|it| it.id).take(limits::NAMES_HELD);
        let people = room.known_people().chain(present).collect();
        for (person, name) in self.services.store.players().names(people).await? {
            self.services.held_names.hold(room, person, &name);
        }
        Ok(())
    }

    pub(super) async fn send_people(&self, member: MemberId, asker: Id) -> Result<(), Refusal> {
        let stored = self.stored.as_ref().ok_or_else(no_such_room)?;
        let room = &stored.room;
        room.check_in_charge(asker)?;
        let names =
            self.services.store.players().names([room.muted(), room.removed()].concat()).await?;
        let person = |id: Id, name: Option<&String>| {
            let name = stored.held_name(id).or(name.cloned()).unwrap_or_default();
            build!(Person { player: id.to_string(), name, tag: id.tag() })
        };
        let named = |ids: &[Id]| ids.iter().map(|id| person(*id, names.get(id))).collect();
        let mut seen = BTreeSet::new();
        let watchers =
            self.members.players().filter(|it| !room.involves(it.id) && seen.insert(it.id));
        let watchers =
            watchers.take(limits::WATCHERS_LISTED).map(|it| person(it.id, Some(&it.name)));
        let people = build!(People {
            watchers: watchers.collect(),
            muted: named(room.muted()),
            removed: named(room.removed()),
        });
        if let Some(member) = self.members.get(member) {
            member.outbox.push(OutboxItem::Chat(encode(None, Message::People(people)).into()));
        }
        Ok(())
    }
}
