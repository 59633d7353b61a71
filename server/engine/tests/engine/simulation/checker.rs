//! What must hold of a room after every step. It knows no game's rules.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use turnhall_engine::{Command, Entry, Room, Time};
use turnhall_protocol::{Message, Phase, Refusal, RoomState};
use turnhall_sandbox::Sandbox;

pub enum Step {
    Wait,
    Restart,
    Request {
        person: usize,
        command: Command,
        /// Whether this same request has changed the room before.
        has_counted: bool,
        reply: Result<(), Refusal>,
        is_changed: bool,
        /// How long the log was before it.
        logged: usize,
    },
}

#[derive(Default)]
pub struct Checker {
    /// The kinds of event that have come up.
    pub kinds: BTreeSet<String>,
    last: RoomState,
    read: usize,
    /// The room that the log gives, as far as it has been read.
    rebuilt: Option<Room>,
    /// Each turn that was played: its chapter, and who played it.
    played: BTreeMap<u64, (String, Value)>,
    closed_turns: BTreeSet<u64>,
    /// For each seat on move, the time at which its clock was last shown to run out.
    deadlines: BTreeMap<usize, Time>,
}

impl Checker {
    pub fn check(&mut self, step: &Step, sandbox: &Sandbox) {
        let state = sandbox.state();
        for (index, entry) in sandbox.log.iter().enumerate().skip(self.read) {
            assert_eq!(entry.seq, index as u64 + 1, "the log has a gap");
            self.check_event(entry);
        }
        assert_eq!(state.seq, sandbox.log.len() as u64, "what is shown is not what is stored");
        self.check_step(step, sandbox, &state);
        self.check_turns(&state);
        check_seats(&state);
        check_results(sandbox, &state);
        self.rebuilt.take_if(|_| sandbox.log.len() > self.read);
        check_views(sandbox, self.rebuilt.get_or_insert_with(|| sandbox.replayed()));

        let deadline = |it: &turnhall_protocol::Turn| Some((it.seat, sandbox.now + it.ms_left?));
        self.deadlines = state.to_move.iter().filter_map(deadline).collect();
        (self.last, self.read) = (state, sandbox.log.len());
    }

    fn check_event(&mut self, entry: &Entry) {
        let kind = entry.event.split('"').nth(1).unwrap().to_owned();
        let fields = &serde_json::from_str::<Value>(&entry.event).unwrap()[&kind];
        if let Some(turn) = fields["accepted"]["turn"].as_u64() {
            let by = (entry.chapter.to_string(), fields["accepted"]["by"].clone());
            assert_eq!(self.played.insert(turn, by), None, "turn {turn} was played twice");
            assert!(!self.closed_turns.contains(&turn), "turn {turn} was played after it closed");
        }
        if kind == "timed_out"
            && let Some(deadline) =
                self.deadlines.remove(&(fields["seat"].as_u64().unwrap() as usize))
        {
            assert!(entry.at >= deadline, "a time-out came {} ms early", deadline - entry.at);
        }
        self.kinds.insert(kind);
    }

    fn check_step(&self, step: &Step, sandbox: &Sandbox, state: &RoomState) {
        match step {
            Step::Wait => assert!(
                state.to_move.iter().all(|it| it.ms_left != Some(0)),
                "a clock ran out unheeded"
            ),
            Step::Restart => {
                let full = state.turn_seconds.map(|seconds| 1000 * u64::from(seconds));
                assert!(state.to_move.iter().all(|it| it.ms_left == full), "downtime was charged");
                assert_eq!(
                    stored_part(state),
                    stored_part(&self.last),
                    "a restart changed the room"
                );
            }
            Step::Request { person, command, has_counted, reply, is_changed, logged } => {
                assert_eq!(*is_changed, sandbox.log.len() > *logged, "{command:?} was not stored");
                assert!(reply.is_ok() || !is_changed, "{command:?} was refused, and yet counted");
                // These ask for a state and not for a change, so a repeat may bring it about anew.
                let asks_for_state = matches!(
                    command,
                    Command::Join
                        | Command::Leave
                        | Command::Rematch(_)
                        | Command::HandOver(_)
                        | Command::RemoveGuest(_)
                );
                assert!(
                    asks_for_state || !(*has_counted && *is_changed),
                    "{command:?} counted twice"
                );
                let Command::Play(play) = command else { return };
                let sender = json!(sandbox.people[*person]);
                let stored = self.played.get(&play.turn).filter(|(_, by)| *by == sender);
                assert!(reply.is_err() || stored.is_some(), "{play:?} is ok, but is not stored");
                let is_of_this_match =
                    stored.is_some_and(|it| Some(&it.0) == state.match_id.as_ref());
                assert!(
                    reply.is_ok() || !(*has_counted && is_of_this_match),
                    "{play:?}: {reply:?}"
                );
                if *is_changed
                    && state.options.as_ref().is_none_or(|it| it["mode"] != "scorekeeper")
                {
                    let open =
                        self.last.to_move.iter().find(|open| open.turn == play.turn).unwrap();
                    assert!(
                        self.last.is_held_by(open.seat, sender.as_str().unwrap()),
                        "out of turn"
                    );
                }
            }
        }
    }

    fn check_turns(&mut self, state: &RoomState) {
        let goes_on = !state.to_move.is_empty() || state.pause_ms_left.is_some_and(|ms| ms > 0);
        assert_eq!(state.phase == Phase::Playing, goes_on, "the match is stuck");
        for open in &state.to_move {
            let is_used =
                self.closed_turns.contains(&open.turn) || self.played.contains_key(&open.turn);
            assert!(!is_used, "turn {} is open again", open.turn);
            let seat = &state.seats[open.seat];
            assert!(!seat.resigned, "a seat that has resigned is on move");
        }
        let is_open = |turn: &u64| state.to_move.iter().any(|open| open.turn == *turn);
        self.closed_turns
            .extend(self.last.to_move.iter().map(|open| open.turn).filter(|it| !is_open(it)));
    }
}

/// A state without what is not stored.
fn stored_part(state: &RoomState) -> RoomState {
    let mut state = state.clone();
    (state.spectators, state.pause_ms_left) = (0, state.pause_ms_left.and(Some(0)));
    state.seats.iter_mut().for_each(|seat| seat.online = false);
    state.to_move.iter_mut().for_each(|open| open.ms_left = None);
    state
}

fn check_seats(state: &RoomState) {
    let taken: Vec<_> = state.seats.iter().filter(|seat| !seat.left).collect();
    assert!(taken.len() <= state.capacity, "more are seated than there are seats");
    let own = taken.iter().filter(|seat| !seat.guest);
    let players: Vec<_> =
        own.filter_map(|it| it.player.as_ref().or(it.stands_in_for.as_ref())).collect();
    assert_eq!(BTreeSet::from_iter(&players).len(), players.len(), "someone has two seats");
}

fn check_results(sandbox: &Sandbox, state: &RoomState) {
    let records = sandbox.records.iter().filter(|it| Some(it.id.to_string()) == state.match_id);
    let recorded = records.clone().next_back().and_then(|record| record.result.as_ref());
    let shown = state.outcome.as_ref().map(|outcome| &outcome.places);
    assert_eq!(recorded.map(|result| &result.ending.places), shown, "history has another result");
    assert_eq!(shown.is_some(), state.phase == Phase::Finished);
    assert!(shown.is_none_or(|places| places.contains(&1)), "nobody came first");
    assert!(!state.rated || records.count() <= 1, "a rated result was recorded twice");
}

/// The log gives each viewer the same as the live room does, and only a seat sees its secrets.
fn check_views(sandbox: &Sandbox, rebuilt: &Room) {
    let public = sandbox.state();
    let sent: Message = serde_json::from_str(&sandbox.snapshots()[0].json()).unwrap();
    assert_eq!(sent, Message::Room(public.clone().into()), "what is sent is out of date");
    for person in (0..sandbox.people.len()).map(Some) {
        let shown = sandbox.shown(&sandbox.room, person);
        assert_eq!(
            stored_part(&sandbox.shown(rebuilt, person)),
            stored_part(&shown),
            "the log differs"
        );
        let id = sandbox.people[person.unwrap()].to_string();
        let is_seated = (0..shown.seats.len()).any(|seat| shown.is_held_by(seat, &id));
        assert!(is_seated || shown == public, "someone with no seat sees more than a spectator");
    }
}
