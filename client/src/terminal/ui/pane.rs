//! A part of the screen to draw in. All drawing passes through here, which clips it to the part
//! and makes its text harmless, so neither a resize nor a name can do damage.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::text::{printable, width};
use super::{Hint, Press, theme};

/// Drawing records here what can be clicked, and where the cursor is.
#[derive(Default)]
pub struct Overlay {
    targets: Vec<(Rect, Press)>,
    pub cursor: Option<Position>,
}

impl Overlay {
    pub fn press_at(&self, place: Position) -> Option<Press> {
        self.targets.iter().rev().find(|(area, _)| area.contains(place)).map(|&(_, press)| press)
    }
}

/// Its coordinates are signed, so that layouts may subtract freely on a screen that is too small.
pub struct Pane<'a> {
    buffer: &'a mut Buffer,
    overlay: &'a mut Overlay,
    area: Rect,
}

impl<'a> Pane<'a> {
    pub fn new(buffer: &'a mut Buffer, overlay: &'a mut Overlay) -> Self {
        Self { area: buffer.area, buffer, overlay }
    }

    pub fn width(&self) -> i32 {
        self.area.width.into()
    }

    pub fn height(&self) -> i32 {
        self.area.height.into()
    }

    pub fn part(&mut self, x: i32, y: i32, width: i32, height: i32) -> Pane<'_> {
        Pane { area: self.rect(x, y, width, height), buffer: self.buffer, overlay: self.overlay }
    }

    pub fn row(&mut self, y: i32) -> Pane<'_> {
        self.part(0, y, self.width(), i32::from(y >= 0))
    }

    pub fn middle(&mut self, width: i32, height: i32) -> Pane<'_> {
        self.part((self.width() - width) / 2, (self.height() - height) / 2, width, height)
    }

    pub fn body(&mut self) -> Pane<'_> {
        let (width, height) = (self.width(), self.height());
        self.part((width - 100).max(0) / 2 + 1, 2, width.min(100) - 2, height - 4)
    }

    /// Writes a line, and gives the column after it.
    pub fn put<'t>(&mut self, x: i32, y: i32, text: impl Into<Line<'t>>) -> i32 {
        let line = text.into();
        let mut x = x.max(0);
        for span in &line.spans {
            let area = self.rect(x, y, self.width(), i32::from(y >= 0));
            if !area.is_empty() {
                let (text, style) = (printable(&span.content), line.style.patch(span.style));
                self.buffer.set_stringn(area.x, area.y, text, area.width.into(), style);
            }
            x += columns(&span.content);
        }
        x
    }

    pub fn centre<'t>(&mut self, y: i32, text: impl Into<Line<'t>>) {
        let line = text.into();
        self.put((self.width() - length(&line)) / 2, y, line);
    }

    /// Writes a line up against the right edge, and gives the column where it begins.
    pub fn right<'t>(&mut self, y: i32, text: impl Into<Line<'t>>) -> i32 {
        let line = text.into();
        let x = self.width() - length(&line);
        self.put(x, y, line);
        x
    }

    pub fn wrapped(&self, text: &str) -> Vec<String> {
        let columns = usize::from(self.area.width.max(1));
        textwrap::wrap(&printable(text), columns).into_iter().map(Into::into).collect()
    }

    /// Writes a paragraph, and gives the row after it.
    pub fn paragraph(&mut self, y: i32, text: &str, style: Style) -> i32 {
        self.wrapped(text).into_iter().fold(y, |y, line| {
            self.put(0, y, Span::styled(line, style));
            y + 1
        })
    }

    /// Lays a warning over the rows above this one, so that nothing moves when it comes.
    pub fn notice(&mut self, below: i32, text: &str) {
        let width = self.width();
        let lines = self.part(0, 0, width - 2, 1).wrapped(text);
        for (y, line) in (below - lines.len() as i32..).zip(lines) {
            self.row(y).put(0, 0, Span::styled(format!(" {line:0$}", width as usize), theme::BAD));
        }
    }

    pub fn tint(&mut self, style: Style) {
        self.buffer.set_style(self.area, style);
    }

    /// Makes a click anywhere in this pane stand for a key.
    pub fn on_click(&mut self, press: Press) {
        self.overlay.targets.push((self.area, press));
    }

    /// Writes a line that can be clicked, and gives the column after it.
    pub fn button<'t>(&mut self, x: i32, y: i32, text: impl Into<Line<'t>>, press: Press) -> i32 {
        let end = self.put(x, y, text);
        self.part(x, y, end - x, 1).on_click(press);
        end
    }

    pub fn hints(&mut self, mut x: i32, hints: &[Hint]) {
        for hint in hints {
            let key = Span::styled(&hint.key, theme::ACCENT);
            let line = Line::from(vec![key, " ".into(), hint.effect.as_str().into()]);
            if x + length(&line) <= self.width() {
                x = 2 + match hint.press() {
                    Some(press) => self.button(x, 0, line, press),
                    None => self.put(x, 0, line),
                };
            }
        }
    }

    pub fn place_cursor(&mut self, x: i32, y: i32) {
        let area = self.rect(x, y, 1, 1);
        self.overlay.cursor = (!area.is_empty()).then(|| area.as_position());
    }

    /// Opens a box over the middle of this pane, and gives its inside. It takes all clicks.
    pub fn dialog(&mut self, title: &str, width: i32, height: i32) -> Pane<'_> {
        *self.overlay = Overlay::default();
        self.on_click(Press::Esc);
        let mut frame = self.middle(width + 4, height + 2);
        frame.on_click(Press::Pick(usize::MAX));
        // A wide character that straddles the edge would hide the border.
        for y in frame.area.rows().map(|row| row.y).filter(|_| frame.area.x > 0) {
            let beside = frame.buffer.cell_mut((frame.area.x - 1, y));
            beside.filter(|cell| columns(cell.symbol()) > 1).map(|cell| cell.set_symbol(" "));
        }
        Clear.render(frame.area, frame.buffer);
        Block::bordered().border_type(BorderType::Rounded).render(frame.area, frame.buffer);
        if !title.is_empty() {
            let title = Span::styled(format!(" {title} "), theme::STRONG);
            frame.part(2, 0, frame.width() - 4, 1).put(0, 0, title);
        }
        let area = frame.rect(2, 1, frame.width() - 4, frame.height() - 2);
        Pane { area, buffer: self.buffer, overlay: self.overlay }
    }

    fn rect(&self, x: i32, y: i32, width: i32, height: i32) -> Rect {
        let within = |value: i32, most: u16| u16::try_from(value.max(0)).unwrap_or(most).min(most);
        let (x, y) = (within(x, self.area.width), within(y, self.area.height));
        let (width, height) =
            (within(width, self.area.width - x), within(height, self.area.height - y));
        Rect::new(self.area.x + x, self.area.y + y, width, height)
    }
}

fn columns(text: &str) -> i32 {
    i32::try_from(width(text)).unwrap_or(i32::from(u16::MAX))
}

fn length(line: &Line) -> i32 {
    line.spans.iter().map(|span| columns(&span.content)).sum()
}
