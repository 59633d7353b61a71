//! Where a room stands, in sentences: who is awaited, whose turn it is, or how the match ended.

use turnhall_protocol::{Outcome, Phase, Reason, Turn, View};

use super::InputSource;
use crate::terminal::games::{self, Choice, Game, RoomView};
use crate::terminal::room::changes::{HIDDEN, taken, waiting_for};
use crate::terminal::room::{RoomContext, command, outcome_line, series, tally};
use crate::terminal::ui::text::{COLUMNS, bracketed, listed, listed_briefly};

/// Gives the board, what has happened since an earlier view of the match, and any outcome. In a
/// live room, which has a `context`, the outcome comes with the tally and the replay's link.
pub fn describe(
    room: &RoomView,
    earlier: Option<&View>,
    context: Option<&RoomContext>,
) -> Vec<String> {
    let Some(game) = room.game() else { return Vec::new() };
    let mut lines = Vec::new();
    if room.state.replayed && earlier.is_none() {
        lines.push("This is a replay of the last deal, so it sets no record.".into());
    }
    lines.extend(game.describe(earlier, &room.roster()));
    if let Some(outcome) = &room.state.outcome {
        // The winner comes last, since a list of forty places is longer than a screen.
        lines.extend(places(room, outcome));
        let own = room.roster().own_place(&outcome.places);
        lines.extend(own.filter(|_| outcome.reason != Reason::Abandoned).map(|it| it + "."));
        if let Some(context) = context {
            lines.extend(context.replay_line(room));
            match &room.state.series {
                Some(series) if series.matches.len() > 1 => lines.extend(series::table(series)),
                _ => lines.extend(tally(room).map(|tally| format!("Tally: {tally}."))),
            }
        }
        lines.push(outcome_line(room, outcome, COLUMNS));
    }
    lines
}

pub fn prompt(room: &RoomView, source: InputSource) -> Vec<String> {
    match room.state.phase {
        Phase::Playing if room.state.view.is_none() => vec![HIDDEN.into()],
        Phase::Finished if room.state.tournament.is_some() => Vec::from_iter(
            room.state.pause_ms_left.map(|_| "The next match is about to begin.".into()),
        ),
        Phase::Waiting => waiting(room, source),
        Phase::Playing => playing(room, source),
        Phase::Finished => {
            let may_type = source == InputSource::Person && room.is_seated();
            let post_match_hint =
                room.game().filter(|_| may_type).and_then(|game| game.post_match_hint());
            post_match_hint.map(str::to_owned).into_iter().chain(finished(room, source)).collect()
        }
    }
}

pub fn introduction(room: &RoomView, source: InputSource) -> String {
    let state = &room.state;
    let span = games::clock_unit(&state.game);
    let clock = state.turn_seconds.map(|seconds| format!(", with {seconds} s for each {span}"));
    let help = if source == InputSource::Person { " Type /help for help." } else { "" };
    let role = match room.player {
        None => " You are watching.",
        _ if room.is_hosting() => " You are hosting.",
        _ => "",
    };
    format!("The game is {}{}.{role}{help}", state.game, clock.unwrap_or_default())
}

fn waiting(room: &RoomView, source: InputSource) -> Vec<String> {
    if let Some(absent) = waiting_for(room) {
        return vec![format!("{absent}.")];
    }
    let names = listed(room.names());
    let by = if names.is_empty() { "" } else { ", by " };
    let mut lines = vec![format!("Waiting for players: {}{by}{names}.", taken(room))];
    if source == InputSource::Person && room.is_owner() {
        lines.push(match room.state.capacity {
            _ if room.keeps_score() => {
                "The game starts when the room is full, or on /start. /add seats a guest.".into()
            }
            ..=2 => "To play a bot instead, type /bot.".into(),
            _ => "The match starts when the room is full, or on /start. /bot seats a bot.".into(),
        });
    }
    lines
}

fn playing(room: &RoomView, source: InputSource) -> Vec<String> {
    if let Some(ms) = room.state.pause_ms_left {
        return vec![format!("The next round begins in {} s.", ms.div_ceil(1000))];
    }
    if let Some(game) = room.game().filter(|game| game.is_simultaneous()) {
        return playing_at_once(room, game);
    }
    let whose = |turn: &Turn| {
        let (name, seat) = (room.name(turn.seat), room.state.seats.get(turn.seat));
        let offline = seat.is_some_and(|seat| room.is_absent(seat)).then_some("offline");
        let situation = room.game().and_then(|game| game.situation(turn.seat));
        let notes =
            bracketed([situation.as_deref(), time_left(room, turn).as_deref(), offline], "; ");
        match room.holds(turn.seat) {
            true => format!("Your turn, {name}{notes}."),
            false => format!("{name}'s turn{notes}."),
        }
    };
    let turn = if source == InputSource::Person { room.playable_turn() } else { room.own_turn() };
    let ask = room.game().zip(turn).map(|(game, turn)| game.prompt(turn.seat));
    let is_held_up = room.game().is_some_and(Game::is_held_up) && source == InputSource::Person;
    let end = is_held_up.then(|| "Only those who are away are left. /end ends the game.".into());
    room.awaited().map(whose).chain(ask.unwrap_or_default()).chain(end).collect()
}

/// Nobody takes turns, so this says only what to type or who is still at it.
fn playing_at_once(room: &RoomView, game: &dyn Game) -> Vec<String> {
    if let Some(turn) = room.own_turn() {
        let clock = time_left(room, turn).map(|left| format!("You have {left}."));
        return clock.into_iter().chain(game.prompt(turn.seat)).collect();
    }
    let names = listed_briefly(room.awaited().map(|turn| room.name(turn.seat)).collect());
    Vec::from_iter((!names.is_empty()).then(|| format!("Waiting for {names}.")))
}

fn time_left(room: &RoomView, turn: &Turn) -> Option<String> {
    room.ms_left(turn).map(|ms| format!("{} s left", ms.div_ceil(1000)))
}

fn finished(room: &RoomView, source: InputSource) -> Option<String> {
    if let Some(menu) = room.menu() {
        let offer = |choice: &Choice| format!("{} to {}", choice.key, choice.effect);
        return Some(format!("Type {}.", menu.iter().map(offer).collect::<Vec<_>>().join(", ")));
    }
    if room.has_asked_for_rematch() {
        return Some(match room.rematch_names(false).as_str() {
            "" => format!("Waiting for someone to join room {}.", room.state.code),
            names => format!("Waiting for {names} to accept a rematch."),
        });
    }
    (source == InputSource::Person).then(|| match room.is_seated() {
        true if command::is_next_game_due(room) => {
            "Type y to close this sheet and start the next game, or n to leave.".into()
        }
        true => "Rematch? Type y to play again, or n to leave.".into(),
        false if room.is_hosting() => "Type /start for another match, or /quit.".into(),
        false => "Stay in case they play again, or type /quit.".into(),
    })
}

fn places(room: &RoomView, outcome: &Outcome) -> Vec<String> {
    let mut places: Vec<(usize, usize)> = outcome.places.iter().copied().zip(0..).collect();
    places.sort_unstable();
    let line = |&(place, seat): &(usize, usize)| {
        let score = || room.game().and_then(|game| game.result(seat));
        let result = room.forfeit_note(seat).map(str::to_owned).or_else(score);
        format!("{place:3}. {}{}", room.name(seat), bracketed([result.as_deref()], ""))
    };
    if places.len() > 2 { places.iter().map(line).collect() } else { Vec::new() }
}
