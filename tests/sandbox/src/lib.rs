//! Drives a room as the server does, on a made-up clock and with its log in memory. People are
//! numbered from 0, and are the same for the same seed.
#![expect(missing_docs, clippy::unwrap_used, reason = "it is test code")]

use rand::SeedableRng;
use serde_json::{Value, json};
use turnhall_engine::{
    Catalogue, Change, Command, Context, Entry, Id, Presence, Record, Rng, Role, Room, Snapshot,
    Time,
};
use turnhall_protocol::{Create, ErrorCode, Level, Play, Refusal, RoomState};

pub const ADA: usize = 0;
pub const BOB: usize = 1;
pub const CY: usize = 2;
pub const DEE: usize = 3;

pub struct Sandbox {
    pub room: Room,
    pub games: Catalogue,
    pub log: Vec<Entry>,
    pub records: Vec<Record>,
    pub people: [Id; 4],
    pub people_names: [&'static str; 4],
    /// Someone who is only ever a guest.
    pub guest: Id,
    pub now: Time,
    presence: Presence,
    rng: Rng,
}

pub fn read<T: serde::de::DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

pub fn code(result: Result<(), Refusal>) -> ErrorCode {
    result.unwrap_err().code
}

impl Sandbox {
    /// A room that Ada has just made.
    pub fn open(games: Catalogue, create: &Create, seed: u64) -> Result<Self, Refusal> {
        let (now, mut rng) = (1_000_000, Rng::seed_from_u64(seed));
        let people = [(); 4].map(|()| Id::new(now, &mut rng));
        let mut presence = Presence::new(now);
        presence.arrive(people[ADA], Role::Joined);
        let context = &mut Context::new(now, &presence, &mut rng);
        let (room, change) =
            Room::open(&games, people[ADA], create, false, "KXQT".into(), context)?;
        Ok(Self {
            room,
            games,
            log: change.entries,
            records: Vec::new(),
            people,
            people_names: ["Ada", "Bob", "Cy", "Dee"],
            guest: Id::new(0, &mut Rng::seed_from_u64(0)),
            now,
            presence,
            rng,
        })
    }

    /// A room that the first few people have joined.
    pub fn with(players: usize, create: Value) -> Self {
        Self::seeded(players, create, 0)
    }

    pub fn seeded(players: usize, create: Value, seed: u64) -> Self {
        let mut sandbox = Self::open(Catalogue::default(), &read(create), seed).unwrap();
        (1..players).for_each(|person| sandbox.join(person).unwrap());
        sandbox
    }

    pub fn tic_tac_toe() -> Self {
        Self::with(2, json!({"game": "tic-tac-toe"}))
    }

    pub fn scorekeeper(players: usize, seats: usize) -> Self {
        let options = json!({"mode": "scorekeeper"});
        Self::with(players, json!({"game": "bowling", "seats": seats, "options": options}))
    }

    pub fn ask(&mut self, person: usize, command: Command) -> Result<(), Refusal> {
        let player = self.people[person];
        self.change(|room, context| room.handle(player, &command, context))
    }

    pub fn join(&mut self, person: usize) -> Result<(), Refusal> {
        self.ask(person, Command::Join)?;
        self.connect(person);
        Ok(())
    }

    /// Connects someone without asking for a seat.
    pub fn connect(&mut self, person: usize) {
        self.presence.arrive(self.people[person], Role::Joined);
        self.wait(0);
    }

    pub fn disconnect(&mut self, person: usize) {
        self.presence.depart(self.people[person], Role::Joined, true, self.now);
    }

    pub fn add_guest(&mut self, host: usize, guest: usize) -> Result<(), Refusal> {
        self.ask(host, Command::AddGuest { guest: self.people[guest], key: None })
    }

    pub fn add_bot(&mut self, asker: usize, level: Level) -> Result<(), Refusal> {
        self.ask(asker, Command::AddBot { level, key: None })
    }

    pub fn turn(&self, seat: usize) -> u64 {
        self.state().turn_of(seat).unwrap().turn
    }

    pub fn play_turn(&mut self, person: usize, turn: u64, action: Value) -> Result<(), Refusal> {
        self.ask(person, Command::Play(Play::new(turn, &action)))
    }

    /// Plays for a person who sits in the seat of their own number.
    pub fn play(&mut self, person: usize, action: Value) -> Result<(), Refusal> {
        self.play_turn(person, self.turn(person), action)
    }

    /// Marks squares, numbered from 0, for whoever is on move.
    pub fn mark(&mut self, squares: &[u8]) {
        for square in squares {
            let seat = self.state().to_move[0].seat;
            self.play(seat, json!({"row": square / 3, "col": square % 3})).unwrap();
        }
    }

    pub fn start(&mut self, person: usize) -> Result<(), Refusal> {
        self.ask(person, Command::Start(Default::default()))
    }

    pub fn resign(&mut self, person: usize) -> Result<(), Refusal> {
        self.ask(person, Command::Resign(Default::default()))
    }

    pub fn rematch(&mut self, person: usize) -> Result<(), Refusal> {
        self.ask(person, Command::Rematch(Default::default()))
    }

    pub fn expire(&mut self) {
        self.change(|room, context| Ok(room.expire(context))).unwrap();
    }

    /// Lets time pass, waking the room only when it says that it needs to be.
    pub fn wait(&mut self, ms: Time) {
        let end = self.now + ms;
        while let Some(at) = self.deadline().filter(|&at| at <= end) {
            self.now = self.now.max(at);
            self.change(|room, context| Ok(room.tick(context))).unwrap();
            while let Some(turn) = self.room.bot_turn(self.now) {
                let chosen = turn.think(&mut self.rng);
                self.change(|room, context| Ok(room.play_bot(chosen, context))).unwrap();
            }
            assert!(self.deadline().is_none_or(|next| next > self.now), "the room would spin");
        }
        self.now = end;
    }

    pub fn wait_for_deadline(&mut self) {
        self.wait(self.deadline().map_or(0, |at| at.saturating_sub(self.now)));
    }

    pub fn deadline(&self) -> Option<Time> {
        self.room.deadline(&self.presence, self.now)
    }

    fn change(
        &mut self,
        act: impl FnOnce(&mut Room, &mut Context) -> Result<Change, Refusal>,
    ) -> Result<(), Refusal> {
        let context = &mut Context::new(self.now, &self.presence, &mut self.rng);
        let change = act(&mut self.room, context)
            .inspect_err(|refusal| assert!(!refusal.message.is_empty()))?;
        self.log.extend(change.entries);
        self.records.extend(change.record);
        Ok(())
    }

    /// The room as its log gives it.
    pub fn replayed(&self) -> Room {
        let last = self.log.last().unwrap().chapter;
        let chapter: Vec<_> = self.log.iter().filter(|e| e.chapter == last).cloned().collect();
        Room::load(&self.games, &chapter).unwrap()
    }

    pub fn reload(&mut self) {
        self.room = self.replayed();
    }

    /// Checks that the log gives the room as it is.
    pub fn check_log(&self) {
        assert_eq!(self.shown(&self.replayed(), None), self.state());
    }

    /// Builds the room again from its log after some downtime, with nobody connected.
    pub fn restart(&mut self, downtime: Time) {
        self.now += downtime;
        (self.room, self.presence) = (self.replayed(), Presence::new(self.now));
        self.room.restart_clocks(self.now);
    }

    /// What a person, or else a spectator, is shown of a room.
    pub fn shown(&self, room: &Room, person: Option<usize>) -> RoomState {
        let seat = person.and_then(|person| room.secret_seat(self.people[person]));
        room.state(seat, &self.presence, |id| self.name_of(id), self.now)
    }

    /// What a spectator is sent, and then what each person is.
    pub fn snapshots(&self) -> Vec<Snapshot> {
        let public = self.room.snapshot(&self.presence, |id| self.name_of(id), self.now);
        let seats = self.people.map(|person| self.room.secret_seat(person));
        let of = |seat| self.room.with_secrets(&public, seat);
        [None].into_iter().chain(seats).map(|seat| seat.map_or(public.clone(), of)).collect()
    }

    fn name_of(&self, id: Id) -> String {
        let number = self.people.iter().position(|&person| person == id);
        number.map_or("Gran", |n| self.people_names[n]).into()
    }

    pub fn state(&self) -> RoomState {
        self.shown(&self.room, None)
    }

    pub fn view(&self) -> Value {
        json!(self.state().view)
    }

    pub fn view_of(&self, person: usize) -> Value {
        json!(self.shown(&self.room, Some(person)).view)
    }

    pub fn outcome(&self) -> Value {
        json!(self.state().outcome)
    }

    pub fn names(&self) -> Vec<String> {
        self.state().seats.into_iter().map(|seat| seat.name).collect()
    }
}
