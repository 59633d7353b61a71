//! The owner's part of the menu: locking, whom to remove or mute, and which seat to free.

use turnhall_protocol::Phase;

use super::{Action, item, line};
use crate::terminal::games::{RoomView, label};
use crate::terminal::room::RoomContext;
use crate::terminal::ui::{Item, Menu, NO_KEY};

/// Anyone beyond these keys is reached by the arrows.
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
    let seats = seats.map(|(number, seat)| (label(seat), format!("/free {number}"))).collect();
    let removed =
        context.removed().into_iter().map(|it| (it.label(), format!("/readmit {}", it.id)));
    let (state, is_in_charge) = (&room.state, room.is_in_charge());
    let lists = [
        (is_in_charge, 'k', "Remove someone", people("remove", None)),
        (is_in_charge, 'a', "Let someone back in", removed.collect()),
        (is_in_charge, 't', "Mute someone", people("mute", Some(false))),
        (is_in_charge, 'u', "Unmute someone", people("unmute", Some(true))),
        (state.phase != Phase::Playing, 'f', "Free a seat", seats),
    ];
    let may_switch = is_in_charge && !state.quick;
    let switches = [
        (may_switch && !state.locked, 'z', "Lock the room against newcomers", "/lock"),
        (may_switch && state.locked, 'z', "Unlock the room", "/unlock"),
        (may_switch && context.has_chat && !state.no_chat, 'v', "Turn the chat off", "/chat off"),
        (may_switch && context.has_chat && state.no_chat, 'v', "Turn the chat on", "/chat on"),
        (is_in_charge && !context.people.watchers.is_empty(), 'w', "Who is watching", "/people"),
    ];
    let switches = switches
        .into_iter()
        .filter(|it| it.0)
        .map(|(_, key, label, it)| item(key, label, line(it)));
    let lists = lists.into_iter().filter(|list| list.0);
    switches.chain(lists.filter_map(|(_, key, title, choices)| list(key, title, choices))).collect()
}

fn list(key: char, title: &str, choices: Vec<(String, String)>) -> Option<Item<Action>> {
    let choice =
        |(key, (label, command)): (char, &(String, String))| item(key, label, line(command));
    let items: Vec<_> =
        KEYS.chars().chain(std::iter::repeat(NO_KEY)).zip(&choices).map(choice).collect();
    (!items.is_empty()).then(|| item(key, title, Action::Ask(Menu::new(title, items))))
}
