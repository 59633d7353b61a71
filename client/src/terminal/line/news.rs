//! What a new state of the room is worth printing, and whether it calls for the prompt again.

use turnhall_protocol::Phase;

use super::{InputSource, status};
use crate::terminal::games::RoomView;
use crate::terminal::room::{RoomContext, changes};
use crate::terminal::ui::text::counted;

pub fn since(
    before: Option<&RoomView>,
    room: &RoomView,
    context: &RoomContext,
    source: InputSource,
) -> Vec<String> {
    let Some(before) = before else {
        let introduction = vec![status::introduction(room, source)];
        return [introduction, status::describe(room, None, Some(context))].concat();
    };
    let mut lines = changes::between(before, room);
    lines.extend(changes::muting(before, room, context));
    let (old, new) = (&before.state, &room.state);
    if new.spectators != old.spectators {
        lines.push(format!("{} watching.", counted(new.spectators, "spectator")));
    }
    if (old.phase, &old.match_id, &old.view) != (new.phase, &new.match_id, &new.view) {
        let earlier = old.view.as_ref().filter(|_| old.match_id == new.match_id);
        lines.extend(status::describe(room, earlier, Some(context)));
    }
    lines
}

/// Where all move at once, the moves of others do not call for a new prompt.
pub fn outdates_prompt(before: &RoomView, room: &RoomView) -> bool {
    let (old, new) = (&before.state, &room.state);
    (old.phase, &old.match_id) != (new.phase, &new.match_id)
        || old.view != new.view && !room.is_simultaneous()
        || before.is_paused() != room.is_paused()
        || before.has_stand_in() != room.has_stand_in()
        || prompt_key(before) != prompt_key(room)
}

/// Says how to get a bot into the seat of someone who holds up the match, or out of one's own.
pub fn hint(room: &RoomView, source: InputSource) -> Option<String> {
    if room.has_stand_in() {
        let how = match source {
            InputSource::Person => "Type /join to take it back.",
            InputSource::Script => "Taking it back...",
        };
        return Some(format!("A bot has your seat, so you are only watching. {how}"));
    }
    let may_hand_over =
        source == InputSource::Person && room.is_owner() && room.state.phase == Phase::Playing;
    let seat = room.offline_seat().filter(|_| may_hand_over && room.own_turn().is_none())?;
    Some(format!("Once {} has been offline for a minute, /replace seats a bot.", room.name(seat)))
}

/// A prompt depends on the turns that it names, and on whether a rematch has been asked for.
fn prompt_key(room: &RoomView) -> (Vec<u64>, bool) {
    let named = room.awaited().filter(|open| !room.is_simultaneous() || room.holds(open.seat));
    (named.map(|open| open.turn).collect(), room.has_asked_for_rematch())
}
