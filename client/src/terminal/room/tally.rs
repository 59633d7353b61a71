//! Who has won how many of a room's matches.

use std::cmp::Reverse;

use turnhall_protocol::RoomState;

use crate::terminal::ui::text::{counted, shortened};

/// In a larger room only the leaders are named.
const MOST_NAMED: usize = 4;

/// `Ada 2, Bob 1, 1 draw`, once a match between several has had a result.
pub fn tally(room: &RoomState) -> Option<String> {
    let mut seats: Vec<_> = room.seats.iter().filter(|seat| !seat.left).collect();
    if seats.len() < 2 || room.draws == 0 && seats.iter().all(|seat| seat.wins == 0) {
        return None;
    }
    seats.sort_by_key(|seat| Reverse(seat.wins));
    let is_crowd = seats.len() > MOST_NAMED;
    let named = seats.iter().filter(|seat| seat.wins > 0 || !is_crowd).take(MOST_NAMED);
    let wins = named.map(|seat| format!("{} {}", shortened(&seat.name, 12), seat.wins));
    let draws = (room.draws > 0).then(|| counted(room.draws as usize, "draw"));
    Some(wins.chain(draws).collect::<Vec<_>>().join(", "))
}
