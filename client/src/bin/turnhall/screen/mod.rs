//! The full screen: the loop that joins the app to the server and to the terminal.

mod app;
mod form;
mod lobby;
mod menu;
mod room;
mod terminal;
#[cfg(test)]
mod tests;

use std::time::Instant;

use crossterm::event::{Event, EventStream, MouseButton, MouseEventKind};
use futures_util::StreamExt;
use futures_util::future::{Fuse, FusedFuture, FutureExt, OptionFuture};
use turnhall::protocol::Request;
use turnhall::{Address, Client, Error, Update, Updates};

use self::app::App;
pub use self::app::Start;
use self::terminal::Terminal;
use crate::console;
use crate::failure::Failure;
use crate::ui::{Overlay, Press};

/// What a page asks of the app.
#[derive(Debug, PartialEq)]
enum Effect {
    None,
    /// Requests to make in order, until one fails.
    Send(Vec<Request>),
    Notice(String),
    /// A title, and the paragraphs to read under it.
    Read(&'static str, Vec<String>),
    ToggleBell,
    Quit,
}

pub async fn run(
    client: &Client,
    updates: Updates,
    address: Address,
    start: Start,
    bell: bool,
) -> Result<(), Failure> {
    let mut app = App::new(client.welcome().clone(), address, start, bell);
    let stop = terminal::stop_signal().map_err(Failure::Output)?;
    let mut terminal = Terminal::take_over().map_err(Failure::Output)?;
    tokio::select! {
        result = follow(&mut app, client, updates, &mut terminal) => result?,
        () = stop => {}
    }
    drop(terminal);
    console::print(app.farewell())
}

/// Draws only after something has happened, and sets a timer only while something moves.
async fn follow(
    app: &mut App,
    client: &Client,
    mut updates: Updates,
    terminal: &mut Terminal,
) -> Result<(), Failure> {
    let mut events = EventStream::new();
    let mut reply = std::pin::pin!(Fuse::terminated());
    let mut clock = Instant::now();
    while !app.has_quit() {
        if let Some(request) = app.take_request() {
            reply.set(client.request(request).fuse());
        }
        let overlay =
            terminal.draw(app.take_ring(), |pane| app.draw(pane)).map_err(Failure::Output)?;
        let timer = OptionFuture::from(app.next_tick().map(tokio::time::sleep));
        let mut passed = || std::mem::replace(&mut clock, Instant::now()).elapsed();
        // Updates come first, so that a key is always read against the newest state.
        tokio::select! {
            biased;
            update = updates.next() => {
                app.after(passed()).update(update.unwrap_or(Update::Closed(Error::Closed)))?;
            }
            result = &mut reply, if !reply.is_terminated() => app.after(passed()).replied(result),
            event = events.next() => match event {
                Some(Ok(event)) => handle(app.after(passed()), event, &overlay),
                // The terminal has gone.
                _ => break,
            },
            Some(()) = timer => drop(app.after(passed())),
        }
    }
    Ok(())
}

fn handle(app: &mut App, event: Event, overlay: &Overlay) {
    let press = match event {
        Event::Key(key) => Press::of(key),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                overlay.press_at((mouse.column, mouse.row).into())
            }
            MouseEventKind::ScrollUp => Some(Press::Up),
            MouseEventKind::ScrollDown => Some(Press::Down),
            _ => None,
        },
        Event::Paste(text) => return app.paste(&text),
        _ => None,
    };
    press.into_iter().for_each(|press| app.press(press));
}
