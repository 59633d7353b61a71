//! The full screen. These loops do its input and output, `app` holds its state, and its pages are
//! `lobby`, `room`, `tournament` and `records`.

mod announcement;
mod app;
mod effect;
mod form;
mod lobby;
mod records;
mod room;
#[cfg(test)]
mod tests;
mod tournament;

use std::time::Instant;

use futures_util::future::{Fuse, FusedFuture, FutureExt};

use self::app::App;
pub use self::app::Start;
use self::room::Replayer;
use crate::terminal::games::Catalogue;
use crate::terminal::room::session::{self, PeopleWatch};
use crate::terminal::ui::{Failure, Press, Terminal, TerminalEvent, console, stop_signal};
use crate::{Api, Client, Error, Recording, Update, Updates};

pub async fn run(
    client: &Client,
    updates: Updates,
    api: &Api,
    start: Start,
    bell: bool,
) -> Result<(), Failure> {
    let games = Catalogue::fetch(api).await;
    let mut app = App::new(client.welcome().clone(), &api.address, games, start, bell);
    with_terminal(async |terminal| event_loop(&mut app, client, updates, api, terminal).await)
        .await?;
    console::print(app.exit_message())
}

/// Shows one finished match, which needs nothing more from the server.
pub async fn replay(replay: Recording, games: &Catalogue) -> Result<(), Failure> {
    with_terminal(async |terminal| {
        let (mut replayer, mut clock) = (Replayer::new(replay, games), Instant::now());
        loop {
            terminal.draw(false, |pane| replayer.draw("quit", pane)).map_err(Failure::Output)?;
            let event = terminal.next(replayer.next_tick()).await;
            replayer.tick(std::mem::replace(&mut clock, Instant::now()).elapsed());
            let TerminalEvent::Press(press) = event else { continue };
            match press.as_command() {
                Press::Quit | Press::Esc | Press::Char('q') => return Ok(()),
                press => replayer.press(press),
            }
        }
    })
    .await
}

/// Runs `show` on the full screen until it ends or a signal stops the program.
async fn with_terminal(
    show: impl AsyncFnOnce(&mut Terminal) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let stop = stop_signal().map_err(Failure::Output)?;
    let mut terminal = Terminal::enter().map_err(Failure::Output)?;
    tokio::select! {
        result = show(&mut terminal) => result,
        () = stop => Ok(()),
    }
}

/// Draws only after something has happened, and sets a timer only while something moves.
async fn event_loop(
    app: &mut App,
    client: &Client,
    mut updates: Updates,
    api: &Api,
    terminal: &mut Terminal,
) -> Result<(), Failure> {
    let mut reply = std::pin::pin!(Fuse::terminated());
    let mut answer = std::pin::pin!(Fuse::terminated());
    let (mut clock, mut people) = (Instant::now(), PeopleWatch::default());
    while !app.has_quit {
        if let Some(request) = app.take_request() {
            reply.set(session::request(client, api, request).fuse());
        }
        if let Some(query) = app.records.take_query() {
            answer.set(query.ask(api).fuse());
        }
        terminal.draw(app.take_bell(), |pane| app.draw(pane)).map_err(Failure::Output)?;
        let mut passed = || std::mem::replace(&mut clock, Instant::now()).elapsed();
        // Updates come first, so that a key is always read against the newest state.
        tokio::select! {
            biased;
            update = updates.next() => {
                let update = update.unwrap_or(Update::Closed(Error::Closed));
                people.observe(&update, client);
                app.after(passed()).update(update)?;
            }
            result = &mut reply, if !reply.is_terminated() => app.after(passed()).replied(result),
            result = &mut answer, if !answer.is_terminated() => app.after(passed()).records.answered(result),
            event = terminal.next(app.next_tick()) => match event {
                TerminalEvent::Press(press) => app.after(passed()).press(press),
                TerminalEvent::Paste(text) => app.after(passed()).paste(&text),
                TerminalEvent::Redraw => _ = app.after(passed()),
            },
        }
    }
    Ok(())
}
