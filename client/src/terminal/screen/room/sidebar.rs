//! The people of a room, and what they have said.

use std::collections::VecDeque;

use ratatui::text::Span;
use turnhall_protocol::Seat;

use crate::terminal::games::{Board, RoomView, forfeit_note};
use crate::terminal::ui::text::{shortened, width};
use crate::terminal::ui::{Pane, theme};

/// A note is cut short before a name gets narrower than this.
const LEAST_NAME_WIDTH: usize = 6;

pub fn draw_divider(pane: &mut Pane) {
    for y in 0..pane.height() {
        pane.put(0, y, Span::styled("│", theme::FAINT));
    }
}

/// Lists the seats, the viewer's own among them however many there are, and gives the row after.
pub fn draw_seats(room: &RoomView, board: &dyn Board, pane: &mut Pane) -> i32 {
    let mut seats: Vec<_> =
        room.state.seats.iter().enumerate().filter(|(_, it)| !it.left || it.resigned).collect();
    let place =
        |seat| room.state.outcome.as_ref().map(|it| *it.places.get(seat).unwrap_or(&usize::MAX));
    seats.sort_by_key(|&(seat, _)| place(seat));
    let (count, rows) = (seats.len(), pane.height().max(1) as usize);
    if count > rows {
        seats.sort_by_key(|&(index, _)| (!room.holds(index), room.state.turn_of(index).is_none()));
        seats.truncate(rows - 1);
        let more = format!("  and {} more", count - seats.len());
        pane.put(0, rows as i32 - 1, Span::styled(more, theme::FAINT));
    }
    for (y, (index, seat)) in (0..).zip(seats) {
        let end = pane.right(y, format!(" {} ", board.badge(room, index)));
        let is_awaited = room.awaited().any(|turn| turn.seat == index);
        let note = note(seat, room);
        let columns = usize::try_from(end - 2).unwrap_or(0).saturating_sub(width(&note.content));
        let columns = columns.max(LEAST_NAME_WIDTH);
        let style = if room.holds(index) { theme::STRONG } else { theme::PLAIN };
        let name = Span::styled(shortened(room.name(index), columns), style);
        let arrow = Span::styled(if is_awaited { "▸ " } else { "  " }, theme::GOOD);
        pane.part(0, y, end, 1).put(0, 0, vec![arrow, name, note]);
    }
    count.min(rows) as i32
}

fn note(seat: &Seat, room: &RoomView) -> Span<'static> {
    match seat {
        Seat { resigned: true, forfeit, .. } => {
            Span::styled(format!(" {}", forfeit_note(*forfeit)), theme::FAINT)
        }
        _ if room.is_absent(seat) => Span::styled(" offline", theme::BAD),
        Seat { stands_in_for: Some(_), .. } => Span::styled(" (bot)", theme::FAINT),
        _ => Span::default(),
    }
}

pub fn draw_log(log: &VecDeque<(Option<String>, String)>, has_chat: bool, pane: &mut Pane) {
    let mut y = pane.height();
    if log.is_empty() && has_chat {
        pane.put(0, y - 1, Span::styled("Tab to chat", theme::FAINT));
    }
    for (speaker, text) in log {
        let lead = speaker.as_ref().map(|name| format!("{}:", shortened(name, 16)));
        let lines = pane.wrapped(format!("{} {text}", lead.as_deref().unwrap_or_default()).trim());
        // A line that is taller than the pane shows its start, which says who spoke.
        y -= (lines.len() as i32).min(pane.height());
        for (row, line) in (y..).zip(&lines) {
            let style = if lead.is_some() { theme::PLAIN } else { theme::FAINT };
            pane.put(0, row, Span::styled(line, style));
        }
        if let Some(lead) = lead.filter(|lead| lines.first().is_some_and(|it| it.starts_with(lead)))
        {
            pane.put(0, y, Span::styled(lead, theme::ACCENT));
        }
        if y <= 0 {
            break;
        }
    }
}
