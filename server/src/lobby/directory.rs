//! Lists of rooms: a page on request, and the first page again whenever it changes.

use std::sync::Arc;

use tokio::sync::watch;
use tokio_tungstenite::tungstenite::Utf8Bytes;
use turnhall_engine::Id;
use turnhall_protocol::{Listing, Message, Refusal, Rooms, build};

use crate::outbox::encode;
use crate::services::Services;
use crate::store::{Filter, RoomRow};
use crate::{limits, text};

#[derive(Clone)]
pub struct Directory {
    services: Arc<Services>,
    /// The newest `lobby` message, made once for all who follow.
    latest: watch::Sender<Utf8Bytes>,
}

impl Directory {
    pub fn start(services: &Arc<Services>) -> Self {
        let directory = Self { services: services.clone(), latest: Default::default() };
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
    pub async fn follow(&self, player: Id) -> Result<(Rooms, watch::Receiver<Utf8Bytes>), Refusal> {
        let later = self.latest.subscribe();
        let mut page = self.page(None).await?;
        let mut own = self.services.store.find_rooms(Filter::Involving(player)).await?;
        own.truncate(2 * limits::ROOMS_PER_PLAYER);
        page.own = self.listings(own).await?;
        Ok((page, later))
    }

    async fn keep_posting(self) {
        loop {
            self.services.rooms_changed.notified().await;
            if !self.latest.is_closed() {
                match self.page(None).await {
                    Ok(page) => drop(self.latest.send(encode(None, Message::Lobby(page)))),
                    Err(_) => self.services.rooms_changed.notify_one(),
                }
            }
            tokio::time::sleep(limits::LOBBY_NEWS).await;
        }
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
