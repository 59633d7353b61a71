//! How a match ended, and who has won how many of a room's matches.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use turnhall_protocol::{Forfeit, Outcome, Reason};

use crate::terminal::games::{RoomView, label};
use crate::terminal::ui::text::{counted, listed_briefly, shortened, width};

/// In a larger room only the leaders are named.
const MOST_NAMED: usize = 4;
const NAME_WIDTHS: [usize; 2] = [40, 22];
/// This still has room for a short name and its tag.
const LEAST_NAME_WIDTH: usize = 14;

/// Writes `Ada 2, Bob 1, 1 draw`, once a match between several has had a result.
pub fn tally(room: &RoomView) -> Option<String> {
    let mut seats: Vec<_> = room.taken_seats().collect();
    if seats.len() < 2 || room.state.draws == 0 && seats.iter().all(|seat| seat.wins == 0) {
        return None;
    }
    seats.sort_by_key(|seat| Reverse(seat.wins));
    let is_crowd = seats.len() > MOST_NAMED;
    let named = seats.iter().filter(|seat| seat.wins > 0 || !is_crowd).take(MOST_NAMED);
    let wins = named.map(|seat| format!("{} {}", shortened(&label(seat), 14), seat.wins));
    let draws = (room.state.draws > 0).then(|| counted(room.state.draws as usize, "draw"));
    let more = seats.iter().skip(MOST_NAMED).filter(|seat| seat.wins > 0).count();
    let more = (more > 0).then(|| format!("{more} more"));
    Some(wins.chain(more).chain(draws).collect::<Vec<_>>().join(", "))
}

/// What one or several did, to follow their names.
pub fn forfeit_verb(forfeit: Option<Forfeit>, people: usize) -> &'static str {
    match (forfeit, people) {
        (Some(Forfeit::Resigned) | None, _) => "resigned",
        (Some(Forfeit::Timeout), _) => "ran out of time",
        (Some(Forfeit::Left), _) => "left",
        (Some(Forfeit::Removed), 1) => "was removed",
        (Some(Forfeit::Removed), _) => "were removed",
        (Some(Forfeit::Banned), 1) => "was banned",
        (Some(Forfeit::Banned), _) => "were banned",
        (Some(_), _) => "dropped out",
    }
}

/// Names give way until the sentence fits this many columns, so that what happened is not lost.
pub fn outcome_line(room: &RoomView, outcome: &Outcome, columns: usize) -> String {
    let line = |name_width| sentence(room, outcome, name_width);
    let fitting = NAME_WIDTHS.into_iter().map(line).find(|line| width(line) <= columns);
    fitting.unwrap_or_else(|| line(LEAST_NAME_WIDTH))
}

fn sentence(room: &RoomView, outcome: &Outcome, name_width: usize) -> String {
    let seats = 0..outcome.places.len();
    let (first, rest): (Vec<_>, Vec<_>) =
        seats.clone().partition(|&seat| outcome.places[seat] == 1);
    let names = |seats: &[usize]| {
        let names =
            Vec::from_iter(seats.iter().map(|&seat| shortened(room.name(seat), name_width)));
        listed_briefly(names.iter().map(String::as_str).collect())
    };
    // A server of release 0.1.0 gives only the outcome's reason.
    let usual = (outcome.reason == Reason::Timeout).then_some(Forfeit::Timeout);
    let mut out = BTreeMap::<_, Vec<_>>::new();
    for (index, seat) in seats.zip(&room.state.seats).filter(|(_, seat)| seat.resigned) {
        out.entry(seat.forfeit.or(usual)).or_default().push(index);
    }
    if out.is_empty() {
        out.insert(usual, rest.clone());
    }
    let what = |(&forfeit, seats): (_, &Vec<_>)| {
        format!("{} {}", names(seats), forfeit_verb(forfeit, seats.len()))
    };

    let why = match outcome.reason {
        Reason::Abandoned => return "The match was abandoned.".into(),
        Reason::Resigned | Reason::Timeout => {
            format!(": {}", Vec::from_iter(out.iter().map(what)).join("; "))
        }
        _ => (room.game().zip(first.first()).and_then(|(game, &seat)| game.result(seat)))
            .map(|result| format!(" with {result}"))
            .unwrap_or_default(),
    };
    match (first.len(), rest.len()) {
        (_, 0) if outcome.reason == Reason::Unfinished => format!("Ended early{why}."),
        _ if outcome.reason == Reason::Unfinished => {
            format!("Ended early: {} ahead{why}.", names(&first))
        }
        (1, 0) if outcome.reason == Reason::Played => format!("{} finishes{why}.", names(&first)),
        (0, _) | (1, 0) => format!("The match is over{why}."),
        (_, 0) => format!("The match is a draw{why}."),
        (1, _) => format!("{} wins{why}.", names(&first)),
        _ => format!("{} share the win{why}.", names(&first)),
    }
}
