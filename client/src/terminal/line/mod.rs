//! Line mode, for scripts and screen readers. This loop does its input and output, and `app`
//! decides what to print and send.

mod app;
mod news;
pub mod replay;
mod status;
#[cfg(test)]
mod tests;

use std::time::Instant;

use futures_util::future::{Fuse, FusedFuture, FutureExt};

use self::app::{LineApp, Next};
use crate::terminal::games::Catalogue;
use crate::terminal::room::RoomContext;
use crate::terminal::room::session::{self, PeopleWatch};
use crate::terminal::ui::Failure;
use crate::terminal::ui::console::{self, Input};
use crate::{Api, Client, Error, Update, Updates};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputSource {
    /// A person at a terminal may type at any time, and stays for rematches.
    Person,
    /// A pipe or a file is read only on move or at a game's own menu.
    Script,
}

/// Follows the room that the client has entered, playing its seats if it has joined.
pub async fn run(
    client: &Client,
    mut updates: Updates,
    api: &Api,
    has_joined: bool,
    source: InputSource,
) -> Result<(), Failure> {
    let context = RoomContext::new(&api.address, client.welcome(), Catalogue::fetch(api).await);
    let (mut app, mut people) = (LineApp::new(has_joined, context, source), PeopleWatch::default());
    let mut input = Input::default();
    let mut reply = std::pin::pin!(Fuse::terminated());
    loop {
        let since = Instant::now();
        let wants_line = app.wants_line() && !(people.is_stale() && app.is_connected);
        // Updates come first, so that a line is always read against the newest state and people.
        let next = tokio::select! {
            biased;
            update = updates.next() => {
                let update = update.unwrap_or(Update::Closed(Error::Closed));
                people.observe(&update, client);
                app.after(since.elapsed()).update(update)
            }
            result = &mut reply, if !reply.is_terminated() => app.after(since.elapsed()).replied(result),
            () = people.refreshed(), if people.is_stale() => Ok(Next::Wait),
            line = input.line(), if wants_line => app.after(since.elapsed()).typed(line),
        };
        let next = next.map(|next| if next == Next::Wait { app.follow_up() } else { next });
        console::print(app.take_output())?;
        if next.as_ref().is_err_and(Failure::needs_sign_in) {
            // A read that has begun cannot be cancelled, and would take the password for a line.
            console::print(["The server wants you to sign in again. Press Enter."])?;
            input.line().await;
        }
        match next? {
            Next::Wait => {}
            Next::Send(request) => reply.set(session::request(client, api, request).fuse()),
            Next::Exit => return Ok(()),
        }
    }
}
