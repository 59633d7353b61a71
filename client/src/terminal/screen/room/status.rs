//! The two lines at the top of a room: what it is and who is missing, and whose turn it is.

use ratatui::style::Style;
use ratatui::text::Span;
use turnhall_protocol::Phase;

use super::playback::Playback;
use crate::terminal::games::RoomView;
use crate::terminal::room::{changes, outcome_line, tally};
use crate::terminal::ui::text::{bracketed, listed_briefly, shortened, width};
use crate::terminal::ui::{Pane, theme};

const URGENT_SECONDS: u64 = 10;
/// The tally leaves this many columns for saying who is offline.
const OFFLINE_WIDTH: i32 = 17;

pub fn draw_header(room: &RoomView, pane: &mut Pane) {
    let state = &room.state;
    pane.tint(theme::CHOSEN);
    let audience = match room.is_hosting() {
        // The server counts the host among those without a seat.
        true => format!("  Hosting · {} watching ", state.spectators.saturating_sub(1)),
        false => format!("  {} watching ", state.spectators),
    };
    let end = pane.right(0, audience);
    let names = room.names_where(|seat| room.is_absent(seat) && !seat.guest);
    let orders =
        bracketed([state.locked.then_some("locked"), state.no_chat.then_some("chat off")], ", ");
    let title = room.info().map_or(&state.game, |game| &game.title);
    let start = pane.put(1, 0, format!("{title} · Room {}{orders}", state.code));
    let spare = end - start - 3 - if names.is_empty() { 0 } else { OFFLINE_WIDTH };
    let tally = tally(room).zip(usize::try_from(spare).ok());
    let tally = tally.map(|(tally, columns)| format!(" · {}", shortened(&tally, columns)));
    let start = pane.put(start, 0, tally.unwrap_or_default());
    if !names.is_empty() {
        let room_for_names = usize::try_from(end - start - 12).unwrap_or(0);
        let text = format!(" {} offline ", shortened(&names, room_for_names));
        pane.part(0, 0, end, 1).right(0, Span::styled(text, theme::BAD));
    }
}

pub fn draw(playback: &Playback, pane: &mut Pane) {
    let clock = playback.ms_left().map(|ms| ms.div_ceil(1000)).map(|seconds| {
        let is_urgent = seconds <= URGENT_SECONDS && !playback.room().is_paused();
        let style = if is_urgent { theme::BAD.patch(theme::CHOSEN) } else { theme::STRONG };
        Span::styled(format!(" {}:{:02} ", seconds / 60, seconds % 60), style)
    });
    let end = pane.right(0, clock.filter(|_| playback.transition().is_none()).unwrap_or_default());
    let (text, style) = sentence(playback.room(), end);
    pane.part(0, 0, end, 1).put(1, 0, Span::styled(text, style));
}

pub fn sentence(room: &RoomView, pane_width: i32) -> (String, Style) {
    let state = &room.state;
    if let Some(outcome) = &state.outcome {
        let rematch = rematch(room);
        let columns = usize::try_from(pane_width - 2).unwrap_or(0).saturating_sub(width(&rematch));
        return (format!("{} {rematch}", outcome_line(room, outcome, columns)), theme::WARM);
    }
    if state.phase == Phase::Waiting {
        let usual = || format!("Waiting for players: {}", changes::taken(room));
        return (changes::waiting_for(room).unwrap_or_else(usual), theme::STRONG);
    }
    if room.is_paused() {
        return ("A pause before the next round".into(), theme::STRONG);
    }
    let situation = |seat| room.game().and_then(|game| game.situation(seat));
    let situation = |seat| situation(seat).map(|it| format!(": {it}")).unwrap_or_default();
    let awaited: Vec<_> = room.awaited().map(|turn| turn.seat).collect();
    let text = match (room.own_turn(), &awaited[..]) {
        (Some(turn), _) => {
            let has_guests = room.own_seats().count() > 1;
            let name = if has_guests { format!(", {}", room.name(turn.seat)) } else { "".into() };
            return (format!("Your turn{name}{}", situation(turn.seat)), theme::GOOD);
        }
        (None, &[seat]) if !room.is_simultaneous() => {
            format!("{}'s turn{}", room.name(seat), situation(seat))
        }
        (None, seats) => {
            format!(
                "Waiting for {}",
                listed_briefly(seats.iter().map(|&seat| room.name(seat)).collect())
            )
        }
    };
    // A replay has no code, and says what it is in its heading.
    let omits_role = room.is_seated() || state.code.is_empty();
    (if omits_role { text } else { format!("{text}. {}", room.why_cannot_move()) }, theme::PLAIN)
}

fn rematch(room: &RoomView) -> String {
    match (room.has_asked_for_rematch(), room.rematch_names(true), room.rematch_names(false)) {
        (true, _, awaited) if awaited.is_empty() => "Waiting for someone to join.".into(),
        (true, _, awaited) => format!("Waiting for {awaited} to play again."),
        (false, asked, _) if asked.is_empty() => asked,
        (false, asked, _) => format!("{asked} asked for a rematch."),
    }
}
