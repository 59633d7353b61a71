//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, Stdout, Write, stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::cursor::Show;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture, Event,
    EventStream, MouseButton, MouseEventKind,
};
use crossterm::execute;
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use futures_util::StreamExt;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Position;
use ratatui::style::Color;
use tokio::time::timeout;

use super::{Overlay, Pane, Press};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// Leaving the alternate screen twice would move the cursor back over a panic's message.
static IS_ENTERED: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    screen: ratatui::Terminal<CrosstermBackend<Stdout>>,
    has_colour: bool,
    events: EventStream,
    /// A click is read against what was drawn last.
    overlay: Overlay,
    last_click: Option<(Instant, Position, Option<Press>)>,
}

pub enum TerminalEvent {
    Press(Press),
    Paste(String),
    Redraw,
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let screen = ratatui::Terminal::new(CrosstermBackend::new(stdout()))?;
        let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let terminal = Self {
            screen,
            has_colour,
            events: EventStream::new(),
            overlay: Overlay::default(),
            last_click: None,
        };
        IS_ENTERED.store(true, Ordering::SeqCst);
        enable_raw_mode()?;
        execute!(stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        // An old Windows console has no such mode, and pastes as keys.
        let _ = execute!(stdout(), EnableBracketedPaste);
        Ok(terminal)
    }

    pub fn draw(&mut self, ring: bool, draw: impl FnOnce(&mut Pane)) -> io::Result<()> {
        // A panic in another task gives the terminal back without ending this one.
        if !IS_ENTERED.load(Ordering::SeqCst) {
            return Err(io::Error::other("the terminal was given back after a panic"));
        }
        let mut overlay = Overlay::default();
        if ring {
            stdout().write_all(b"\x07")?;
        }
        self.screen.draw(|frame| {
            draw(&mut Pane::new(frame.buffer_mut(), &mut overlay));
            for cell in frame.buffer_mut().content.iter_mut().filter(|_| !self.has_colour) {
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
            }
            overlay.cursor.into_iter().for_each(|place| frame.set_cursor_position(place));
        })?;
        self.overlay = overlay;
        Ok(())
    }

    /// Waits for input, or until `tick` has passed. It is safe to cancel.
    pub async fn next(&mut self, tick: Option<Duration>) -> TerminalEvent {
        let press = match timeout(tick.unwrap_or(Duration::MAX), self.events.next()).await {
            Ok(Some(Ok(Event::Paste(text)))) => return TerminalEvent::Paste(text),
            Ok(Some(Ok(Event::Key(key)))) => Press::of(key),
            Ok(Some(Ok(Event::Mouse(mouse)))) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    self.click((mouse.column, mouse.row).into())
                }
                MouseEventKind::ScrollUp => Some(Press::Up),
                MouseEventKind::ScrollDown => Some(Press::Down),
                _ => None,
            },
            Ok(Some(Ok(_))) | Err(_) => None,
            // The terminal has gone.
            Ok(_) => Some(Press::Quit),
        };
        press.map_or(TerminalEvent::Redraw, TerminalEvent::Press)
    }

    /// The second half of a double click does nothing if the first has put something else there.
    fn click(&mut self, place: Position) -> Option<Press> {
        let press = self.overlay.press_at(place);
        let last = self.last_click.replace((Instant::now(), place, press));
        let is_slip = |(at, there, was): (Instant, _, _)| {
            at.elapsed() < DOUBLE_CLICK && there == place && was != press
        };
        press.filter(|_| !last.is_some_and(is_slip))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
        // Ratatui would otherwise try this itself, and panic on reporting that it failed.
        let _ = self.screen.show_cursor();
    }
}

fn restore() {
    if IS_ENTERED.swap(false, Ordering::SeqCst) {
        // These fail only when the terminal has gone.
        let _ = execute!(stdout(), DisableBracketedPaste);
        let _ = execute!(stdout(), DisableMouseCapture, LeaveAlternateScreen, Show);
        let _ = disable_raw_mode();
    }
}

#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind as Kind, signal};

    let kinds = [Kind::terminate(), Kind::interrupt(), Kind::quit(), Kind::hangup()];
    let mut signals = kinds.into_iter().map(signal).collect::<io::Result<Vec<_>>>()?;
    Ok(async move {
        futures_util::future::select_all(signals.iter_mut().map(|it| Box::pin(it.recv()))).await;
    })
}

#[cfg(not(unix))]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(std::future::pending())
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The client has no known panic, so this test runs itself again, in a terminal, to make one.
    #[test]
    fn a_panic_gives_the_terminal_back_and_its_message_stays_in_sight() {
        const IS_INNER: &str = "TURNHALL_TEST_PANIC";
        if std::env::var_os(IS_INNER).is_some() {
            let _terminal = Terminal::enter().unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env(IS_INNER, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);

        let [rows, cols] = [24, 80].map(|count: u16| count.try_into().unwrap());
        let mut parser = vt100::Parser::new(rows, cols, 0);
        io::copy(&mut pty.master.try_clone_reader().unwrap(), &mut parser).unwrap();
        child.wait().unwrap();

        let screen = parser.screen();
        assert!(screen.contents().contains("on purpose"), "{}", screen.contents());
        assert!(!screen.alternate_screen() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(format!("{:?}", pty.master.get_termios().unwrap().local_flags).contains("ICANON"));
    }
}
