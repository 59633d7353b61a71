//! What can be done in a room besides moving: the menu, and the shortcuts of one key.

mod owner;

use turnhall_protocol::{AddSeat, Phase, Request, build};

use crate::terminal::games::RoomView;
use crate::terminal::room::RoomContext;
use crate::terminal::room::command::{self, take_seat};
use crate::terminal::screen::effect::Effect;
use crate::terminal::ui::{Item, Menu};

#[derive(Clone)]
pub enum Action {
    Line(String),
    Effect(Effect),
    /// The user is shown the label, and types the rest of the command that the second text begins.
    Compose(String, Option<String>),
    Ask(Menu<Action>),
    ReadChat,
    Help,
}

pub fn item(key: char, label: &str, value: Action) -> Item<Action> {
    Item { key, label: label.into(), value }
}

pub fn send(request: Request) -> Action {
    Action::Effect(Effect::Send(vec![request]))
}

pub fn line(line: &str) -> Action {
    Action::Line(line.into())
}

/// Whatever the room is waiting for someone to do takes one key.
pub fn shortcuts(room: &RoomView) -> Vec<Item<Action>> {
    if room.state.tournament.is_some() {
        return Vec::from_iter(
            (!room.is_playing()).then(|| item('q', "tournament", send(Request::Lobby))),
        );
    }
    let may_start = room.is_owner() && room.state.capacity > 2;
    let mut shortcuts = match room.state.phase {
        _ if room.has_stand_in() => vec![item('j', "take your seat back", line("/join"))],
        Phase::Waiting => {
            let start = may_start.then(|| item('s', "start now", line("/start")));
            seating(room).into_iter().chain(start).collect()
        }
        Phase::Playing if may_end(room) && room.game().is_some_and(|game| game.is_held_up()) => {
            vec![item('e', "end the game", line("/end"))]
        }
        Phase::Playing => Vec::new(),
        Phase::Finished if room.state.series.is_some() && room.player.is_some() => {
            vec![item('r', "next game", line("/rematch")), item('t', "totals", line("/series"))]
        }
        Phase::Finished if room.menu().is_some() => {
            vec![item('n', "new hand", line("n")), item('r', "replay it", line("r"))]
        }
        Phase::Finished if room.is_seated() && !room.has_asked_for_rematch() => {
            vec![item('r', "rematch", line("/rematch"))]
        }
        Phase::Finished if room.is_owner() && !room.is_seated() => {
            vec![item('s', "start another", line("/start"))]
        }
        Phase::Finished => Vec::new(),
    };
    let is_outsider = !room.has_own_seat() && !room.has_stand_in();
    if is_outsider && has_free_seat(room) && room.state.phase != Phase::Playing {
        shortcuts.push(item('j', "take a seat", send(take_seat(room))));
    }
    // A latecomer at an alley opens a seat for themselves.
    let is_late = !room.is_seated() && room.keeps_score() && room.state.phase != Phase::Waiting;
    if is_late
        && !shortcuts.iter().any(|it| it.key == 'j')
        && (has_free_seat(room) || !is_locked_out(room))
    {
        let open = (!has_free_seat(room)).then(|| Request::AddSeat(build!(AddSeat { open: true })));
        let requests = open.into_iter().chain([take_seat(room)]).collect();
        shortcuts.push(item('j', "take a seat", Action::Effect(Effect::Send(requests))));
    }
    shortcuts.extend((!room.is_playing()).then(|| item('q', "leave", leave(room))));
    shortcuts
}

pub fn menu(room: &RoomView, context: &RoomContext, has_bell: bool) -> Menu<Action> {
    let lobby =
        if room.is_seated() { "Go to the lobby, keeping your seat" } else { "Go to the lobby" };
    let mut items = vec![item('l', lobby, send(Request::Lobby))];
    items.extend(room.is_playing().then(|| match room.keeps_score() {
        true => item(
            'r',
            "Someone has gone home",
            Action::Compose("Who?".into(), Some("/gone ".into())),
        ),
        false => item('r', "Resign", resign(room)),
    }));
    items.extend(may_end(room).then(|| item('e', "End the game", line("/end"))));
    items.extend(room.state.series.is_some().then(|| item('t', "The series", line("/series"))));
    if room.state.phase != Phase::Playing || room.game().is_some_and(|it| it.anyone_may_enter()) {
        items.extend(seating(room).into_iter().map(capitalised));
        let may_open = room.is_seated() && may_grow(room) && !is_locked_out(room);
        items.extend(may_open.then(|| item('o', "Open another seat", line("/open"))));
    }
    if let Some(seat) = room.offline_seat().filter(|_| room.is_owner()) {
        let label = format!("Hand {}'s seat to a bot", room.name(seat));
        items.push(item('h', &label, levels(&format!("/replace {}", seat + 1))));
    }
    if room.is_owner() && room.state.phase != Phase::Playing && room.state.capacity > 2 {
        items.push(item('s', "Start with those who are seated", line("/start")));
    }
    items.extend(owner::items(room, context));
    items.extend(room.is_seated().then(|| item('q', "Give up your seat and leave", leave(room))));
    items.push(item('c', "Read the chat", Action::ReadChat));
    items.push(item(
        'n',
        "Change your name",
        Action::Compose("Name:".into(), Some("/name ".into())),
    ));
    let bell = if has_bell { "Mute the bell" } else { "Unmute the bell" };
    items.push(item('m', bell, Action::Effect(Effect::ToggleBell)));
    items.push(item('?', "Help", Action::Help));
    items.push(item('x', "Exit Turnhall", line("/quit")));
    Menu::new("Menu", items)
}

fn seating(room: &RoomView) -> Vec<Item<Action>> {
    if is_locked_out(room) {
        return Vec::new();
    }
    let is_alone = room.taken_seats().count() < 2;
    let may_add_bot = (room.is_in_charge() || room.is_owner() && is_alone)
        && has_free_seat(room)
        && !room.keeps_score()
        && room.info().is_none_or(|game| game.bots)
        && room.state.phase != Phase::Playing;
    let may_add_guest = room.player.is_some()
        && room.info().is_none_or(|game| !game.secrets)
        && (has_free_seat(room) || may_grow(room));
    let guest = Action::Compose("Guest's name:".into(), Some("/add ".into()));
    let bot = may_add_bot.then(|| item('b', "add a bot", levels("/bot")));
    bot.into_iter().chain(may_add_guest.then(|| item('g', "add a guest", guest))).collect()
}

fn may_end(room: &RoomView) -> bool {
    room.keeps_score()
        && room.state.phase == Phase::Playing
        && (room.is_seated() || room.is_owner())
}

/// Only whoever is in charge can add a seat to a locked room, and nobody to a tournament's.
fn is_locked_out(room: &RoomView) -> bool {
    room.state.locked && !room.is_in_charge() || room.state.tournament.is_some()
}

fn may_grow(room: &RoomView) -> bool {
    room.info().is_none_or(|game| room.state.capacity < game.seats[1])
}

fn has_free_seat(room: &RoomView) -> bool {
    room.taken_seats().count() < room.state.capacity
}

fn levels(command: &str) -> Action {
    let level = |(key, name): (char, &str)| item(key, name, line(&format!("{command} {name}")));
    let items = [('e', "Easy"), ('m', "Medium"), ('h', "Hard")].map(level);
    Action::Ask(Menu::new("Which bot?", items.into()))
}

fn resign(room: &RoomView) -> Action {
    let seats: Vec<_> = room.own_seats().filter(|&seat| !room.state.seats[seat].resigned).collect();
    let for_seat = |(key, &seat): (char, &usize)| {
        let request = command::resign(room, Some(seat));
        match seats.len() {
            1 if !room.state.seats[seat].guest => item('y', "Yes, resign", send(request)),
            _ => item(key, &format!("Resign for {}", room.name(seat)), send(request)),
        }
    };
    confirm("Resign this match?", ('1'..='9').chain('a'..='m').zip(&seats).map(for_seat).collect())
}

fn leave(room: &RoomView) -> Action {
    match room.player {
        None => send(Request::Lobby),
        _ if room.is_playing() && room.keeps_score() => confirm(
            "The rest bowl on without you",
            vec![item('y', "Leave, keeping the score so far", line("/leave"))],
        ),
        _ if room.is_playing() => confirm(
            "Leaving resigns this match",
            vec![item('y', "Resign and leave", line("/leave"))],
        ),
        _ => line("/leave"),
    }
}

/// The harmless answer comes first, where a hasty Enter lands.
pub fn confirm(question: &str, answers: Vec<Item<Action>>) -> Action {
    let no = item('n', "No, play on", Action::Effect(Effect::None));
    Action::Ask(Menu::new(question, [vec![no], answers].concat()))
}

fn capitalised(mut item: Item<Action>) -> Item<Action> {
    item.label[..1].make_ascii_uppercase();
    item
}
