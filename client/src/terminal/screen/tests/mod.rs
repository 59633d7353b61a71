//! The app fed with states and keys, and drawn, with no server or terminal.

mod alley;
mod keys;
mod pictures;
mod records;
mod scenes;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use serde_json::{Value, json};
use turnhall_protocol::Message;

use super::app::{App, Start};
use super::records::Answer;
use crate::Update;
use crate::terminal::room::fixtures;
use crate::terminal::ui::text::width;
use crate::terminal::ui::{Overlay, Pane, Press};

struct Screen(App);

impl Screen {
    fn new(start: Start) -> Self {
        Self::on_server(start, false)
    }

    fn on_server(start: Start, no_chat: bool) -> Self {
        let welcome = json!({"player": "Ada", "name": "Ada", "token": "t", "rooms": [],
            "server": {"id": "s", "name": "Den", "version": "1", "no_chat": no_chat}});
        let address = "192.168.1.20".parse().unwrap();
        Self(App::new(
            serde_json::from_value(welcome).unwrap(),
            &address,
            Default::default(),
            start,
            true,
        ))
    }

    fn lobby() -> Self {
        let mut screen = Self::new(Start::Lobby);
        assert_eq!(screen.sent(), [json!({"type": "lobby"})]);
        screen.told(fixtures::rooms())
    }

    fn seated(state: Update) -> Self {
        Self::new(Start::Seated).told(state)
    }

    fn told(mut self, update: Update) -> Self {
        self.0.update(update).unwrap();
        self
    }

    fn answered(mut self, answer: Answer) -> Self {
        self.0.records.take_query().unwrap();
        self.0.records.answered(Ok(answer));
        self
    }

    fn after(mut self, ms: u64) -> Self {
        self.0.after(Duration::from_millis(ms));
        self
    }

    /// Presses keys, with `\n` for Enter, `\t` for Tab, `⎋` for Esc, and arrows as they look.
    fn keys(mut self, keys: &str) -> Self {
        for key in keys.chars() {
            self.0.press(match key {
                '\n' => Press::Enter,
                '\t' => Press::Tab,
                '⎋' => Press::Esc,
                '↑' => Press::Up,
                '↓' => Press::Down,
                '←' => Press::Left,
                '→' => Press::Right,
                key => Press::Char(key),
            });
        }
        self
    }

    fn click(mut self, text: &str) -> Self {
        let picture = self.picture();
        let find =
            |(y, line): (usize, &str)| Some((width(&line[..line.find(text)?]) as u16, y as u16));
        let place = picture.lines().enumerate().find_map(find).expect(&picture);
        self.0.press(self.draw(80, 24).1.press_at(place.into()).expect(text));
        self
    }

    /// Accepts all requests that are waiting, and gives them.
    fn sent(&mut self) -> Vec<Value> {
        let accept = || self.0.take_request().inspect(|_| self.0.replied(Ok(Message::Ok)));
        std::iter::from_fn(accept).map(|request| json!(request)).collect()
    }

    fn played(&mut self) -> Value {
        let [request] = &self.sent()[..] else { panic!("{}", self.picture()) };
        request["action"].clone()
    }

    fn draw(&self, columns: u16, rows: u16) -> (Buffer, Overlay) {
        let (mut buffer, mut overlay) =
            (Buffer::empty(Rect::new(0, 0, columns, rows)), Overlay::default());
        self.0.draw(&mut Pane::new(&mut buffer, &mut overlay));
        (buffer, overlay)
    }

    fn picture(&self) -> String {
        self.picture_at(80, 24)
    }

    fn picture_at(&self, columns: u16, rows: u16) -> String {
        let line = |cells: &[ratatui::buffer::Cell]| {
            let mut line = String::new();
            for (column, cell) in cells.iter().enumerate() {
                // The cell after a wide character is hidden by it.
                line.extend((width(&line) <= column).then(|| cell.symbol()));
            }
            line.trim_end().to_owned() + "\n"
        };
        self.draw(columns, rows).0.content.chunks(columns.into()).map(line).collect()
    }
}
