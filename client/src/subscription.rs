//! The room or lobby, and the tournament, that a client follows: how to rejoin them, and which updates it has had.

use std::collections::BTreeSet;

use turnhall_protocol::tournament::Which;
use turnhall_protocol::{
    Chat, Enter, Left, Listing, Message, Quick, Request, RoomState, Rooms, build,
};

use crate::Update;
use crate::updates::Publisher;

/// This is more lines than a room repeats to someone who enters.
const CHAT_REMEMBERED: usize = 256;

pub(crate) struct Subscription {
    pub updates: Publisher,
    rejoin: Option<Request>,
    quick: Option<Request>,
    /// The id of the tournament that it follows.
    tournament: Option<String>,
    latest: Option<Latest>,
    /// The latest time alone would not do, since a new line may overtake the repeated ones.
    chat_seen: BTreeSet<u64>,
    /// The player's own rooms are kept, since the server lists them only when they have changed.
    own: Vec<Listing>,
}

struct Latest {
    code: String,
    seq: u64,
    match_id: Option<String>,
    /// The game, if a quick match made the room.
    quick_game: Option<String>,
}

impl Subscription {
    pub fn new(updates: Publisher) -> Self {
        let (rejoin, quick, tournament, latest, chat_seen, own) = Default::default();
        Self { updates, rejoin, quick, tournament, latest, chat_seen, own }
    }

    pub fn rejoin_request(&self) -> Option<Request> {
        self.rejoin.clone()
    }

    /// Watching, unlike joining, would not put back a player who has withdrawn.
    pub fn follow_request(&self) -> Option<Request> {
        self.tournament.clone().map(|id| Request::WatchTournament(Which::new(id)))
    }

    /// A quick match that has not begun is requested again, since anyone who came while the
    /// connection was down is waiting in another room.
    pub fn pending_quick_match(&self) -> Option<Request> {
        self.quick.clone().filter(|_| self.latest.as_ref().is_some_and(|it| it.match_id.is_none()))
    }

    pub fn current_match(&self) -> Option<&str> {
        self.latest.as_ref()?.match_id.as_deref()
    }

    /// The first state on a new connection counts whatever its `seq`, since the server may have
    /// been restored from a backup.
    pub fn on_reconnect(&mut self) {
        self.latest.iter_mut().for_each(|latest| latest.seq = 0);
    }

    /// Entering a room forgets the last state, since the new room may have its code and a lower
    /// `seq`.
    pub fn on_request(&mut self, request: &Request) {
        use Request::{Create, Join, Quick, Watch};
        if matches!(request, Create(_) | Join(_) | Quick(_) | Watch(_)) {
            self.latest = None;
            self.chat_seen.clear();
        }
    }

    pub fn on_reply(&mut self, request: &Request, reply: &Message) {
        match (request, reply) {
            (_, Message::Entered(entered)) => {
                let (room, room_id) = (entered.room.clone(), Some(entered.room_id.clone()));
                let enter = build!(Enter { room, room_id });
                self.rejoin = Some(match request {
                    Request::Watch(_) => Request::Watch(enter),
                    _ => Request::Join(enter),
                });
                if !matches!(request, Request::Join(enter) if enter.room_id.is_some()) {
                    // A `join` can return to a quick match too.
                    let game = self.latest.as_ref().and_then(|it| it.quick_game.clone());
                    let again = game
                        .filter(|_| entered.seated)
                        .map(|game| Request::Quick(build!(Quick { game })));
                    self.quick =
                        matches!(request, Request::Quick(_)).then(|| request.clone()).or(again);
                }
                entered.chat.iter().for_each(|line| self.chat(line.clone()));
            }
            (Request::Lobby, Message::Rooms(rooms)) => {
                (self.rejoin, self.latest) = (Some(Request::Lobby), None);
                self.lobby(rooms.clone());
            }
            (Request::Leave, Message::Ok) => self.end(),
            _ => {}
        }
    }

    /// Passes on a message that is not a reply, unless it is old or unknown.
    pub fn on_push(&mut self, message: Message) {
        match message {
            Message::Room(room) => self.room(room),
            Message::Chat(line) => self.chat(line),
            Message::Lobby(rooms) => self.lobby(rooms),
            Message::Left(left) => self.on_left(left),
            Message::Tournament(state) => {
                self.tournament = Some(state.tournament_id.clone());
                self.updates.publish(Update::Tournament(state));
            }
            Message::People(it) => self.updates.publish(Update::People(it)),
            Message::Renamed(it) => self.updates.publish(Update::Renamed(it)),
            Message::Announcement(it) => self.updates.publish(Update::Announcement(it)),
            _ => {}
        }
    }

    pub fn on_rejoin_refused(&mut self, reason: String) {
        if let Some(Request::Join(enter) | Request::Watch(enter)) = self.rejoin.take() {
            self.on_left(build!(Left { room: enter.room, reason }));
        }
    }

    fn on_left(&mut self, left: Left) {
        self.end();
        self.updates.publish(Update::Left(left));
    }

    fn end(&mut self) {
        (self.rejoin, self.latest) = (None, None);
    }

    fn room(&mut self, room: Box<RoomState>) {
        if self.latest.as_ref().is_some_and(|last| last.code == room.code && last.seq > room.seq) {
            return;
        }
        let quick_game = room.quick.then(|| room.game.clone());
        let (code, match_id) = (room.code.clone(), room.match_id.clone());
        self.latest = Some(Latest { code, seq: room.seq, match_id, quick_game });
        self.updates.publish(Update::Room(room));
    }

    fn lobby(&mut self, mut page: Rooms) {
        self.own = page.own.take().unwrap_or(std::mem::take(&mut self.own));
        for own in &mut self.own {
            if let Some(newer) = page.rooms.iter().find(|room| room.code == own.code) {
                own.clone_from(newer);
            }
        }
        page.own = Some(self.own.clone());
        self.updates.publish(Update::Lobby(page));
    }

    fn chat(&mut self, line: Chat) {
        if self.chat_seen.insert(line.at) {
            self.updates.publish(Update::Chat(line));
        }
        if self.chat_seen.len() > CHAT_REMEMBERED {
            self.chat_seen.pop_first();
        }
    }
}
