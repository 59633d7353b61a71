//! A finished match's page, which steps through its states on the board of a live one.

use std::time::Duration;

use ratatui::text::Span;
use tui_input::InputRequest;

use super::playback::Playback;
use super::{sidebar, status};
use crate::Recording;
use crate::terminal::games::{self, Catalogue};
use crate::terminal::ui::{Hint, Pane, Press, date, theme};

const PACE: Duration = Duration::from_millis(1200);
const SIDEBAR: i32 = 26;

pub struct Replayer {
    heading: String,
    replay: Recording,
    /// This step is shown, or is being animated to.
    at: usize,
    playback: Playback,
    /// While the replay plays by itself, this is the time until the next step.
    wait: Option<Duration>,
}

impl Replayer {
    pub fn new(mut replay: Recording, catalogue: &Catalogue) -> Self {
        let ended = date::to_the_minute(replay.past.ended_at);
        let heading = format!("{} · Replay · {ended}", catalogue.title(&replay.past.game));
        let (at, first) = (games::first_step(&replay), games::step_view(&mut replay, 0));
        let mut replayer =
            Self { heading, playback: Playback::new(first), replay, at: 0, wait: None };
        if at > 0 {
            replayer.jump(at);
        }
        replayer
    }

    fn last(&self) -> usize {
        self.replay.length().saturating_sub(1)
    }

    pub fn press(&mut self, press: Press) {
        let was_playing = self.wait.take().is_some();
        match press.as_command() {
            Press::Char(' ') if was_playing => {}
            Press::Char(' ') => {
                if self.at == self.last() {
                    self.jump(0);
                } else {
                    self.advance();
                }
                self.wait = (self.at < self.last()).then_some(PACE);
            }
            Press::Right | Press::Enter => self.advance(),
            Press::Left => self.jump(self.at.saturating_sub(1)),
            Press::Char('s') | Press::Edit(InputRequest::GoToStart) => self.jump(0),
            Press::Char('e') | Press::Edit(InputRequest::GoToEnd) => self.jump(self.last()),
            // A long list of results scrolls.
            Press::Up | Press::Down => drop(self.playback.press(press)),
            _ => {}
        }
    }

    /// Starts the animation to the next step, cutting short the one to this step.
    fn advance(&mut self) {
        self.finish_transition();
        if self.at < self.last() {
            self.at += 1;
            self.playback.push(games::step_view(&mut self.replay, self.at));
            self.playback.tick(Duration::ZERO, |_, _| {});
        }
    }

    /// The step before is shown first, so that the board can tell what the move did.
    fn jump(&mut self, to: usize) {
        self.playback = Playback::new(games::step_view(&mut self.replay, to.saturating_sub(1)));
        self.playback.push(games::step_view(&mut self.replay, to));
        self.at = to;
        self.finish_transition();
    }

    fn finish_transition(&mut self) {
        self.playback.skip();
        self.playback.tick(Duration::ZERO, |_, _| {});
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if self.playback.transition().is_some() {
            self.playback.tick(elapsed, |_, _| {});
        } else if let Some(wait) = self.wait {
            self.wait = Some(wait.saturating_sub(elapsed));
            if elapsed >= wait {
                self.advance();
                self.wait = (self.at < self.last()).then_some(PACE);
            }
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.playback.next_tick().or(self.wait)
    }

    /// `exit` says what Esc does.
    pub fn draw(&self, exit: &str, pane: &mut Pane) {
        let (room, board) = (self.playback.room(), self.playback.board());
        let (mut width, height) = (pane.width(), pane.height());
        let mut header = pane.row(0);
        header.tint(theme::CHOSEN);
        header.put(1, 0, self.heading.as_str());
        header.right(0, format!("  Move {} of {} ", self.at, self.last()));
        let (sentence, style) = status::sentence(room, width);
        pane.put(1, 1, Span::styled(sentence, style));

        if width - board.width() >= SIDEBAR {
            width -= SIDEBAR;
            sidebar::draw_divider(&mut pane.part(width, 2, 1, height - 4));
            sidebar::draw_seats(room, board, &mut pane.part(width + 2, 2, SIDEBAR, height - 4));
        }
        board.draw(room, self.playback.transition(), &mut pane.part(0, 2, width, height - 4));
        let play = if self.wait.is_some() { "pause" } else { "play" };
        let steps = [("←", "back"), ("→", "next"), ("Space", play), ("s", "start"), ("e", "end")];
        pane.row(height - 1).hints(1, &Hint::list(&[&steps[..], &[("Esc", exit)]].concat()));
    }
}
