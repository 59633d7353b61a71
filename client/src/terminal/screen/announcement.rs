//! What the server's host has announced. It stands above any page and takes none of its keys but Esc.

use ratatui::text::Span;

use crate::terminal::ui::{Pane, Press, theme};

const CLOSE: &str = " Esc closes ";

pub fn draw(text: &str, pane: &mut Pane) -> i32 {
    let (width, style) = (pane.width(), theme::WARM.patch(theme::CHOSEN));
    let text = format!("Announcement: {text}");
    let rows =
        pane.part(1, 0, width - CLOSE.len() as i32 - 3, pane.height()).paragraph(0, &text, style);
    let mut banner = pane.part(0, 0, width, rows);
    banner.right(0, Span::raw(CLOSE));
    banner.tint(style);
    banner.on_click(Press::Esc);
    rows
}
