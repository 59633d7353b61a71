//! How a room's task answers its mail.

use turnhall_engine::{Change, Command, Id, Role};
use turnhall_protocol::{Entered, ErrorCode, Left, Refusal, build};

use super::RoomTask;
use super::members::Member;
use super::stored_room::no_such_room;
use crate::limits;
use crate::rooms::message::{Entrance, Mail, MemberId, Order, Reply, Visit};
use crate::rooms::request::Ask;
use crate::store::Player;

impl RoomTask {
    /// Handles one piece of mail. `ready` says whether the room could be brought up to date.
    pub(super) async fn open(&mut self, mail: Mail, ready: Result<(), Refusal>) {
        match (mail, ready) {
            (Mail::Enter(_, reply), Err(refusal)) => self.answer(reply, Err(refusal)),
            (Mail::Ask(_, _, reply) | Mail::Order(_, reply) | Mail::Sweep(reply), Err(refusal)) => {
                self.answer(reply, Err(refusal));
            }
            (Mail::Enter(visit, reply), Ok(())) => {
                let entered = Box::pin(self.enter(visit)).await;
                self.answer(reply, entered);
            }
            (Mail::Ask(member, ask, reply), Ok(())) => {
                let done = self.ask(member, ask).await;
                self.bring_up_to_date(member, false);
                self.answer(reply, done);
            }
            (Mail::Order(order, reply), Ok(())) => {
                let done = Box::pin(self.obey(order)).await;
                self.answer(reply, done);
            }
            (Mail::Sweep(reply), Ok(())) => {
                let done = Box::pin(self.sweep()).await;
                self.answer(reply, done);
            }
            (Mail::Exit(member), _) => Box::pin(self.exit(member)).await,
            (Mail::CutOff(member), _) => Box::pin(self.cut_off(member)).await,
            (Mail::Nudge, _) => {}
        }
    }

    /// The state that shows a request's effect goes before its reply.
    fn answer<T>(&mut self, reply: Reply<T>, result: Result<T, Refusal>) {
        self.spread_news();
        let _ = reply.send(result);
    }

    async fn enter(&mut self, visit: Visit) -> Result<(MemberId, Entered), Refusal> {
        let Visit { player, entrance, outbox, replaces } = visit;
        let role = if entrance == Entrance::Watch { Role::Watching } else { Role::Joined };
        let id = player.id;
        self.consult(|room, _| room.check_welcome(id))?;
        self.learn(&player);
        match entrance {
            Entrance::Join => self.change(|room, at| room.handle(id, &Command::Join, at)).await?,
            Entrance::Quick => self.change(|room, at| room.handle(id, &Command::Quick, at)).await?,
            Entrance::Return | Entrance::Watch => {}
        }

        let ledger = self.ledger.as_deref().ok_or_else(no_such_room)?;
        let member = self.audience.add(Member { player, role, outbox });
        replaces.and_then(|earlier| self.audience.remove(earlier, Some(ledger), self.now));
        let settings = ledger.room.settings();
        let entered = build!(Entered {
            room: settings.code.clone(),
            room_id: settings.id.to_string(),
            seated: role == Role::Joined && ledger.room.seat_of(id).is_some(),
            chat: self.audience.recent_chat(),
        });
        let is_told = self.note_presence(ledger.room.involves(id));
        self.bring_up_to_date(member, !is_told);
        Ok((member, entered))
    }

    async fn ask(&mut self, member: MemberId, ask: Ask) -> Result<(), Refusal> {
        let not_in_room = || ErrorCode::NotInRoom.because("You are no longer in that room.");
        let player = &self.audience.get(member).ok_or_else(not_in_room)?.player;
        let id = player.id;
        let command = match ask {
            Ask::Command(command) => command,
            Ask::AddGuest { name, key } => return Box::pin(self.add_guest(id, name, key)).await,
            Ask::Chat(text) => {
                let speaker = player.clone();
                self.consult(|room, _| room.check_voice(id))?;
                self.audience.say(speaker, text, self.now);
                return Ok(());
            }
        };
        self.change(|room, context| room.handle(id, &command, context)).await?;
        match command {
            Command::Leave => {
                // Out before the others are told, or they would see a spectator come and go.
                self.show_only(member);
                Box::pin(self.exit(member)).await;
            }
            Command::Remove(other) => {
                Box::pin(self.put_out(Some(other), "Its owner removed you.")).await
            }
            _ => {}
        }
        Ok(())
    }

    async fn obey(&mut self, order: Order) -> Result<(), Refusal> {
        match order {
            Order::Close => {
                self.change(|room, context| Ok(room.close(context))).await?;
                self.spread_news();
                self.put_out(None, "The host closed it.").await;
            }
            Order::Expel(player) => {
                self.change(|room, context| Ok(room.expel(player, context))).await?;
                self.put_out(Some(player), "The host removed you.").await;
            }
            Order::Rename(person) => {
                self.audience.rename(&person);
                if self.ledger.as_mut().is_some_and(|ledger| ledger.rename(person)) {
                    self.news_at = Some(self.now);
                }
            }
        }
        Ok(())
    }

    /// Puts out one player's connections, or all.
    async fn put_out(&mut self, player: Option<Id>, reason: &str) {
        let Some(room) = self.ledger.as_ref().map(|it| it.room.settings().code.clone()) else {
            return;
        };
        for member in self.audience.dismiss(player, build!(Left { room, reason: reason.into() })) {
            self.exit(member).await;
        }
    }

    /// Stores the guest's name only once the room is known to take them.
    async fn add_guest(
        &mut self,
        host: Id,
        name: String,
        key: Option<String>,
    ) -> Result<(), Refusal> {
        let mut guest = Player { id: Id::new(self.now, &mut self.rng), name };
        let add = |guest: &Player| Command::AddGuest { guest: guest.id, key: key.clone() };
        if self.consult(|room, context| room.would_change(host, &add(&guest), context))? {
            guest.id = self.services.store.guest(host, guest.clone()).await?;
            self.learn(&guest);
            self.change(|room, context| room.handle(host, &add(&guest), context)).await?;
        }
        Ok(())
    }

    /// A member of a crowd does not wait for their turn to see what they asked for.
    fn bring_up_to_date(&mut self, member: MemberId, has_no_news_due: bool) {
        self.spread_news();
        if has_no_news_due || self.audience.is_waiting(member) {
            self.show_only(member);
        }
    }

    fn show_only(&self, member: MemberId) {
        self.ledger.iter().for_each(|ledger| self.audience.show_only(member, ledger, self.now));
    }

    async fn exit(&mut self, member: MemberId) {
        let left = self.audience.remove(member, self.ledger.as_deref(), self.now);
        let Some(is_involved) = left else { return };
        self.note_presence(is_involved);
        if self.audience.size() == 0 {
            self.unload_at = self.now + limits::LINGER_MS;
            // The room's lifetime counts from now. If that cannot be stored, it is merely shorter.
            if self.ledger.as_ref().is_some_and(|ledger| !ledger.room.is_closed()) {
                let _ = self.commit(Change::default()).await;
            }
        }
    }

    /// Another node's failure is charged to nobody, either.
    async fn cut_off(&mut self, member: MemberId) {
        let player = self.audience.get(member).map(|member| member.player.id);
        if self.ledger.as_ref().zip(player).is_some_and(|(it, id)| it.room.seat_of(id).is_some()) {
            self.resume();
        }
        self.exit(member).await;
    }

    async fn sweep(&mut self) -> Result<(), Refusal> {
        if !self.ledger.as_ref().is_some_and(|ledger| ledger.has_expired(self.now)) {
            return Ok(());
        }
        if self.audience.size() > 0 {
            return self.commit(Change::default()).await;
        }
        self.change(|room, context| Ok(room.expire(context))).await
    }

    fn learn(&mut self, person: &Player) {
        self.ledger.iter_mut().for_each(|ledger| ledger.learn(person));
    }

    /// Arranges to tell everyone that someone came or went, and returns whether that is at once.
    /// Telling a crowd of each newcomer would cost the square of its size.
    fn note_presence(&mut self, is_involved: bool) -> bool {
        let is_urgent = is_involved || self.audience.size() <= limits::CROWD;
        let at = if is_urgent { self.now } else { self.now + limits::CROWD_NEWS_MS };
        *self.news_at.insert(self.news_at.map_or(at, |earlier| earlier.min(at))) <= self.now
    }
}
