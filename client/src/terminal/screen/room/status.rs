//! The two lines at the top of a room: what it is and who is missing, and whose turn it is.

use ratatui::style::Style;
use ratatui::text::Span;
use turnhall_protocol::Phase;

use super::playback::Playback;
use crate::terminal::games::Table;
use crate::terminal::games::catalogue::title;
use crate::terminal::room::{changes, tally, verdict};
use crate::terminal::ui::text::{sampled, shortened};
use crate::terminal::ui::{Pane, theme};

/// From here on a clock is shown as urgent.
const HURRY_SECONDS: u64 = 10;
/// What the tally leaves for saying who is offline.
const OFFLINE_WIDTH: i32 = 17;

pub fn draw_header(table: &Table, pane: &mut Pane) {
    let room = &table.room;
    pane.tint(theme::CHOSEN);
    let audience = match table.is_hosting() {
        // The server counts the host among those without a seat.
        true => format!("  Hosting · {} watching ", room.spectators.saturating_sub(1)),
        false => format!("  {} watching ", room.spectators),
    };
    let end = pane.right(0, audience);
    let offline = table.taken_seats().filter(|seat| !(seat.online || seat.guest));
    let names = sampled(offline.map(|seat| seat.name.as_str()).collect());
    let start = pane.put(1, 0, format!("{} · Room {}", title(&room.game), room.code));
    let spare = end - start - 3 - if names.is_empty() { 0 } else { OFFLINE_WIDTH };
    let tally = tally(table).zip(usize::try_from(spare).ok());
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
        let style =
            if seconds <= HURRY_SECONDS { theme::BAD.patch(theme::CHOSEN) } else { theme::STRONG };
        Span::styled(format!(" {}:{:02} ", seconds / 60, seconds % 60), style)
    });
    let end = pane.right(0, clock.filter(|_| playback.interlude().is_none()).unwrap_or_default());
    let (text, style) = sentence(playback.table());
    pane.part(0, 0, end, 1).put(1, 0, Span::styled(text, style));
}

pub fn sentence(table: &Table) -> (String, Style) {
    let room = &table.room;
    if let Some(outcome) = &room.outcome {
        return (format!("{} {}", verdict(table, outcome), rematch(table)), theme::WARM);
    }
    if room.phase == Phase::Waiting {
        return (format!("Waiting for players: {}", changes::taken(table)), theme::STRONG);
    }
    let situation = |seat| table.game().and_then(|game| game.situation(seat));
    let situation = |seat| situation(seat).map(|it| format!(": {it}")).unwrap_or_default();
    let awaited: Vec<_> = table.awaited().map(|turn| turn.seat).collect();
    let text = match (table.own_turn(), &awaited[..]) {
        (Some(turn), _) => {
            let has_guests = table.own_seats().count() > 1;
            let name = if has_guests { format!(", {}", table.name(turn.seat)) } else { "".into() };
            return (format!("Your turn{name}{}", situation(turn.seat)), theme::GOOD);
        }
        (None, &[seat]) if !table.is_simultaneous() => {
            format!("{}'s turn{}", table.name(seat), situation(seat))
        }
        (None, seats) => {
            format!("Waiting for {}", sampled(seats.iter().map(|&seat| table.name(seat)).collect()))
        }
    };
    // A replay has no code, and says what it is in its heading.
    let omits_role = table.is_seated() || room.code.is_empty();
    (if omits_role { text } else { format!("{text}. {}", table.why_not()) }, theme::PLAIN)
}

/// Who wants another match, or whom it waits for.
fn rematch(table: &Table) -> String {
    match (table.has_asked_for_rematch(), table.rematch_names(true), table.rematch_names(false)) {
        (true, _, awaited) if awaited.is_empty() => "Waiting for someone to join.".into(),
        (true, _, awaited) => format!("Waiting for {awaited} to play again."),
        (false, asked, _) if asked.is_empty() => asked,
        (false, asked, _) => format!("{asked} asked for a rematch."),
    }
}
