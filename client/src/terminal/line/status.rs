//! Where a room stands, in sentences: who is awaited, whose turn it is, or how the match ended.

use turnhall_protocol::{Outcome, Phase, Turn, View};

use super::Typist;
use crate::terminal::games::{self, Choice, Game, Table};
use crate::terminal::room::changes::taken;
use crate::terminal::room::{Venue, tally, verdict};
use crate::terminal::ui::text::{bracketed, listed, sampled};

/// The board, what has happened since an earlier view of the match, and any outcome. In a
/// live room, which has a `venue`, the outcome comes with the tally and the replay's link.
pub fn picture(table: &Table, earlier: Option<&View>, venue: Option<&Venue>) -> Vec<String> {
    let Some(game) = table.game() else { return Vec::new() };
    let mut lines = Vec::new();
    if table.room.replayed && earlier.is_none() {
        lines.push("This is a replay of the last deal, so it sets no record.".into());
    }
    lines.extend(game.recount(earlier, &table.company()));
    if let Some(outcome) = &table.room.outcome {
        // The verdict comes last, since a class's standings are longer than a screen.
        lines.extend(standings(table, outcome));
        if let Some(venue) = venue {
            lines.extend(venue.replay_line(table));
            lines.extend(tally(table).map(|tally| format!("Tally: {tally}.")));
        }
        lines.push(verdict(table, outcome));
    }
    lines
}

/// What the room waits for, and what this terminal can type about it.
pub fn prompt(table: &Table, typist: Typist) -> Vec<String> {
    match table.room.phase {
        Phase::Waiting => waiting(table, typist),
        Phase::Playing => playing(table, typist),
        Phase::Finished => {
            let may_type = typist == Typist::Person && table.is_seated();
            let afterword = table.game().filter(|_| may_type).and_then(|game| game.afterword());
            afterword.map(str::to_owned).into_iter().chain(finished(table, typist)).collect()
        }
    }
}

/// The game and its terms, said once on entering.
pub fn introduction(table: &Table, typist: Typist) -> String {
    let room = &table.room;
    let span = games::clock_span(&room.game);
    let clock = room.turn_seconds.map(|seconds| format!(", with {seconds} s for each {span}"));
    let help = if typist == Typist::Person { " Type /help for help." } else { "" };
    let role = match table.player {
        None => " You are watching.",
        _ if table.is_hosting() => " You are hosting.",
        _ => "",
    };
    format!("The game is {}{}.{role}{help}", room.game, clock.unwrap_or_default())
}

fn waiting(table: &Table, typist: Typist) -> Vec<String> {
    let names = listed(table.names());
    let by = if names.is_empty() { "" } else { ", by " };
    let mut lines = vec![format!("Waiting for players: {}{by}{names}.", taken(table))];
    if typist == Typist::Person && table.is_owner() {
        lines.push(match table.room.capacity {
            ..=2 => "To play a bot instead, type /bot.".into(),
            _ => "The match starts when the room is full, or on /start. /bot seats a bot.".into(),
        });
    }
    lines
}

fn playing(table: &Table, typist: Typist) -> Vec<String> {
    if let Some(game) = table.game().filter(|game| game.is_simultaneous()) {
        return playing_at_once(table, game);
    }
    let whose = |turn: &Turn| {
        let (name, seat) = (table.name(turn.seat), table.room.seats.get(turn.seat));
        let offline = seat.is_some_and(|seat| !seat.online).then_some("offline");
        let situation = table.game().and_then(|game| game.situation(turn.seat));
        let notes = bracketed([situation.as_deref(), time_left(turn).as_deref(), offline], "; ");
        match table.holds(turn.seat) {
            true => format!("Your turn, {name}{notes}."),
            false => format!("{name}'s turn{notes}."),
        }
    };
    let turn = if typist == Typist::Person { table.playable_turn() } else { table.own_turn() };
    let ask = table.game().zip(turn).map(|(game, turn)| game.prompt(turn.seat));
    table.awaited().map(whose).chain(ask.unwrap_or_default()).collect()
}

/// Nobody takes turns, so this says only what to type or who is still at it.
fn playing_at_once(table: &Table, game: &dyn Game) -> Vec<String> {
    if let Some(turn) = table.own_turn() {
        let clock = time_left(turn).map(|left| format!("You have {left}."));
        return clock.into_iter().chain(game.prompt(turn.seat)).collect();
    }
    let names = sampled(table.awaited().map(|turn| table.name(turn.seat)).collect());
    Vec::from_iter((!names.is_empty()).then(|| format!("Waiting for {names}.")))
}

fn time_left(turn: &Turn) -> Option<String> {
    turn.ms_left.map(|ms| format!("{} s left", ms.div_ceil(1000)))
}

fn finished(table: &Table, typist: Typist) -> Option<String> {
    if let Some(menu) = table.menu() {
        let offer = |choice: &Choice| format!("{} to {}", choice.key, choice.effect);
        return Some(format!("Type {}.", menu.iter().map(offer).collect::<Vec<_>>().join(", ")));
    }
    if table.has_asked_for_rematch() {
        return Some(match table.rematch_names(false).as_str() {
            "" => format!("Waiting for someone to join room {}.", table.room.code),
            names => format!("Waiting for {names} to accept a rematch."),
        });
    }
    (typist == Typist::Person).then(|| match table.is_seated() {
        true => "Rematch? Type y to play again, or n to leave.".into(),
        false if table.is_hosting() => "Type /start for another match, or /quit.".into(),
        false => "Stay in case they play again, or type /quit.".into(),
    })
}

/// Everyone's place, where there are more than a winner and a loser.
fn standings(table: &Table, outcome: &Outcome) -> Vec<String> {
    let mut places: Vec<(usize, usize)> = outcome.places.iter().copied().zip(0..).collect();
    places.sort_unstable();
    let line = |&(place, seat): &(usize, usize)| {
        let resigned = table.room.seats.get(seat).is_some_and(|seat| seat.resigned);
        let result = match resigned {
            true => Some("resigned".to_owned()),
            false => table.game().and_then(|game| game.result(seat)),
        };
        format!("{place:3}. {}{}", table.name(seat), bracketed([result.as_deref()], ""))
    };
    if places.len() > 2 { places.iter().map(line).collect() } else { Vec::new() }
}
