//! Lists of rooms: a page on request, and the first page again whenever it changes.

mod affected;
mod subscribers;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde_json::json;
use tokio::sync::{Notify, watch};
use tokio_tungstenite::tungstenite::Utf8Bytes;
use turnhall_engine::Id;
use turnhall_protocol::{List, Listing, Message, Phase, Refusal, Rooms, build};

pub use self::affected::AffectedPlayers;
use self::subscribers::{Subscribers, Subscription};
use super::services::RoomServices;
use super::updates::encode;
use crate::store::{Filter, RoomRow, TournamentFilter, TournamentRow, end_page};
use crate::{limits, text};

#[derive(Clone)]
pub struct RoomList {
    services: Arc<RoomServices>,
    latest: watch::Sender<Option<LobbyMessage>>,
    subscribers: Subscribers,
    changed: Arc<Notify>,
    /// In a cluster, the changes that other nodes have yet to be told of.
    unshared: Option<Arc<Mutex<Option<AffectedPlayers>>>>,
}

/// A `lobby` message, encoded once for all subscribers whose own rooms have not changed.
struct LobbyMessage {
    message: Message,
    text: Utf8Bytes,
}

/// The `lobby` messages for one connection.
pub struct LobbyFeed {
    latest: watch::Receiver<Option<LobbyMessage>>,
    subscription: Subscription,
}

impl LobbyFeed {
    /// Waits for the next message. Nothing is lost if the wait is given up.
    pub async fn next(&mut self) -> Option<Utf8Bytes> {
        self.latest.changed().await.ok()?;
        let (publish, own) =
            (self.latest.borrow_and_update(), self.subscription.own.borrow_and_update());
        let LobbyMessage { message, text } = publish.as_ref()?;
        if !own.has_changed() {
            return Some(text.clone());
        }
        // `Rooms` leaves out an empty list, which here would mean that nothing had changed.
        let mut message = json!(message);
        message["own"] = json!(*own);
        Some(message.to_string().into())
    }
}

impl RoomList {
    pub fn start(services: &Arc<RoomServices>, is_shared: bool) -> Self {
        let (latest, subscribers, changed) = Default::default();
        let unshared = is_shared.then(Arc::default);
        let room_list = Self { services: services.clone(), latest, subscribers, changed, unshared };
        services.spawn(room_list.clone().keep_publishing());
        room_list
    }

    pub async fn page(&self, List { after, phase, .. }: &List) -> Result<Rooms, Refusal> {
        self.page_of(after.as_deref(), |before, most| Filter::Listed {
            before,
            phase: *phase,
            most,
        })
        .await
    }

    async fn first_page(&self) -> Result<Rooms, Refusal> {
        let filter = TournamentFilter::Listed {
            before: None,
            with_finished: false,
            most: limits::TOURNAMENTS_IN_LOBBY,
        };
        let rows = self.services.store.tournaments().find_tournaments(filter).await?;
        let mut page = self.page(&List::default()).await?;
        page.tournaments = rows.into_iter().filter_map(TournamentRow::show).collect();
        Ok(page)
    }

    /// Gives the host a page that includes private and empty rooms.
    pub async fn page_of_all(&self, after: Option<&str>) -> Result<Rooms, Refusal> {
        self.page_of(after, |before, most| Filter::All { before, most }).await
    }

    async fn page_of(
        &self,
        after: Option<&str>,
        filter: impl FnOnce(Option<Id>, usize) -> Filter,
    ) -> Result<Rooms, Refusal> {
        let filter = filter(text::cursor(after)?, limits::ROOMS_LISTED + 1);
        let mut rows = self.services.store.find_rooms(filter).await?;
        let next = end_page(&mut rows, limits::ROOMS_LISTED).map(|row| row.id.to_string());
        Ok(build!(Rooms { rooms: self.listings(rows).await?, next }))
    }

    /// The first page with the player's own rooms, and the `lobby` messages that come after it.
    pub async fn subscribe(&self, player: Id) -> Result<(Rooms, LobbyFeed), Refusal> {
        let feed = LobbyFeed {
            latest: self.latest.subscribe(),
            subscription: self.subscribers.add(player),
        };
        let mut page = self.first_page().await?;
        page.own = Some(self.own(player).await?);
        Ok((page, feed))
    }

    /// Sends the lobby afresh on every node, and with it these players' own rooms.
    pub fn refresh(&self, affected: AffectedPlayers) {
        self.refresh_here(&affected);
        if let Some(mut unshared) = self.unshared() {
            *unshared = Some(unshared.take().unwrap_or(AffectedPlayers::of([])).and(affected));
        }
    }

    pub fn refresh_here(&self, affected: &AffectedPlayers) {
        self.subscribers.mark_stale(affected);
        self.changed.notify_one();
    }

    pub fn take_unshared(&self) -> Option<AffectedPlayers> {
        self.unshared()?.take()
    }

    fn unshared(&self) -> Option<MutexGuard<'_, Option<AffectedPlayers>>> {
        Some(self.unshared.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }

    async fn own(&self, player: Id) -> Result<Vec<Listing>, Refusal> {
        let mut own = self.services.store.find_rooms(Filter::Involving(player)).await?;
        own.sort_by_key(|row| row.phase == Phase::Finished);
        own.truncate(2 * limits::ROOMS_PER_PLAYER);
        self.listings(own).await
    }

    async fn keep_publishing(self) {
        loop {
            self.changed.notified().await;
            if !self.latest.is_closed() && self.publish().await.is_err() {
                self.changed.notify_one();
            }
            tokio::time::sleep(limits::LOBBY_UPDATE).await;
        }
    }

    /// The page goes last, since it is what wakes the connections.
    async fn publish(&self) -> Result<(), Refusal> {
        for player in self.subscribers.take_stale() {
            match self.own(player).await {
                Ok(own) => self.subscribers.tell(player, own),
                Err(_) => self.refresh_here(&AffectedPlayers::of([player])),
            }
        }
        let message = Message::Lobby(self.first_page().await?);
        self.latest.send_replace(Some(LobbyMessage {
            text: encode(None, message.clone()).into(),
            message,
        }));
        Ok(())
    }

    async fn listings(&self, rows: Vec<RoomRow>) -> Result<Vec<Listing>, Refusal> {
        let people = rows.iter().flat_map(|row| &row.seats).filter_map(|seat| seat.person());
        let names = self.services.store.players().names(people.collect()).await?;
        let listing = |RoomRow { id, code, game, phase, free, seats, .. }| {
            let held = |person| self.services.held_names.get(id, person);
            let name_of = |it| held(it).or_else(|| names.get(&it).cloned()).unwrap_or_default();
            let names = seats.iter().map(|seat| seat.name(name_of)).collect();
            build!(Listing { code, game, phase, names, free })
        };
        Ok(rows.into_iter().map(listing).collect())
    }
}
