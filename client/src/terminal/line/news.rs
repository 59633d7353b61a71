//! What a new state of the room is worth printing, and whether it calls for the prompt again.

use turnhall_protocol::Phase;

use super::{Typist, status};
use crate::terminal::games::Table;
use crate::terminal::room::{Venue, changes};
use crate::terminal::ui::text::counted;

/// What has happened since the state before or, with none, what a newcomer needs.
pub fn since(before: Option<&Table>, table: &Table, venue: &Venue, typist: Typist) -> Vec<String> {
    let Some(before) = before else {
        let introduction = vec![status::introduction(table, typist)];
        return [introduction, status::picture(table, None, Some(venue))].concat();
    };
    let mut lines = changes::between(before, table);
    lines.extend(changes::muting(before, table, venue));
    let (old, new) = (&before.room, &table.room);
    if new.spectators != old.spectators {
        lines.push(format!("{} watching.", counted(new.spectators, "spectator")));
    }
    if (old.phase, &old.match_id, &old.view) != (new.phase, &new.match_id, &new.view) {
        let earlier = old.view.as_ref().filter(|_| old.match_id == new.match_id);
        lines.extend(status::picture(table, earlier, Some(venue)));
    }
    lines
}

/// Whether the last prompt no longer stands. Where all move at once, others' moves leave it be.
pub fn outdates_prompt(before: &Table, table: &Table) -> bool {
    let (old, new) = (&before.room, &table.room);
    (old.phase, &old.match_id) != (new.phase, &new.match_id)
        || old.view != new.view && !table.is_simultaneous()
        || before.has_stand_in() != table.has_stand_in()
        || awaits(before) != awaits(table)
}

/// How to get a bot into the seat of someone who holds up the match, or out of one's own.
pub fn hint(table: &Table, typist: Typist) -> Option<String> {
    if table.has_stand_in() {
        let how = match typist {
            Typist::Person => "Type /join to take it back.",
            Typist::Script => "Taking it back...",
        };
        return Some(format!("A bot has your seat, so you are only watching. {how}"));
    }
    let may_hand_over =
        typist == Typist::Person && table.is_owner() && table.room.phase == Phase::Playing;
    let seat = table.absentee().filter(|_| may_hand_over && table.own_turn().is_none())?;
    Some(format!("Once {} has been offline for a minute, /replace seats a bot.", table.name(seat)))
}

/// What a prompt stands for: the turns that it names, and whether a rematch has been asked for.
fn awaits(table: &Table) -> (Vec<u64>, bool) {
    let named = table.awaited().filter(|open| !table.is_simultaneous() || table.holds(open.seat));
    (named.map(|open| open.turn).collect(), table.has_asked_for_rematch())
}
