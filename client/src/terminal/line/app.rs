//! Line mode's decisions, free of input and output: what to print, send and read next.

use std::time::Duration;

use turnhall_protocol::tournament::Order;
use turnhall_protocol::{Message, Phase, Rematch, Request, RoomState};

use super::{InputSource, news, status};
use crate::terminal::games::RoomView;
use crate::terminal::room::command::{self, Command};
use crate::terminal::room::{RoomContext, changes};
use crate::terminal::tournament::{self, Follower, lines};
use crate::terminal::ui::Failure;
use crate::terminal::ui::text::normalised;
use crate::{Error, Update};

#[derive(Debug, PartialEq)]
pub enum Next {
    Wait,
    Send(Request),
    Exit,
}

pub struct LineApp {
    source: InputSource,
    room: RoomView,
    context: RoomContext,
    has_joined: bool,
    /// Until the server's first state comes, `room` is a placeholder.
    has_state: bool,
    pub is_connected: bool,
    pending: Option<Request>,
    /// A person has been asked to confirm this request, and their next line decides.
    unconfirmed: Option<Request>,
    /// No other line may be read for the turn of the last move that was accepted.
    answered: Option<u64>,
    follower: Option<Follower>,
    /// A script has started this tournament, or has run out of orders for it.
    directed: Option<String>,
    output: Vec<String>,
}

impl LineApp {
    pub fn new(has_joined: bool, context: RoomContext, source: InputSource) -> Self {
        let room = context.view(RoomState::default(), has_joined);
        Self {
            source,
            room,
            context,
            has_joined,
            has_state: false,
            is_connected: true,
            pending: None,
            unconfirmed: None,
            answered: None,
            follower: None,
            directed: None,
            output: Vec::new(),
        }
    }

    pub fn take_output(&mut self) -> Vec<String> {
        std::mem::take(&mut self.output)
    }

    pub fn after(&mut self, elapsed: Duration) -> &mut Self {
        self.room.count_down(elapsed);
        self
    }

    pub fn wants_line(&self) -> bool {
        match self.source {
            // Lines typed ahead wait for the reply, but `/quit` must not wait for a lost server.
            InputSource::Person => self.pending.is_none() || !self.is_connected,
            InputSource::Script => {
                let open = self.room.own_turn().filter(|open| Some(open.turn) != self.answered);
                self.pending.is_none()
                    && (open.is_some() || self.is_at_menu() || self.is_directing())
            }
        }
    }

    /// A script that owns a tournament is read for orders until it has sent `/start`, or would be playing.
    fn is_directing(&self) -> bool {
        self.follower.as_ref().filter(|it| it.is_owner() && !self.has_state).is_some_and(|it| {
            let is_free =
                it.state.phase == Phase::Waiting || it.state.entrant(&it.player).is_none();
            is_free && self.directed.as_ref() != Some(&it.state.code)
        })
    }

    /// What a tournament calls for, once nothing else does: going to the player's match, or a script's end.
    pub fn follow_up(&mut self) -> Next {
        let Some(follower) = self.follower.as_mut().filter(|_| self.pending.is_none()) else {
            return Next::Wait;
        };
        let is_over = follower.is_over() && self.source == InputSource::Script;
        match follower.take_join() {
            Some(join) => self.send(join),
            None if is_over && !self.is_directing() => Next::Exit,
            None => Next::Wait,
        }
    }

    fn forget_room(&mut self) {
        (self.room, self.has_state, self.answered) =
            (self.context.view(RoomState::default(), false), false, None);
    }

    pub fn update(&mut self, update: Update) -> Result<Next, Failure> {
        match update {
            Update::Room(_) | Update::Left(_) if self.pending == Some(Request::Leave) => {}
            Update::Room(room) => return Ok(self.show(*room)),
            Update::Chat(chat) => {
                self.context.on_chat(&chat);
                self.output.push(format!(
                    "<{}> {}",
                    self.context.speaker(&chat, &self.room),
                    chat.text
                ));
            }
            Update::Tournament(state) => {
                let before = Follower::update(&mut self.follower, *state, &self.context.player);
                self.output
                    .extend(self.follower.iter().flat_map(|it| lines::news(before.as_ref(), it)));
            }
            Update::Left(left) if self.follower.is_some() => {
                self.output.push(changes::left(&left));
                self.forget_room();
            }
            Update::People(people) => self.context.people = people,
            Update::Renamed(it) => self.output.push(changes::renamed(&it.name)),
            Update::Announcement(it) => self.output.push(format!("Announcement: {}", it.text)),
            Update::LinkLost(cause) => {
                self.is_connected = false;
                self.output.push(format!("Lost the server: {cause}. Reconnecting..."));
            }
            Update::LinkRestored => {
                // A server that was restored from a backup may have opened that turn again.
                (self.is_connected, self.answered) = (true, None);
                self.output.push("Reconnected.".into());
                let turn = self.room.playable_turn().map(|open| open.turn);
                if self.has_state
                    && !matches!(&self.pending, Some(Request::Play(play)) if Some(play.turn) == turn)
                {
                    self.prompt();
                }
            }
            Update::Left(left) => return Err(changes::left(&left).into()),
            Update::Closed(error) => return Err(error.into()),
            _ => {}
        }
        Ok(Next::Wait)
    }

    pub fn replied(&mut self, result: Result<Message, Error>) -> Result<Next, Failure> {
        match (self.pending.take(), result) {
            (Some(Request::Leave), Ok(_)) => {
                self.output.push(format!("You have left room {}.", self.room.state.code));
                if self.follower.is_none() {
                    return Ok(Next::Exit);
                }
                self.forget_room();
            }
            (Some(Request::Direct(direct)), Ok(_)) => {
                self.directed = (direct.order == Order::Start).then_some(direct.tournament);
                let is_unseen =
                    matches!(direct.order, Order::SetResult { .. } | Order::Remove { .. });
                self.output.extend(is_unseen.then(|| "Done.".into()));
            }
            (Some(Request::Play(play)), Ok(_)) => self.answered = Some(play.turn),
            (Some(Request::Remove(_)), Ok(_)) => self.output.push("Removed.".into()),
            (Some(Request::Readmit(_)), Ok(_)) => self.output.push("They can come back.".into()),
            (Some(Request::Join(_)), Ok(_)) if !std::mem::replace(&mut self.has_joined, true) => {
                return Ok(self.show(self.room.state.clone()));
            }
            (_, Ok(Message::Welcome(welcome))) => self.output.push(changes::renamed(&welcome.name)),
            (_, Ok(_)) => {}
            (_, Err(error)) => self.refuse(error.to_string()),
        }
        Ok(Next::Wait)
    }

    /// Takes a line of input, or `None` at its end.
    pub fn typed(&mut self, line: Option<String>) -> Result<Next, Failure> {
        let line = match (line, self.source) {
            (None, InputSource::Person) => return Ok(self.quit()),
            (None, InputSource::Script) if self.is_at_menu() => return Ok(Next::Exit),
            (None, InputSource::Script) if self.is_directing() => {
                self.directed = self.follower.as_ref().map(|it| it.state.code.clone());
                return Ok(Next::Wait);
            }
            (None, InputSource::Script) => {
                let why =
                    format!("The input ended before the match did. {}", self.room.rejoin_advice());
                return Err(why.into());
            }
            (Some(line), InputSource::Script) if line.is_empty() => return Ok(Next::Wait),
            (Some(line), _) => line,
        };
        if self.source == InputSource::Script {
            self.output.push(format!("> {line}"));
        }
        let command = match self.unconfirmed.take() {
            Some(request) if matches!(&*normalised(&line), "y" | "yes") => {
                Ok(Command::Send(request))
            }
            Some(_) => Ok(Command::Print(vec!["Nothing was done.".into()])),
            None => self.parse(&line),
        };
        match command {
            Ok(Command::Quit) => return Ok(self.quit()),
            Ok(Command::Confirm(question, request)) if self.source == InputSource::Person => {
                self.output.push(format!("{question} Type y or n."));
                self.unconfirmed = Some(request);
            }
            Ok(Command::Send(_)) if self.pending.is_some() => {
                self.output
                    .push("Not sent: your last line is still waiting for the server.".into());
            }
            Ok(Command::Send(request) | Command::Confirm(_, request)) => {
                return Ok(self.send(request));
            }
            Ok(Command::Print(lines)) => {
                self.output.extend(lines);
                if self.is_at_menu() {
                    self.prompt();
                }
            }
            Ok(Command::Show) => {
                self.output.extend(status::describe(&self.room, None, Some(&self.context)));
                self.prompt();
            }
            Err(_) if line.is_empty() && !self.is_at_menu() => {}
            Err(why) => self.refuse(why),
        }
        Ok(Next::Wait)
    }

    fn parse(&self, line: &str) -> Result<Command, String> {
        let in_room = || command::parse(line, &self.room, &self.context);
        match &self.follower {
            Some(follower) if !self.has_state => tournament::command::parse_alone(line, follower),
            Some(follower) => tournament::command::parse_beside(line, follower, in_room),
            None => in_room(),
        }
    }

    fn show(&mut self, state: RoomState) -> Next {
        if self.follower.is_some() && state.code != self.room.state.code {
            self.forget_room();
            self.has_joined = matches!(self.pending, Some(Request::Join(_)));
        }
        let mut room = self.context.view(state, self.has_joined);
        if self.source == InputSource::Person {
            room.follow(&self.room);
        }
        let before = std::mem::replace(&mut self.room, room);
        let (old, new) = (&before.state, &self.room.state);
        let is_first = !std::mem::replace(&mut self.has_state, true);
        // A reader that fell behind may go from one match straight to the next.
        let is_over = new.phase == Phase::Finished && !self.room.is_latecomer()
            || old.phase == Phase::Playing && old.match_id != new.match_id;

        let known = (!is_first).then_some(&before);
        self.output.extend(news::since(known, &self.room, &self.context, self.source));
        // While reconnecting, the prompt is held back so that it follows "Reconnected."
        if self.is_connected && (is_first || news::outdates_prompt(&before, &self.room)) {
            self.prompt();
        }
        let hint = news::hint(&self.room, self.source);
        if hint != news::hint(&before, self.source) {
            self.output.extend(hint);
        }

        match self.source {
            _ if self.follower.is_some() => Next::Wait,
            InputSource::Script if is_over && !self.is_at_menu() => Next::Exit,
            InputSource::Script if self.room.has_stand_in() && !before.has_stand_in() => {
                self.send(command::take_seat(&self.room))
            }
            // A script is not read between matches, so it could not ask for the one it came for.
            InputSource::Script if is_first && self.room.is_latecomer() => {
                self.send(Request::Rematch(Rematch::default()))
            }
            _ => Next::Wait,
        }
    }

    fn send(&mut self, request: Request) -> Next {
        if !self.is_connected {
            self.output.push(changes::WILL_SEND.into());
        }
        self.pending = Some(request.clone());
        Next::Send(request)
    }

    fn refuse(&mut self, why: String) {
        self.output.push(why);
        if self.room.playable_turn().is_some() || self.is_at_menu() {
            self.prompt();
        }
    }

    fn is_at_menu(&self) -> bool {
        self.room.menu().is_some()
    }

    fn prompt(&mut self) {
        self.output.extend(status::prompt(&self.room, self.source));
    }

    fn quit(&mut self) -> Next {
        self.output.extend(self.room.exit_message());
        Next::Exit
    }
}
