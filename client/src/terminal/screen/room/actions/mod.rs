//! What can be done in a room besides moving, as it stands: in the menu, and at one key.

mod owner;

use turnhall_protocol::{Phase, Request};

use crate::terminal::games::Table;
use crate::terminal::games::catalogue::offer;
use crate::terminal::room::Venue;
use crate::terminal::room::command::{self, take_back};
use crate::terminal::screen::effect::Effect;
use crate::terminal::ui::{Item, Menu};

#[derive(Clone)]
pub enum Action {
    /// As it would be typed in line mode.
    Line(String),
    Effect(Effect),
    /// A label, and the start of the command that the typed text finishes.
    Compose(String, Option<String>),
    Ask(Menu<Action>),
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

/// What the room is waiting for someone to do, which takes one key.
pub fn offers(table: &Table) -> Vec<Item<Action>> {
    let may_start = table.is_owner() && table.room.capacity > 2;
    let mut offers = match table.room.phase {
        _ if table.has_stand_in() => vec![item('j', "take your seat back", line("/join"))],
        Phase::Waiting => {
            let start = may_start.then(|| item('s', "start now", line("/start")));
            seating(table).into_iter().chain(start).collect()
        }
        Phase::Playing => Vec::new(),
        Phase::Finished if table.menu().is_some() => {
            vec![item('n', "new hand", line("n")), item('r', "replay it", line("r"))]
        }
        Phase::Finished if table.is_seated() && !table.has_asked_for_rematch() => {
            vec![item('r', "rematch", line("/rematch"))]
        }
        Phase::Finished if table.is_owner() && !table.is_seated() => {
            vec![item('s', "start another", line("/start"))]
        }
        Phase::Finished => Vec::new(),
    };
    let is_outsider = !table.is_seated() && !table.has_stand_in();
    if is_outsider && has_free_seat(table) && table.room.phase != Phase::Playing {
        offers.push(item('j', "take a seat", send(take_back(table))));
    }
    offers.extend((!table.is_playing()).then(|| item('q', "leave", leave(table))));
    offers
}

pub fn menu(table: &Table, venue: &Venue, has_bell: bool) -> Menu<Action> {
    let lobby =
        if table.is_seated() { "Go to the lobby, keeping your seat" } else { "Go to the lobby" };
    let mut items = vec![item('l', lobby, send(Request::Lobby))];
    items.extend(table.is_playing().then(|| item('r', "Resign", resign(table))));
    if table.room.phase != Phase::Playing || table.game().is_some_and(|it| it.anyone_may_enter()) {
        items.extend(seating(table).into_iter().map(capitalised));
        let may_open = table.is_seated() && may_grow(table);
        items.extend(may_open.then(|| item('o', "Open another seat", line("/open"))));
    }
    if let Some(seat) = table.absentee().filter(|_| table.is_owner()) {
        let label = format!("Hand {}'s seat to a bot", table.name(seat));
        items.push(item('h', &label, levels(&format!("/replace {}", seat + 1))));
    }
    if table.is_owner() && table.room.phase != Phase::Playing && table.room.capacity > 2 {
        items.push(item('s', "Start with those who are seated", line("/start")));
    }
    items.extend(owner::items(table, venue));
    items.extend(table.is_seated().then(|| item('q', "Give up your seat and leave", leave(table))));
    let bell = if has_bell { "Mute the bell" } else { "Unmute the bell" };
    items.push(item('m', bell, Action::Effect(Effect::ToggleBell)));
    items.push(item('?', "Help", Action::Help));
    items.push(item('x', "Exit Turnhall", line("/quit")));
    Menu::new("Menu", items)
}

fn seating(table: &Table) -> Vec<Item<Action>> {
    let may_add_bot =
        table.is_owner() && has_free_seat(table) && table.room.phase != Phase::Playing;
    let may_add_guest = table.player.is_some()
        && offer(&table.room.game).is_none_or(|offer| offer.takes_guests)
        && (has_free_seat(table) || may_grow(table));
    let guest = Action::Compose("Guest's name:".into(), Some("/add ".into()));
    let bot = may_add_bot.then(|| item('b', "add a bot", levels("/bot")));
    bot.into_iter().chain(may_add_guest.then(|| item('g', "add a guest", guest))).collect()
}

fn may_grow(table: &Table) -> bool {
    offer(&table.room.game).is_none_or(|offer| table.room.capacity < *offer.seats.end())
}

fn has_free_seat(table: &Table) -> bool {
    table.taken_seats().count() < table.room.capacity
}

fn levels(command: &str) -> Action {
    let level = |(key, name): (char, &str)| item(key, name, line(&format!("{command} {name}")));
    let items = [('e', "Easy"), ('m', "Medium"), ('h', "Hard")].map(level);
    Action::Ask(Menu::new("Which bot?", items.into()))
}

fn resign(table: &Table) -> Action {
    let seats: Vec<_> =
        table.own_seats().filter(|&seat| !table.room.seats[seat].resigned).collect();
    let for_seat = |(key, &seat): (char, &usize)| {
        let request = command::resign(table, Some(seat));
        match seats.len() {
            1 if !table.room.seats[seat].guest => item('y', "Yes, resign", send(request)),
            _ => item(key, &format!("Resign for {}", table.name(seat)), send(request)),
        }
    };
    confirm("Resign this match?", ('1'..='9').chain('a'..='m').zip(&seats).map(for_seat).collect())
}

fn leave(table: &Table) -> Action {
    match table.player {
        None => send(Request::Lobby),
        _ if table.is_playing() => confirm(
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
