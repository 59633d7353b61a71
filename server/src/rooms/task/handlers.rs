//! How a room's task handles each message.

use turnhall_engine::director::RoomOrder;
use turnhall_engine::{Command, Id, Role};
use turnhall_protocol::{Entered, ErrorCode, Left, Phase, Refusal, build};

use super::RoomTask;
use super::members::Member;
use super::stored_room::no_such_room;
use crate::limits;
use crate::rooms::message::{AdminCommand, EnterMode, EnterRequest, MemberId, Reply, RoomMessage};
use crate::rooms::request::PlayerRequest;

impl RoomTask {
    /// `ready` says whether the room could be brought up to date.
    pub(super) async fn handle(&mut self, message: Box<RoomMessage>, ready: Result<(), Refusal>) {
        match (*message, ready) {
            (RoomMessage::Enter(_, reply), Ok(())) if self.is_closed() => {
                self.answer(reply, Err(no_such_room()))
            }
            (RoomMessage::Enter(_, reply), Err(refusal)) => self.answer(reply, Err(refusal)),
            (RoomMessage::Admin(_, reply) | RoomMessage::Sweep(reply), Err(refusal)) => {
                self.answer(reply, Err(refusal));
            }
            (RoomMessage::Player(_, _, reply), Err(refusal)) => {
                self.publish_if_due();
                reply.refuse(refusal);
            }
            (RoomMessage::Enter(entry, reply), Ok(())) => {
                let entered = Box::pin(self.enter(entry)).await;
                self.answer(reply, entered);
                Box::pin(self.note_waiting()).await;
            }
            (RoomMessage::Player(member, request, reply), Ok(())) => {
                let done = self.handle_request(member, request).await;
                self.send_state_to(member, false);
                reply.send(done, &self.services.metrics);
            }
            (RoomMessage::Admin(command, reply), Ok(())) => {
                let done = Box::pin(self.run_command(command)).await;
                self.answer(reply, done);
            }
            (RoomMessage::Sweep(reply), Ok(())) => {
                let done = Box::pin(self.sweep()).await;
                self.answer(reply, done);
            }
            (RoomMessage::Exit(member), _) => Box::pin(self.exit(member)).await,
            (RoomMessage::CutOff(member), _) => Box::pin(self.cut_off(member)).await,
            (RoomMessage::Tick, _) => {}
        }
    }

    /// The state that shows a request's effect goes before its reply.
    fn answer<T>(&mut self, reply: Reply<T>, result: Result<T, Refusal>) {
        self.publish_if_due();
        let _ = reply.send(result);
    }

    async fn enter(&mut self, entry: EnterRequest) -> Result<(MemberId, Entered), Refusal> {
        let EnterRequest { player, mode, outbox, replaces } = entry;
        let role = if mode == EnterMode::Watch { Role::Watching } else { Role::Joined };
        let id = player.id;
        self.with_room(|room, _| room.check_welcome(id))?;
        self.note_name(&player);
        match mode {
            EnterMode::Join => self.change(|room, at| room.handle(id, &Command::Join, at)).await?,
            EnterMode::Quick => {
                self.change(|room, at| room.handle(id, &Command::Quick, at)).await?
            }
            EnterMode::Return | EnterMode::Watch => {}
        }

        let stored = self.stored.as_deref().ok_or_else(no_such_room)?;
        let member = self.members.add(Member { player, role, outbox });
        replaces.and_then(|earlier| self.members.remove(earlier, Some(stored), self.now));
        let settings = stored.room.settings();
        let entered = build!(Entered {
            room: settings.code.clone(),
            room_id: settings.id.to_string(),
            seated: role == Role::Joined && stored.room.seat_of(id).is_some(),
            chat: self.members.recent_chat(),
        });
        let is_told = self.note_presence(stored.room.involves(id));
        self.send_state_to(member, !is_told);
        Ok((member, entered))
    }

    async fn handle_request(
        &mut self,
        member: MemberId,
        request: PlayerRequest,
    ) -> Result<(), Refusal> {
        let not_in_room = || ErrorCode::NotInRoom.because("You are no longer in that room.");
        let player = &self.members.get(member).ok_or_else(not_in_room)?.player;
        let id = player.id;
        let command = match request {
            PlayerRequest::Command(command) => command,
            PlayerRequest::AddGuest { name, key } => {
                return Box::pin(self.add_guest(id, name, key)).await;
            }
            PlayerRequest::RenameGuest { guest, name } => {
                return Box::pin(self.rename_guest(id, guest, name)).await;
            }
            PlayerRequest::People => return Box::pin(self.send_people(member, id)).await,
            PlayerRequest::Chat(text) => {
                let speaker = player.clone();
                self.with_room(|room, _| room.check_voice(id))?;
                self.members.say(speaker, text, self.now);
                return Ok(());
            }
        };
        let changed = self.change(|room, context| room.handle(id, &command, context)).await;
        changed.map_err(|refusal| self.with_scorers_name(refusal, &command, id))?;
        match command {
            Command::Play(_) => tracing::trace!(room = %self.id, player = %id, "move"),
            Command::Leave => {
                // The member goes before the others are told, or they would see a spectator come
                // and go.
                self.show_only(member);
                Box::pin(self.exit(member)).await;
            }
            Command::Remove(other) => {
                Box::pin(self.remove_members(Some(other), "Its owner removed you.")).await
            }
            Command::Mute { muted: true, .. } | Command::SetChat(false) => {
                Box::pin(self.hold_names()).await?
            }
            _ => {}
        }
        Ok(())
    }

    async fn run_command(&mut self, command: AdminCommand) -> Result<(), Refusal> {
        match command {
            AdminCommand::Close => {
                self.change(|room, context| Ok(room.close(context))).await?;
                self.publish_if_due();
                self.remove_members(None, "The host closed it.").await;
            }
            AdminCommand::Ban(player) => {
                self.change(|room, context| Ok(room.ban(player, context))).await?;
                self.remove_members(Some(player), "The host removed you.").await;
            }
            AdminCommand::Erase(player) | AdminCommand::Tournament(RoomOrder::Remove(player)) => {
                self.change(|room, context| Ok(room.expel(player, context))).await?;
                self.remove_members(Some(player), "The host removed you.").await;
            }
            AdminCommand::Withdraw(player) => {
                self.change(|room, context| Ok(room.withdraw(player, context))).await?;
            }
            AdminCommand::Tournament(RoomOrder::Withdraw(occupant)) => {
                self.change(|room, context| Ok(room.unassign(occupant, context))).await?;
            }
            AdminCommand::Tournament(RoomOrder::CallOff) => {
                self.change(|room, context| Ok(room.close(context))).await?;
            }
            AdminCommand::Tournament(RoomOrder::Reveal) => {
                self.change(|room, context| Ok(room.reveal(context))).await?;
            }
            AdminCommand::Rename(person) => self.rename(&person, true),
            AdminCommand::NoteName(person) => self.rename(&person, false),
        }
        Ok(())
    }

    fn is_closed(&self) -> bool {
        self.stored.as_ref().is_some_and(|stored| stored.room.is_closed())
    }

    /// A tournament's room is the only kind that closes with people in it, unless the host closes it.
    pub(super) async fn empty_if_closed(&mut self) {
        if self.members.size() > 0 && self.is_closed() {
            Box::pin(self.remove_members(None, "Nothing is left to play there.")).await;
        }
    }

    /// Removes one player's connections, or everyone's.
    async fn remove_members(&mut self, player: Option<Id>, reason: &str) {
        let Some(room) = self.stored.as_ref().map(|it| it.room.settings().code.clone()) else {
            return;
        };
        for member in self.members.dismiss(player, build!(Left { room, reason: reason.into() })) {
            self.exit(member).await;
        }
    }

    /// A spectator in a large room does not wait for the fan-out to see what they asked for.
    fn send_state_to(&mut self, member: MemberId, is_forced: bool) {
        self.publish_if_due();
        if is_forced || self.members.is_waiting(member) {
            self.show_only(member);
        }
    }

    fn show_only(&self, member: MemberId) {
        self.stored.iter().for_each(|stored| self.members.show_only(member, stored, self.now));
    }

    async fn exit(&mut self, member: MemberId) {
        let left = self.members.remove(member, self.stored.as_deref(), self.now);
        let Some(is_involved) = left else { return };
        self.note_presence(is_involved);
        if self.members.size() == 0 {
            self.unload_at = self.now + limits::IDLE_ROOM_MS;
            // The room's lifetime counts from now. If that cannot be stored, it is merely shorter.
            if self.stored.as_ref().is_some_and(|stored| !stored.room.is_closed()) {
                let _ = self.store_status().await;
            }
        } else {
            self.note_waiting().await;
        }
    }

    /// Restarts the clocks if a seated player is cut off, so that another node's failure is charged
    /// to nobody.
    async fn cut_off(&mut self, member: MemberId) {
        let player = self.members.get(member).map(|member| member.player.id);
        if self.stored.as_ref().zip(player).is_some_and(|(it, id)| it.room.seat_of(id).is_some()) {
            self.restart_clocks();
        }
        self.exit(member).await;
    }

    async fn sweep(&mut self) -> Result<(), Refusal> {
        if !self.stored.as_ref().is_some_and(|stored| stored.has_expired(self.now)) {
            return Ok(());
        }
        if self.members.size() > 0 {
            return self.store_status().await;
        }
        self.change(|room, context| Ok(room.expire(context))).await
    }

    /// Lists a quick room only while someone waits in it. If that cannot be stored, the list is
    /// merely out of date.
    async fn note_waiting(&mut self) {
        let room = self.stored.as_ref().map(|stored| &stored.room);
        if room.is_some_and(|it| {
            it.settings().quick && it.phase() == Phase::Waiting && !it.is_closed()
        }) {
            let _ = self.store_status().await;
        }
    }

    /// Arranges to tell everyone that someone came or went, and returns whether that is at once.
    /// Telling a large room of each spectator would cost the square of its size.
    fn note_presence(&mut self, is_involved: bool) -> bool {
        let is_urgent = is_involved || self.members.size() <= limits::LARGE_ROOM;
        let at = if is_urgent { self.now } else { self.now + limits::SPECTATOR_UPDATE_MS };
        *self.publish_at.insert(self.publish_at.map_or(at, |earlier| earlier.min(at))) <= self.now
    }
}
