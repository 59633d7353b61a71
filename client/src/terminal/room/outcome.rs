//! How a match ended, and who has won how many of a room's matches.

use std::cmp::Reverse;

use turnhall_protocol::{Outcome, Reason};

use crate::terminal::games::RoomView;
use crate::terminal::ui::text::{counted, listed_briefly, shortened};

/// In a larger room only the leaders are named.
const MOST_NAMED: usize = 4;

/// Writes `Ada 2, Bob 1, 1 draw`, once a match between several has had a result.
pub fn tally(room: &RoomView) -> Option<String> {
    let mut seats: Vec<_> = room.taken_seats().collect();
    if seats.len() < 2 || room.state.draws == 0 && seats.iter().all(|seat| seat.wins == 0) {
        return None;
    }
    seats.sort_by_key(|seat| Reverse(seat.wins));
    let is_crowd = seats.len() > MOST_NAMED;
    let named = seats.iter().filter(|seat| seat.wins > 0 || !is_crowd).take(MOST_NAMED);
    let wins = named.map(|seat| format!("{} {}", shortened(&seat.name, 12), seat.wins));
    let draws = (room.state.draws > 0).then(|| counted(room.state.draws as usize, "draw"));
    Some(wins.chain(draws).collect::<Vec<_>>().join(", "))
}

pub fn outcome_line(room: &RoomView, outcome: &Outcome) -> String {
    let seats = 0..outcome.places.len();
    let (first, rest): (Vec<_>, Vec<_>) =
        seats.clone().partition(|&seat| outcome.places[seat] == 1);
    let names =
        |seats: &[usize]| listed_briefly(seats.iter().map(|&seat| room.name(seat)).collect());
    let quit = |&seat: &usize| room.state.seats.get(seat).is_some_and(|s| s.resigned || s.left);
    let quitters: Vec<usize> = seats.filter(quit).collect();
    let losers =
        names([&quitters, &rest, &first].into_iter().find(|s| !s.is_empty()).unwrap_or(&first));

    let why = match outcome.reason {
        Reason::Abandoned => return "The match was abandoned.".into(),
        Reason::Resigned => format!(": {losers} resigned"),
        Reason::Timeout => format!(": {losers} ran out of time"),
        _ => (room.game().zip(first.first()).and_then(|(game, &seat)| game.result(seat)))
            .map(|result| format!(" with {result}"))
            .unwrap_or_default(),
    };
    match (first.len(), rest.len()) {
        (1, 0) if outcome.reason == Reason::Played => format!("{} finishes{why}.", names(&first)),
        (0, _) | (1, 0) => format!("The match is over{why}."),
        (_, 0) => format!("The match is a draw{why}."),
        (1, _) => format!("{} wins{why}.", names(&first)),
        _ => format!("{} share the win{why}.", names(&first)),
    }
}
