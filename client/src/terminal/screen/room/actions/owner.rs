//! The owner's part of the menu: whom to remove or mute, and which seat to free.

use turnhall_protocol::Phase;

use super::{Action, item, line};
use crate::terminal::games::RoomView;
use crate::terminal::room::RoomContext;
use crate::terminal::ui::{Item, Menu};

/// Anyone beyond these keys is reached by a typed command.
const KEYS: &str = "123456789abcdefghijk";

pub fn items(room: &RoomView, context: &RoomContext) -> Vec<Item<Action>> {
    if !room.is_owner() {
        return Vec::new();
    }
    let others = context.others(room);
    let people = |word: &str, is_muted: Option<bool>| {
        let fitting = others
            .iter()
            .filter(|it| is_muted.is_none_or(|is| is == room.state.muted.contains(&it.id)));
        fitting.map(|person| (person.label(), format!("/{word} {}", person.id))).collect()
    };
    let seats = (1..).zip(&room.state.seats).filter(|(_, seat)| !seat.left);
    let seats =
        seats.map(|(number, seat)| (seat.name.clone(), format!("/free {number}"))).collect();
    let lists = [
        (true, 'k', "Remove someone", people("remove", None)),
        (context.has_chat, 't', "Mute someone", people("mute", Some(false))),
        (context.has_chat, 'u', "Unmute someone", people("unmute", Some(true))),
        (room.state.phase != Phase::Playing, 'f', "Free a seat", seats),
    ];
    let offered = lists.into_iter().filter(|list| list.0);
    offered.filter_map(|(_, key, title, choices)| list(key, title, choices)).collect()
}

fn list(key: char, title: &str, choices: Vec<(String, String)>) -> Option<Item<Action>> {
    let choice =
        |(key, (label, command)): (char, &(String, String))| item(key, label, line(command));
    let items: Vec<_> = KEYS.chars().zip(&choices).map(choice).collect();
    (!items.is_empty()).then(|| item(key, title, Action::Ask(Menu::new(title, items))))
}
