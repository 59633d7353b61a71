//! Where each part of a room's page goes.

use ratatui::text::Span;
use turnhall_protocol::Phase;

use super::{RoomPage, actions, sidebar, status};
use crate::terminal::commands::enter;
use crate::terminal::games::clock_unit;
use crate::terminal::room::changes::HIDDEN;
use crate::terminal::ui::{Hint, Pane, Press, theme};

const SIDEBAR: std::ops::RangeInclusive<i32> = 25..=44;
/// A board gets this many rows before the chat under it may grow.
const BOARD_ROWS: i32 = 18;

impl RoomPage {
    pub fn draw(&self, notice: Option<&str>, pane: &mut Pane) {
        let (width, height) = (pane.width(), pane.height());
        status::draw_header(self.room(), &mut pane.row(0));
        status::draw(&self.playback, &mut pane.row(1));

        self.draw_body(&mut pane.part(0, 2, width, height - 4));
        let link = self.context.replay_line(self.room()).filter(|_| self.draft.is_none());
        pane.put(1, height - 2, Span::styled(link.unwrap_or_default(), theme::FAINT));
        if let Some(notice) = notice {
            pane.notice(height - 1 - i32::from(self.draft.is_some()), notice);
        }
        self.draw_keys(&mut pane.row(height - 1));
        self.draft.iter().for_each(|draft| draft.field.draw(&mut pane.row(height - 2)));
        self.menu.iter().for_each(|menu| menu.draw(pane));
    }

    fn draw_body(&self, pane: &mut Pane) {
        let (room, board) = (self.room(), self.playback.board());
        let (mut width, mut height) = (pane.width(), pane.height());
        let draw_log = |pane: &mut Pane| sidebar::draw_log(&self.log, self.context.has_chat, pane);
        if width - board.width() >= *SIDEBAR.start() {
            let columns = ((width - board.width()) * 2 / 3).clamp(*SIDEBAR.start(), *SIDEBAR.end());
            width -= columns;
            sidebar::draw_divider(&mut pane.part(width, 0, 1, height));
            let mut side = pane.part(width + 2, 0, columns - 2, height);
            let below = sidebar::draw_seats(room, board, &mut side.part(0, 0, columns, height / 2));
            side.put(0, below, Span::styled("─".repeat(columns as usize - 3), theme::FAINT));
            draw_log(&mut side.part(0, below + 1, columns - 3, height));
        } else {
            let rows = ((height - BOARD_ROWS) / 2).clamp(2, 8);
            height -= rows;
            draw_log(&mut pane.part(1, height, width - 2, rows));
        }
        let mut main = pane.part(0, 0, width, height);
        match room.state.phase {
            Phase::Waiting if room.state.tournament.is_some() => {
                main.middle(width - 2, 2).paragraph(
                    0,
                    "The match starts when all its players have come.",
                    theme::PLAIN,
                );
            }
            Phase::Playing | Phase::Finished if room.state.view.is_none() => {
                main.middle(width - 2, 2).paragraph(0, HIDDEN, theme::PLAIN);
            }
            Phase::Waiting => self.draw_invitation(&mut main),
            _ => board.draw(room, self.playback.transition(), &mut main),
        }
        if self.playback.transition().is_some() {
            main.on_click(Press::Enter);
        }
    }

    fn draw_invitation(&self, pane: &mut Pane) {
        let state = &self.room().state;
        let mut pane = pane.middle(pane.width() - 2, 16);
        let letters: Vec<char> = state.code.chars().collect();
        let groups = letters.chunks(if state.private { 4 } else { 1 });
        let code: String = groups.flat_map(|group| group.iter().chain(&[' '])).collect();
        pane.centre(0, "Tell your friends the code");
        pane.centre(2, Span::styled(format!("   {code}  "), theme::ACCENT.patch(theme::CHOSEN)));
        let command = enter::command(&self.context.address, &format!("join {}", state.code));
        let link = self.context.address.link(&format!("r/{}", state.code));
        let note = enter::loopback_note(&self.context.address);
        let clock = state
            .turn_seconds
            .map(|it| format!("Each {} has {it} seconds.", clock_unit(&state.game)));
        let listing = match (state.locked, state.private) {
            (true, _) => "The room is locked, so no newcomer can enter.",
            (_, true) => "The room is private.",
            _ => "The room is in their lobby too.",
        };
        let lines = [
            (listing, theme::PLAIN),
            ("", theme::PLAIN),
            (&link, theme::FAINT),
            (&command, theme::FAINT),
            (note.as_deref().unwrap_or_default(), theme::FAINT),
            ("", theme::PLAIN),
            (clock.as_deref().unwrap_or_default(), theme::PLAIN),
        ];
        let mut y = 4;
        for (text, style) in lines {
            for line in pane.wrapped(text) {
                pane.centre(y, Span::styled(line, style));
                y += 1;
            }
        }
    }

    fn draw_keys(&self, pane: &mut Pane) {
        if self.draft.is_some() {
            return pane.hints(
                1,
                &Hint::list(&[("Enter", "send"), ("Esc", "cancel"), ("↑", "read the chat")]),
            );
        }
        let fixed = Hint::list(&[("Tab", "chat"), ("Esc", "menu"), ("?", "help")]);
        let shortcuts = actions::shortcuts(self.room()).into_iter();
        let mut hints: Vec<_> =
            shortcuts.map(|shortcut| Hint::new(shortcut.key, &shortcut.label)).collect();
        hints.extend(self.playback.board().hints(self.room()));
        if self.playback.transition().is_some() {
            hints = vec![Hint::new("Any key", "skips")];
        }
        let fixed = &fixed[usize::from(!self.context.has_chat)..];
        let columns: usize = fixed.iter().map(|hint| hint.key.len() + hint.effect.len() + 3).sum();
        let start = pane.width() + 1 - columns as i32;
        pane.part(0, 0, start - 1, 1).hints(1, &hints);
        pane.hints(start, fixed);
    }
}
