//! What the server's host can do, once they have shown that they are.

use std::sync::Arc;

use turnhall_engine::Id;
use turnhall_protocol::admin::{
    Announce, Close, ListPlayers, Person, Players, Rename, Reply, Request, Rooms, Who,
};
use turnhall_protocol::{ErrorCode, Refusal, build};

use super::broadcast::{Broadcast, Broadcaster};
use crate::lobby::Lobby;
use crate::players::{Presence, transfer};
use crate::rooms::AdminCommand;
use crate::store::{self, Account, Filter, Player, PlayerStore, end_page};
use crate::tournaments::Tournaments;
use crate::{limits, text};

const ERASED: &str = "Former player";

pub async fn handle(
    lobby: &Lobby,
    tournaments: &Arc<Tournaments>,
    broadcaster: &Broadcaster,
    presence: &Presence,
    request: Request,
) -> Result<Reply, Refusal> {
    let services = &lobby.router.services;
    let players = services.store.players();
    match request {
        Request::Rooms(list) => {
            let page = lobby.room_list.page_of_all(list.after.as_deref()).await?;
            let tournaments = match list.after {
                None => tournaments.list_for_host().await?,
                Some(_) => Vec::new(),
            };
            return Ok(Reply::Rooms(build!(Rooms {
                rooms: page.rooms,
                tournaments,
                next: page.next
            })));
        }
        Request::Players(list) => {
            return list_players(players, presence, list).await.map(Reply::Players);
        }
        Request::Code(Who { player, .. }) => {
            let id = player_by_id(players, &player).await?;
            return transfer::offer(players, id, services.clock.now()).await.map(Reply::Code);
        }
        Request::Announce(Announce { text, .. }) => {
            broadcaster.send(Broadcast::Announce(text::chat(&text)?)).await?
        }
        Request::Close(Close { room, .. }) => {
            let room = match lobby.close(&room).await {
                Err(it) if it.code == ErrorCode::NoSuchRoom => {
                    tournaments.end(&room).await.map_err(|_| it)?
                }
                closed => closed?,
            };
            tracing::info!(%room, "closed by the host");
        }
        Request::Ban(Who { player, .. }) => {
            let player = player_by_id(players, &player).await?;
            players.set_banned(player, true).await?;
            tracing::info!(%player, "banned by the host");
            expel(lobby, broadcaster, player, AdminCommand::Ban(player)).await?;
        }
        Request::Unban(Who { player, .. }) => {
            players.set_banned(player_by_id(players, &player).await?, false).await?
        }
        Request::Rename(Rename { player, name, .. }) => {
            let player =
                Player { id: account(players, &player).await?.player.id, name: text::name(&name)? };
            players.fix_name(player.clone()).await?;
            tracing::info!(player = %player.id, "renamed by the host");
            broadcaster.send(Broadcast::Rename(player)).await?;
        }
        Request::Erase(Who { player, .. }) => {
            let player = account(players, &player).await?.player.id;
            for id in players.erase(Player { id: player, name: ERASED.into() }).await? {
                broadcaster.send(Broadcast::Rename(Player { id, name: ERASED.into() })).await?;
            }
            tracing::info!(%player, "erased by the host");
            expel(lobby, broadcaster, player, AdminCommand::Erase(player)).await?;
        }
        _ => return Err(ErrorCode::BadRequest.because("This server has no such request.")),
    }
    Ok(Reply::Ok)
}

async fn list_players(
    players: &dyn PlayerStore,
    presence: &Presence,
    ListPlayers { search, online, after, .. }: ListPlayers,
) -> Result<Players, Refusal> {
    let (before, most) = (text::cursor(after.as_deref())?, limits::PLAYERS_LISTED + 1);
    let mut accounts = Vec::new();
    if !online {
        accounts = players.accounts(search.unwrap_or_default(), before, most).await?;
    } else if search.is_some() {
        return Err(ErrorCode::BadRequest.because("Give search or online, not both."));
    } else {
        for id in presence.page(before, most) {
            accounts.extend(players.account(id).await?);
        }
    }
    let next = end_page(&mut accounts, limits::PLAYERS_LISTED).map(|it| it.player.id.to_string());
    let person = |Account { player: Player { id, name }, guest_of, is_banned, .. }| {
        let guest_of = guest_of.map(|player| player.to_string());
        build!(Person {
            id: id.to_string(),
            name,
            tag: id.tag(),
            since: id.time(),
            guest_of,
            banned: is_banned,
            online: presence.has(id)
        })
    };
    Ok(build!(Players { players: accounts.into_iter().map(person).collect(), next }))
}

async fn account(players: &dyn PlayerStore, id: &str) -> Result<Account, Refusal> {
    let missing = || ErrorCode::NotFound.because("Nobody has that id.");
    players.account(Id::parse(id).ok_or_else(missing)?).await?.ok_or_else(missing)
}

/// Finds a player, and refuses a guest, who has no token.
async fn player_by_id(players: &dyn PlayerStore, id: &str) -> Result<Id, Refusal> {
    match account(players, id).await? {
        Account { guest_of: Some(other), .. } => {
            Err(ErrorCode::BadRequest.because(format!("That is a guest of player {other}.")))
        }
        Account { player, .. } => Ok(player.id),
    }
}

/// Disconnects a player and frees their seats. A failure in one room does not stop the others.
async fn expel(
    lobby: &Lobby,
    broadcaster: &Broadcaster,
    player: Id,
    command: AdminCommand,
) -> Result<(), Refusal> {
    let mut outcome = broadcaster.send(Broadcast::Dismiss(player)).await;
    for room in lobby.router.services.store.find_rooms(Filter::Involving(player)).await? {
        match lobby.router.command(room.id, &command).await {
            // Nobody can enter a damaged room, so it need not be told.
            Err(refusal) if refusal == store::damaged() => {}
            told => outcome = outcome.and(told),
        }
    }
    outcome
}
