//! The ways into a room: creating one, joining or watching by its code, and quick match.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::future::OptionFuture;
use tokio::sync::Mutex;
use turnhall_engine::{Context, Id, Presence, Room, room_code};
use turnhall_protocol::{Create, Enter, Entered, ErrorCode, Phase, Refusal, build};

use crate::cluster::{Cluster, Membership, Router};
use crate::rooms::{AdminCommand, AffectedPlayers, EnterMode, Registry, RoomList, RoomServices};
use crate::runtime::fresh_rng;
use crate::store::{self, Filter, NewRoom, Player, RoomRow};
use crate::{limits, text};

pub struct Lobby {
    services: Arc<RoomServices>,
    pub router: Router,
    pub room_list: RoomList,
    /// A game's lock is held through a quick match, so that two who come at once meet rather than
    /// both wait.
    pairing: HashMap<&'static str, Mutex<()>>,
}

/// A player who is entering a room, and the room that their connection is in now.
#[derive(Clone, Copy)]
pub struct Entrant<'a> {
    pub player: &'a Player,
    pub membership: Option<&'a Membership>,
}

type EnterResult = Result<(Membership, Entered), Refusal>;

impl Lobby {
    pub fn new(services: Arc<RoomServices>, cluster: Option<Arc<Cluster>>) -> Self {
        let room_list = RoomList::start(&services, cluster.is_some());
        let registry = Registry::new(services.clone(), room_list.clone());
        let router = Router { services: services.clone(), registry, cluster };
        let pairing = services.catalogue.names().map(|game| (game, Mutex::new(()))).collect();
        Self { router, room_list, services, pairing }
    }

    /// The codes of the rooms where a player has a seat.
    pub async fn seated_in(&self, player: Id) -> Result<Vec<String>, Refusal> {
        let rooms = self.find(Filter::Involving(player)).await?;
        Ok(rooms.into_iter().filter(|row| row.has_seat_for(player)).map(|row| row.code).collect())
    }

    pub async fn create(&self, entrant: Entrant<'_>, create: &Create) -> EnterResult {
        let player = entrant.player.id;
        let room = if let Some(key) = &create.key
            && let Some(earlier) = self.find(Filter::Key(player, key.clone())).await?.pop()
        {
            earlier.id
        } else {
            self.check_cap_of(player).await?;
            self.open(player, create, false).await?
        };
        self.enter(entrant, room, EnterMode::Return).await
    }

    pub async fn join(&self, entrant: Entrant<'_>, enter: &Enter) -> EnterResult {
        let (room, player) = (self.room_by_code(enter).await?, entrant.player.id);
        if enter.room_id.is_some() {
            return self.enter(entrant, room.id, EnterMode::Return).await;
        }
        let has_seat = room.has_seat_for(player);
        // Whoever came for a quick match while this player was away is waiting in another room.
        if has_seat && room.quick && room.phase == Phase::Waiting {
            return self.quick(entrant, &room.game).await;
        }
        if enter.resume && !room.seats.iter().any(|seat| seat.person() == Some(player)) {
            let own = self.find(Filter::Involving(player)).await?;
            if own.iter().any(|own| own.id == room.id) {
                return self.enter(entrant, room.id, EnterMode::Return).await;
            }
        }
        if !has_seat {
            self.check_cap_of(player).await?;
        }
        self.enter(entrant, room.id, EnterMode::Join).await
    }

    pub async fn watch(&self, entrant: Entrant<'_>, enter: &Enter) -> EnterResult {
        self.enter(entrant, self.room_by_code(enter).await?.id, EnterMode::Watch).await
    }

    /// Enters the player's unfinished quick match, or else joins someone who is waiting, or else
    /// waits.
    pub async fn quick(&self, entrant: Entrant<'_>, game: &str) -> EnterResult {
        let _pairing = OptionFuture::from(self.pairing.get(game).map(Mutex::lock)).await;
        match &self.router.cluster {
            Some(cluster) => {
                Box::pin(cluster.store.with_lock("pairing", self.pair(entrant, game))).await?
            }
            None => self.pair(entrant, game).await,
        }
    }

    async fn pair(&self, entrant: Entrant<'_>, game: &str) -> EnterResult {
        let player = entrant.player.id;
        let own = self.find(Filter::Unfinished(player)).await?;
        let own_in = |phase| -> Vec<Id> {
            let rooms = own.iter().filter(|r| r.quick && r.game == game && r.phase == phase);
            rooms.map(|room| room.id).collect()
        };
        if let Some(entered) = self.return_to_first(entrant, &own_in(Phase::Playing)).await {
            return entered;
        }
        let waiting = own_in(Phase::Waiting);
        if waiting.is_empty() {
            self.check_cap(&own)?;
        }

        let filter = Filter::AwaitingQuick { game: game.into(), most: limits::QUICK_CANDIDATES };
        for other in self.find(filter).await?.iter().rev() {
            if other.has_seat_for(player) || !self.router.is_reachable(other.id).await? {
                continue;
            }
            let entry = self.enter(entrant, other.id, EnterMode::Quick).await;
            // After a failure the player may have been seated all the same.
            if entry.is_ok() || self.seated_in(player).await?.contains(&other.code) {
                // A seat that cannot be given up now goes when its room expires.
                for room in waiting {
                    let _ = self.router.command(room, &AdminCommand::Withdraw(player)).await;
                }
                return entry;
            }
        }
        if let Some(entered) = self.return_to_first(entrant, &waiting).await {
            return entered;
        }
        self.check_cap(&own)?;
        let room = self.open(player, &build!(Create { game: game.into() }), true).await?;
        self.enter(entrant, room, EnterMode::Return).await
    }

    /// Returns to the first of these rooms that will load, if there is one.
    async fn return_to_first(&self, entrant: Entrant<'_>, rooms: &[Id]) -> Option<EnterResult> {
        for &room in rooms {
            match self.enter(entrant, room, EnterMode::Return).await {
                Err(refusal) if will_not_load(&refusal) => {}
                entered => return Some(entered),
            }
        }
        None
    }

    /// Closes a room for the host, even one whose log or row cannot be read.
    pub async fn close(&self, code: &str) -> Result<Id, Refusal> {
        let closed = async {
            let room = self.room_by_code(&build!(Enter { room: code.into() })).await?.id;
            self.router.command(room, &AdminCommand::Close).await.map(|()| room)
        };
        match closed.await {
            Err(refusal) if will_not_load(&refusal) || refusal.code == ErrorCode::NoSuchRoom => {
                let room = self.services.store.set_aside(text::code(code)).await?.ok_or(refusal)?;
                tracing::warn!(%room, "a damaged room is set aside, and its rows are kept");
                self.room_list.refresh(AffectedPlayers::All);
                Ok(room)
            }
            closed => closed,
        }
    }

    async fn find(&self, filter: Filter) -> Result<Vec<RoomRow>, Refusal> {
        Ok(self.services.store.find_rooms(filter).await?)
    }

    async fn room_by_code(&self, enter: &Enter) -> Result<RoomRow, Refusal> {
        let found = self.find(Filter::Code(text::code(&enter.room))).await?.pop();
        let is_meant =
            |row: &RoomRow| enter.room_id.as_ref().is_none_or(|id| Id::parse(id) == Some(row.id));
        found.filter(is_meant).ok_or_else(|| {
            ErrorCode::NoSuchRoom.because(match enter.room_id {
                Some(_) => "That room has closed.",
                None => "No room has that code. Check it, or ask whether the room has closed.",
            })
        })
    }

    pub async fn enter(&self, entrant: Entrant<'_>, room: Id, mode: EnterMode) -> EnterResult {
        // Another of the player's connections may have renamed them.
        let id = entrant.player.id;
        let name = self.services.store.players().names(vec![id]).await?.remove(&id);
        let player = Player { id, name: name.unwrap_or_else(|| entrant.player.name.clone()) };
        self.router.enter(room, &player, mode, entrant.membership).await
    }

    async fn check_cap_of(&self, player: Id) -> Result<(), Refusal> {
        if !self.services.limited {
            return Ok(());
        }
        self.check_cap(&self.find(Filter::Unfinished(player)).await?)
    }

    fn check_cap(&self, unfinished: &[RoomRow]) -> Result<(), Refusal> {
        let open = unfinished.len();
        if self.services.limited && open >= limits::ROOMS_PER_PLAYER {
            let cause = format!("You are in {open} unfinished rooms, the most allowed. Leave one.");
            return Err(ErrorCode::NotAllowed.because(cause));
        }
        Ok(())
    }

    /// Stores a new room under a code that is free.
    async fn open(&self, creator: Id, create: &Create, quick: bool) -> Result<Id, Refusal> {
        let full = || ErrorCode::ServerFull.because("The server has too many rooms. Try later.");
        if self.router.registry.loaded() >= limits::ROOMS_IN_MEMORY {
            return Err(full());
        }
        let (services, now, mut rng) = (&self.services, self.services.clock.now(), fresh_rng());
        for taken in 0..limits::CODE_TRIES {
            let code = room_code(create.private, taken, &mut rng);
            let presence = Presence::new(now);
            let context = &mut Context::new(now, &presence, &mut rng);
            let (room, change) =
                Room::open(&services.catalogue, creator, create, quick, code, context)?;
            let new = NewRoom::new(&room, change.entries, creator, create.key.clone(), now);
            if let Some(id) = services.store.add_room(new).await? {
                tracing::info!(room = %id, player = %creator, game = create.game, "new room");
                self.room_list.refresh(AffectedPlayers::of([creator]));
                return Ok(id);
            }
        }
        Err(full())
    }
}

/// Whether a room is damaged, or needs a game that this server lacks.
fn will_not_load(refusal: &Refusal) -> bool {
    *refusal == store::damaged() || refusal.code == ErrorCode::NotFound
}
