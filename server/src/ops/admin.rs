//! What the server's host can do, once they have shown the host token.

use turnhall_engine::Id;
use turnhall_protocol::admin::{
    Announce, Close, ListPlayers, Person, Players, Rename, Reply, Request, Rooms, Who,
};
use turnhall_protocol::{ErrorCode, Refusal, build};

use super::broadcast::{Broadcast, spread};
use crate::players::transfer;
use crate::rooms::AdminCommand;
use crate::state::AppState;
use crate::store::{self, Account, Filter, Player};
use crate::{limits, text};

const ERASED: &str = "Former player";

pub async fn handle(app: &AppState, request: Request) -> Result<Reply, Refusal> {
    let roster = app.services.store.roster();
    match request {
        Request::Rooms(list) => {
            let page = app.lobby.room_list.page_of_all(list.after.as_deref()).await?;
            return Ok(Reply::Rooms(build!(Rooms { rooms: page.rooms, next: page.next })));
        }
        Request::Players(list) => return players(app, list).await.map(Reply::Players),
        Request::Code(Who { player, .. }) => {
            let id = player_named(app, &player).await?;
            return transfer::offer(&app.services, id).await.map(Reply::Code);
        }
        Request::Announce(Announce { text, .. }) => {
            spread(app, Broadcast::Announce(text::chat(&text)?)).await?
        }
        Request::Close(Close { room, .. }) => {
            let room = app.lobby.close(&room).await?;
            tracing::info!(%room, "closed by the host");
        }
        Request::Ban(Who { player, .. }) => {
            let player = player_named(app, &player).await?;
            roster.set_banned(player, true).await?;
            tracing::info!(%player, "banned by the host");
            expel(app, player).await?;
        }
        Request::Unban(Who { player, .. }) => {
            roster.set_banned(player_named(app, &player).await?, false).await?
        }
        Request::Rename(Rename { player, name, .. }) => {
            let player =
                Player { id: account(app, &player).await?.player.id, name: text::name(&name)? };
            roster.fix_name(player.clone()).await?;
            tracing::info!(player = %player.id, "renamed by the host");
            spread(app, Broadcast::Rename(player)).await?;
        }
        Request::Erase(Who { player, .. }) => {
            let player = account(app, &player).await?.player.id;
            for id in roster.erase(Player { id: player, name: ERASED.into() }).await? {
                spread(app, Broadcast::Rename(Player { id, name: ERASED.into() })).await?;
            }
            tracing::info!(%player, "erased by the host");
            expel(app, player).await?;
        }
        _ => return Err(ErrorCode::BadRequest.because("This server has no such request.")),
    }
    Ok(Reply::Ok)
}

async fn players(
    app: &AppState,
    ListPlayers { search, after, .. }: ListPlayers,
) -> Result<Players, Refusal> {
    let (search, before) = (search.unwrap_or_default(), text::cursor(after.as_deref())?);
    let most = limits::PLAYERS_LISTED;
    let accounts = app.services.store.roster().accounts(search, before, most + 1).await?;
    let next = (accounts.len() > most).then(|| accounts[most - 1].player.id.to_string());
    let person = |Account { player: Player { id, name }, host, is_banned, .. }| {
        let guest_of = host.map(|host| host.to_string());
        build!(Person {
            id: id.to_string(),
            name,
            tag: id.tag(),
            since: id.time(),
            guest_of,
            banned: is_banned
        })
    };
    Ok(build!(Players { players: accounts.into_iter().take(most).map(person).collect(), next }))
}

async fn account(app: &AppState, id: &str) -> Result<Account, Refusal> {
    let missing = || ErrorCode::NotFound.because("Nobody has that id.");
    app.services
        .store
        .roster()
        .account(Id::parse(id).ok_or_else(missing)?)
        .await?
        .ok_or_else(missing)
}

/// Someone who has a token of their own.
async fn player_named(app: &AppState, id: &str) -> Result<Id, Refusal> {
    match account(app, id).await? {
        Account { host: Some(host), .. } => {
            Err(ErrorCode::BadRequest.because(format!("That is a guest of player {host}.")))
        }
        Account { player, .. } => Ok(player.id),
    }
}

/// Puts a player off the server, and out of their seats. One room's failure spares no other.
async fn expel(app: &AppState, player: Id) -> Result<(), Refusal> {
    let mut outcome = spread(app, Broadcast::Dismiss(player)).await;
    for room in app.services.store.find_rooms(Filter::Involving(player)).await? {
        match app.lobby.router.order(room.id, &AdminCommand::Expel(player)).await {
            // Nobody can enter a damaged room, so it need not be told.
            Err(refusal) if refusal == store::damaged() => {}
            told => outcome = outcome.and(told),
        }
    }
    outcome
}
