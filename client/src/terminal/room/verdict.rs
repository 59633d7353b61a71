//! How a match ended, in a sentence.

use turnhall_protocol::{Outcome, Reason};

use crate::terminal::games::Table;
use crate::terminal::ui::text::sampled;

pub fn verdict(table: &Table, outcome: &Outcome) -> String {
    let seats = 0..outcome.places.len();
    let (first, rest): (Vec<_>, Vec<_>) =
        seats.clone().partition(|&seat| outcome.places[seat] == 1);
    let names = |seats: &[usize]| sampled(seats.iter().map(|&seat| table.name(seat)).collect());
    let quit = |&seat: &usize| table.room.seats.get(seat).is_some_and(|s| s.resigned || s.left);
    let quitters: Vec<usize> = seats.filter(quit).collect();
    let losers =
        names([&quitters, &rest, &first].into_iter().find(|s| !s.is_empty()).unwrap_or(&first));

    let why = match outcome.reason {
        Reason::Abandoned => return "The match was abandoned.".into(),
        Reason::Resigned => format!(": {losers} resigned"),
        Reason::Timeout => format!(": {losers} ran out of time"),
        _ => (table.game().zip(first.first()).and_then(|(game, &seat)| game.result(seat)))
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
