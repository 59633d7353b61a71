//! Lists of rooms: a page on request, and the first page again whenever it changes.

mod affected;
mod subscribers;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde_json::json;
use tokio::sync::{Notify, watch};
use tokio_tungstenite::tungstenite::Utf8Bytes;
use turnhall_engine::Id;
use turnhall_protocol::{Listing, Message, Refusal, Rooms, build};

pub use self::affected::Whose;
use self::subscribers::{Followers, Place};
use super::outbox::encode;
use super::services::Services;
use crate::store::{Filter, RoomRow};
use crate::{limits, text};

#[derive(Clone)]
pub struct Directory {
    services: Arc<Services>,
    latest: watch::Sender<Option<Post>>,
    followers: Followers,
    changed: Arc<Notify>,
    /// Only in a cluster.
    unshared: Option<Arc<Mutex<Option<Whose>>>>,
}

/// A `lobby` message, encoded once for all whose own rooms are as they were.
struct Post {
    message: Message,
    text: Utf8Bytes,
}

/// The `lobby` messages for one connection.
pub struct Following {
    latest: watch::Receiver<Option<Post>>,
    place: Place,
}

impl Following {
    /// Waits for the next. Nothing is lost if the wait is given up.
    pub async fn next(&mut self) -> Option<Utf8Bytes> {
        self.latest.changed().await.ok()?;
        let (post, own) = (self.latest.borrow_and_update(), self.place.own.borrow_and_update());
        let Post { message, text } = post.as_ref()?;
        if !own.has_changed() {
            return Some(text.clone());
        }
        // `Rooms` leaves out an empty list, which here would mean that nothing had changed.
        let mut message = json!(message);
        message["own"] = json!(*own);
        Some(message.to_string().into())
    }
}

impl Directory {
    pub fn start(services: &Arc<Services>, is_shared: bool) -> Self {
        let (latest, followers, changed) = Default::default();
        let unshared = is_shared.then(Arc::default);
        let directory = Self { services: services.clone(), latest, followers, changed, unshared };
        let posting = directory.clone().keep_posting();
        services.tasks.spawn(services.shutdown.clone().run_until_cancelled_owned(posting));
        directory
    }

    pub async fn page(&self, after: Option<&str>) -> Result<Rooms, Refusal> {
        self.page_of(Filter::Listed {
            before: text::cursor(after)?,
            most: limits::ROOMS_LISTED + 1,
        })
        .await
    }

    /// With the rooms that are private or empty, for the host.
    pub async fn page_of_all(&self, after: Option<&str>) -> Result<Rooms, Refusal> {
        self.page_of(Filter::All { before: text::cursor(after)?, most: limits::ROOMS_LISTED + 1 })
            .await
    }

    async fn page_of(&self, filter: Filter) -> Result<Rooms, Refusal> {
        let mut rows = self.services.store.find_rooms(filter).await?;
        let has_more = rows.len() > limits::ROOMS_LISTED;
        rows.truncate(limits::ROOMS_LISTED);
        let next = rows.last().filter(|_| has_more).map(|row| row.id.to_string());
        Ok(build!(Rooms { rooms: self.listings(rows).await?, next }))
    }

    /// The first page with the player's own rooms, and the `lobby` messages that come after it.
    pub async fn follow(&self, player: Id) -> Result<(Rooms, Following), Refusal> {
        let later =
            Following { latest: self.latest.subscribe(), place: self.followers.add(player) };
        let mut page = self.page(None).await?;
        page.own = Some(self.own(player).await?);
        Ok((page, later))
    }

    /// Has the lobby sent afresh on every node, and with it these players' own rooms.
    pub fn refresh(&self, whose: Whose) {
        self.refresh_here(&whose);
        if let Some(mut unshared) = self.unshared() {
            *unshared = Some(unshared.take().unwrap_or(Whose::of([])).and(whose));
        }
    }

    pub fn refresh_here(&self, whose: &Whose) {
        self.followers.touch(whose);
        self.changed.notify_one();
    }

    /// What other nodes have yet to be told.
    pub fn take_unshared(&self) -> Option<Whose> {
        self.unshared()?.take()
    }

    fn unshared(&self) -> Option<MutexGuard<'_, Option<Whose>>> {
        Some(self.unshared.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }

    async fn own(&self, player: Id) -> Result<Vec<Listing>, Refusal> {
        let mut own = self.services.store.find_rooms(Filter::Involving(player)).await?;
        own.truncate(2 * limits::ROOMS_PER_PLAYER);
        self.listings(own).await
    }

    async fn keep_posting(self) {
        loop {
            self.changed.notified().await;
            if !self.latest.is_closed() && self.post().await.is_err() {
                self.changed.notify_one();
            }
            tokio::time::sleep(limits::LOBBY_NEWS).await;
        }
    }

    /// The page goes last, since it is what wakes the connections.
    async fn post(&self) -> Result<(), Refusal> {
        for player in self.followers.take_stale() {
            match self.own(player).await {
                Ok(own) => self.followers.tell(player, own),
                Err(_) => self.refresh_here(&Whose::of([player])),
            }
        }
        let message = Message::Lobby(self.page(None).await?);
        self.latest.send_replace(Some(Post { text: encode(None, message.clone()), message }));
        Ok(())
    }

    async fn listings(&self, rows: Vec<RoomRow>) -> Result<Vec<Listing>, Refusal> {
        let people = rows.iter().flat_map(|row| &row.seats).filter_map(|seat| seat.person());
        let names = self.services.store.names(people.collect()).await?;
        let name_of = |id| names.get(&id).cloned().unwrap_or_default();
        let listing = |RoomRow { code, game, phase, free, seats, .. }| {
            let names = seats.iter().map(|seat| seat.name(name_of)).collect();
            build!(Listing { code, game, phase, names, free })
        };
        Ok(rows.into_iter().map(listing).collect())
    }
}
