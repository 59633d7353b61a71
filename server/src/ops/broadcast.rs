//! What every connection or every node must hear of, whichever node it happened on.

use std::sync::Arc;

use futures_util::{FutureExt, Stream, StreamExt, stream};
use serde::{Deserialize, Serialize};
use tokio::sync::broadcast::Sender;
use tokio::sync::broadcast::error::RecvError;
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::Utf8Bytes;
use turnhall_engine::Id;
use turnhall_protocol::{Announcement, Message, Refusal, build};

use crate::cluster::Cluster;
use crate::limits;
use crate::lobby::Lobby;
use crate::rooms::{AdminCommand, AffectedPlayers, encode};
use crate::store::{self, Filter, Player};
use crate::tournaments::Tournaments;

/// Nodes of neighbouring releases read each other's, so add to these, and change none.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Broadcast {
    Announce(String),
    Dismiss(Id),
    /// The host has given someone this name.
    Rename(Player),
    /// A player has taken this name.
    NoteName(Player),
    RoomsChanged(AffectedPlayers),
    /// The sender has released its lease.
    #[serde(rename = "resigned")]
    NodeLeft,
}

/// What this node tells all of its connections.
#[derive(Clone)]
pub enum Notice {
    /// A message for all who have said hello.
    ForAll(Utf8Bytes),
    /// This player has a new name.
    Renamed(Id),
    /// This player's connections are to close.
    Dismiss(Id),
}

pub struct Broadcaster {
    lobby: Arc<Lobby>,
    tournaments: Arc<Tournaments>,
    notices: Sender<Notice>,
}

impl Broadcaster {
    pub fn new(lobby: Arc<Lobby>, tournaments: Arc<Tournaments>) -> Self {
        Self { lobby, tournaments, notices: Sender::new(limits::NOTICES) }
    }

    /// The notices from now on. Unlike a bare receiver, the stream keeps its place in the queue of
    /// waiters from one move to the next.
    pub fn notices(&self) -> impl Stream<Item = Notice> + use<> {
        stream::unfold(self.notices.subscribe(), async |mut notices| {
            loop {
                match notices.recv().await {
                    Ok(notice) => return Some((notice, notices)),
                    Err(RecvError::Lagged(_)) => {}
                    Err(RecvError::Closed) => return None,
                }
            }
        })
    }

    /// Applies a broadcast here. Any other nodes do so within a heartbeat.
    pub async fn send(&self, broadcast: Broadcast) -> Result<(), Refusal> {
        if let Some(cluster) = &self.lobby.router.cluster {
            cluster.store.send_broadcast(&broadcast).await?;
        }
        self.apply(broadcast).await;
        Ok(())
    }

    /// Once a heartbeat, sends what has changed in the lobby and reads the other nodes' broadcasts.
    pub async fn keep_exchanging(&self, cluster: &Cluster) {
        let mut read = cluster.store.broadcasts_before;
        loop {
            if let Err(error) = self.exchange(cluster, &mut read).await {
                tracing::debug!(%error, "cannot exchange broadcasts");
                self.lobby.room_list.refresh(AffectedPlayers::All);
            }
            sleep(limits::NODE_HEARTBEAT).await;
        }
    }

    /// Says that this node has given up its lease. The others would miss a node that came and went
    /// between two of their heartbeats, and would not take over its rooms.
    pub async fn say_leaving(cluster: &Cluster) {
        if let Err(error) = cluster.store.send_broadcast(&Broadcast::NodeLeft).await {
            tracing::debug!(%error, "cannot tell the other nodes that this one is leaving");
        }
    }

    async fn exchange(&self, cluster: &Cluster, read: &mut u64) -> store::Result<()> {
        if let Some(affected) = self.lobby.room_list.take_unshared() {
            cluster.store.send_broadcast(&Broadcast::RoomsChanged(affected)).await?;
        }
        for (number, broadcast) in cluster.store.broadcasts(*read).await? {
            *read = number;
            if let Some(broadcast) = broadcast {
                self.apply(broadcast).await;
            }
        }
        Ok(())
    }

    async fn apply(&self, broadcast: Broadcast) {
        // Sending a notice fails only if nobody is connected.
        let notify = |notice| drop(self.notices.send(notice));
        match broadcast {
            Broadcast::Announce(text) => {
                let message = Message::Announcement(build!(Announcement { text }));
                notify(Notice::ForAll(encode(None, message).into()));
            }
            Broadcast::Dismiss(player) => {
                self.tournaments.note_people_changed();
                notify(Notice::Dismiss(player));
            }
            Broadcast::Rename(person) => {
                self.lobby.router.services.held_names.replace(&person);
                let rooms = self.lobby.router.registry.in_memory();
                self.rename(person, rooms, AdminCommand::Rename).await;
            }
            Broadcast::NoteName(person) => {
                // Anyone can do this at will, so only their own rooms are told. A connection tells
                // any room that it is only watching.
                let own = self.lobby.router.services.store.find_rooms(Filter::Involving(person.id));
                let own = own.await.into_iter().flatten().map(|row| row.id);
                let rooms = own.filter(|&room| self.lobby.router.registry.is_loaded(room));
                self.rename(person, rooms.collect(), AdminCommand::NoteName).await;
            }
            Broadcast::RoomsChanged(affected) => self.lobby.room_list.refresh_here(&affected),
            Broadcast::NodeLeft => {
                self.lobby.router.cluster.iter().for_each(|it| it.nodes.send_modify(|_| {}));
            }
        }
    }

    /// A room that is not in memory, or that fails, reads its names afresh when it is next loaded.
    async fn rename(&self, person: Player, rooms: Vec<Id>, command: fn(Player) -> AdminCommand) {
        self.tournaments.note_people_changed();
        let (registry, command) = (&self.lobby.router.registry, command(person.clone()));
        let tell = |room| registry.command(room, command.clone()).map(drop);
        stream::iter(rooms).for_each_concurrent(limits::SWEPT_AT_ONCE, tell).await;
        self.lobby.room_list.refresh_here(&AffectedPlayers::of([person.id]));
        drop(self.notices.send(Notice::Renamed(person.id)));
    }
}
