//! Playing a program's matches: entering rooms, answering turns, and asking for rematches.

use std::io::{IsTerminal, Write, stderr};
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use serde_json::json;
use tokio::time::{Interval, MissedTickBehavior, interval};
use turnhall_protocol::tournament::Which;
use turnhall_protocol::{
    AddSeat, Create, Enter, ErrorCode, Level, Message, Phase, Play, Quick, Rematch, Request,
    RoomState, Turn, build,
};

use super::program::Program;
use super::tally::Tally;
use crate::terminal::room::changes;
use crate::terminal::tournament::{Follower, lines};
use crate::terminal::ui::Failure;
use crate::terminal::ui::console::warn;
use crate::{Client, Error, Update, Updates};

/// A server takes a request every 20 ms, and one that enters a room every 500 ms.
const PACE: Duration = Duration::from_millis(21);
const ENTERING_PACE: Duration = Duration::from_millis(510);
/// A program is stopped once this many of its actions in a row have been refused.
const MOST_REFUSALS: usize = 20;
/// Where standard error is not a terminal, progress takes this many lines.
const PROGRESS_LINES: u32 = 10;

pub enum Entrance {
    Open(Create, Vec<Level>),
    Join(Enter),
    Quick(Quick),
    Tournament(Which),
}

pub struct Runner<'a> {
    client: &'a Client,
    updates: Updates,
    program: Program,
    wanted: u32,
    tally: Tally,
    /// The newest state, and when it came.
    room: RoomState,
    heard_at: Instant,
    /// The match that the program is in, until that has been counted.
    playing: Option<String>,
    follower: Option<Follower>,
    pace: Interval,
}

fn paced(period: Duration) -> Interval {
    let mut pace = interval(period);
    pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
    pace
}

impl<'a> Runner<'a> {
    pub fn new(client: &'a Client, updates: Updates, program: Program, wanted: u32) -> Self {
        let (tally, room, playing) = Default::default();
        Self {
            client,
            updates,
            program,
            wanted,
            tally,
            room,
            heard_at: Instant::now(),
            playing,
            follower: None,
            pace: paced(PACE),
        }
    }

    pub async fn play(&mut self, entrance: &Entrance) -> Result<(), Failure> {
        let mut entering = paced(ENTERING_PACE);
        entering.tick().await;
        self.enter(entrance).await?;
        if matches!(entrance, Entrance::Tournament(_)) {
            return self.play_tournament().await;
        }
        while self.tally.matches() < self.wanted {
            let has_asked = self.own_seat().is_some_and(|seat| self.room.seats[seat].rematch);
            match self.own_seat().and_then(|seat| self.room.turn_of(seat)).cloned() {
                Some(turn) => self.answer(&turn).await?,
                None if self.own_seat().is_none() => {
                    return Err("The program no longer has a seat in the room.".into());
                }
                None if self.room.phase != Phase::Finished || has_asked => self.wait().await?,
                // Whoever was met by chance may not want a rematch.
                None if matches!(entrance, Entrance::Quick(_)) => {
                    entering.tick().await;
                    self.send(Request::Leave).await??;
                    self.enter(entrance).await?;
                }
                None => {
                    let match_id = self.room.match_id.clone();
                    self.send(Request::Rematch(build!(Rematch { match_id }))).await??;
                }
            }
        }
        Ok(())
    }

    async fn play_tournament(&mut self) -> Result<(), Failure> {
        while !self.follower.as_ref().is_some_and(Follower::is_over) {
            if let Some(join) = self.follower.as_mut().and_then(Follower::take_join) {
                // A room that has closed meanwhile was a walkover, and the tournament goes on.
                let joined = self.send(join).await?;
                joined.err().into_iter().for_each(|error| warn(&error.to_string()));
            } else if let Some(turn) =
                self.own_seat().and_then(|seat| self.room.turn_of(seat)).cloned()
            {
                self.answer(&turn).await?;
            } else {
                self.wait().await?;
            }
        }
        Ok(())
    }

    /// Waits for news. A program that has crashed must not be given a match to forfeit.
    async fn wait(&mut self) -> Result<(), Failure> {
        let update = tokio::select! {
            update = self.updates.next() => update,
            how = self.program.ended(), if self.room.phase != Phase::Playing => return Err(how.into()),
        };
        self.note(update)?;
        self.catch_up()
    }

    pub async fn finish(self) -> Tally {
        self.program.stop().await;
        self.tally
    }

    async fn enter(&mut self, entrance: &Entrance) -> Result<(), Failure> {
        let (request, bots) = match entrance {
            Entrance::Open(create, bots) => (Request::Create(create.clone()), &bots[..]),
            Entrance::Join(enter) => (Request::Join(enter.clone()), &[][..]),
            Entrance::Quick(quick) => (Request::Quick(quick.clone()), &[][..]),
            Entrance::Tournament(which) => {
                return Ok(self.send(Request::JoinTournament(which.clone())).await?.map(drop)?);
            }
        };
        self.send(request).await??;
        for &bot in bots {
            self.send(Request::AddSeat(build!(AddSeat { bot: Some(bot) }))).await??;
        }
        if self.tally.matches() == 0 {
            let (RoomState { game, code, .. }, name) = (&self.room, &self.client.welcome().name);
            let wait =
                if self.room.phase == Phase::Playing { "" } else { " Waiting for the others." };
            warn(&format!("Playing {game} as {name} in room {code}.{wait}"));
        }
        Ok(())
    }

    /// Asks the program until an action is accepted, or the turn has passed.
    async fn answer(&mut self, &Turn { seat, turn, .. }: &Turn) -> Result<(), Failure> {
        let mut refused = None;
        for _ in 0..MOST_REFUSALS {
            let room = &self.room;
            let Some(open) = room.to_move.iter().find(|open| open.turn == turn) else {
                return Ok(());
            };
            let ms_left = open
                .ms_left
                .map(|ms| ms.saturating_sub(self.heard_at.elapsed().as_millis() as u64));
            let mut line = json!({"game": room.game, "match": room.match_id, "seat": seat, "view": room.view, "ms_left": ms_left, "refused": refused});
            room.scene.iter().for_each(|scene| line["scene"] = json!(scene));
            let action = self.program.ask(&line).await?;
            match self.send(Request::Play(Play::new(turn, &action))).await? {
                Err(Error::Refused(it))
                    if matches!(it.code, ErrorCode::IllegalAction | ErrorCode::BadRequest) =>
                {
                    refused = Some(it.message)
                }
                Err(error)
                    if !matches!(
                        error.code(),
                        Some(ErrorCode::StaleTurn | ErrorCode::WrongPhase | ErrorCode::NotInRoom)
                    ) =>
                {
                    return Err(error.into());
                }
                _ => return Ok(()),
            }
        }
        let (last, why) = (self.program.quote(), refused.unwrap_or_default());
        Err(format!("The program played {MOST_REFUSALS} illegal actions in a row. The last was {last}: {why}").into())
    }

    /// Makes a request, and takes in the state that shows its effect. The inner error is the request's own.
    async fn send(&mut self, request: Request) -> Result<Result<Message, Error>, Failure> {
        self.pace.tick().await;
        let reply = self.client.request(request).await;
        self.catch_up().map(|()| reply)
    }

    fn catch_up(&mut self) -> Result<(), Failure> {
        while let Some(update) = tokio::task::unconstrained(self.updates.next()).now_or_never() {
            self.note(update)?;
        }
        Ok(())
    }

    fn note(&mut self, update: Option<Update>) -> Result<(), Failure> {
        match update.unwrap_or(Update::Closed(Error::Closed)) {
            Update::Room(room) => {
                (self.room, self.heard_at) = (*room, Instant::now());
                self.count();
            }
            Update::LinkLost(cause) => warn(&format!("Lost the server: {cause}. Reconnecting...")),
            Update::Tournament(state) => {
                let before =
                    Follower::update(&mut self.follower, *state, &self.client.welcome().player);
                let news = self.follower.iter().flat_map(|it| lines::news(before.as_ref(), it));
                news.for_each(|line| warn(&line));
            }
            Update::Left(_) if self.follower.is_some() => self.room = RoomState::default(),
            Update::Left(left) => return Err(changes::left(&left).into()),
            Update::Closed(error) => return Err(error.into()),
            _ => {}
        }
        Ok(())
    }

    /// A match counts once, and only if it ended while the program was there.
    fn count(&mut self) {
        let Some(outcome) = &self.room.outcome else {
            return self.playing.clone_from(&self.room.match_id);
        };
        let id = self.playing.take().filter(|id| Some(id) == self.room.match_id.as_ref());
        let Some((id, seat)) = id.zip(self.own_seat()) else { return };
        self.tally.add(id, outcome, seat);
        let (done, wanted) = (self.tally.matches(), self.wanted);
        let line = format!(
            "{done} of {wanted}{}",
            self.tally.results().map_or(String::new(), |it| format!(": {it}"))
        );
        if done < wanted && stderr().is_terminal() {
            let _ = write!(stderr(), "{line}\r");
        } else if done % wanted.div_ceil(PROGRESS_LINES) == 0 && wanted > 1 {
            warn(&line);
        }
    }

    fn own_seat(&self) -> Option<usize> {
        (0..self.room.seats.len())
            .find(|&seat| self.room.is_held_by(seat, &self.client.welcome().player))
    }
}
