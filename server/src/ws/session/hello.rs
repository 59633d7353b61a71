//! Answering `hello`, and following a change of name.

use turnhall_engine::Id;
use turnhall_protocol::{ErrorCode, Hello, Message, Refusal, Renamed, VERSION, Welcome, build};

use super::Session;
use crate::ops::Broadcast;
use crate::players::{self, password, transfer};
use crate::rooms::{AdminCommand, encode};
use crate::store::{Account, Player};
use crate::text;

impl Session {
    pub(super) async fn hello(&mut self, hello: &Hello) -> Result<Message, Refusal> {
        if hello.protocol != VERSION {
            let cause = format!("This server speaks protocol {VERSION}, not {}.", hello.protocol);
            return Err(ErrorCode::UnsupportedProtocol.because(cause));
        }
        if !self.has_said_hello() {
            let (given, token) = (hello.password.as_deref(), hello.token.as_deref());
            let store = self.app.services.store.players();
            password::check(self.app.password.as_ref(), store, &self.permit, given, token).await?;
        }
        let name = hello.name.as_deref().map(text::name).transpose()?;
        let (Account { mut player, is_name_fixed, .. }, token) =
            self.identify(hello, name.clone()).await?;
        if let Some(name) = name.filter(|name| !is_name_fixed && *name != player.name) {
            player.name = name;
            self.app.services.store.players().rename_player(player.clone()).await?;
            self.app.broadcaster.send(Broadcast::NoteName(player.clone())).await?;
            self.tell_room_of_name(&player).await;
        }
        let welcome = build!(Welcome {
            player: player.id.to_string(),
            name: player.name.clone(),
            name_fixed: is_name_fixed,
            token: token.clone(),
            server: self.app.info.clone(),
            rooms: self.app.lobby.seated_in(player.id).await?,
        });
        tracing::debug!(player = %player.id, address = %self.permit.address(), "hello");
        if !self.has_said_hello() {
            self.app.presence.arrive(player.id);
        }
        self.identity = Some((player, token));
        self.socket.states(|states| states.wants_patches |= hello.patches);
        Ok(Message::Welcome(welcome))
    }

    /// Gives the message that tells the client of its player's name, if that is news to it.
    pub async fn take_new_name(&mut self, id: Id) -> Option<String> {
        // Notices can come after a later `hello`, so the store has the last word.
        let names = self.app.services.store.players().names(vec![id]).await;
        let name = names.ok()?.remove(&id)?;
        let (player, _) = self.identity.as_mut().filter(|(player, _)| player.name != name)?;
        player.name.clone_from(&name);
        let player = player.clone();
        self.tell_room_of_name(&player).await;
        Some(encode(None, Message::Renamed(build!(Renamed { name }))))
    }

    /// If this fails, the room reads the name afresh when the connection enters it again.
    async fn tell_room_of_name(&self, player: &Player) {
        if let Some(room) = self.room() {
            let command = AdminCommand::NoteName(player.clone());
            let _ = self.app.lobby.router.command(room, &command).await;
        }
    }

    /// The player whom a `hello` makes this connection, and their token.
    async fn identify(
        &self,
        hello: &Hello,
        name: Option<String>,
    ) -> Result<(Account, String), Refusal> {
        let (store, now) = (self.app.services.store.players(), self.app.services.clock.now());
        let own = self.identity.as_ref().map(|(_, token)| token);
        let taken =
            || ErrorCode::NotAllowed.because("This connection is already someone's. Open another.");
        match (own, &hello.token, &hello.code) {
            (_, Some(_), Some(_)) => {
                Err(ErrorCode::BadRequest.because("Give a token or a code, not both."))
            }
            (Some(own), Some(token), None) if token != own => Err(taken()),
            (Some(_), None, Some(_)) => Err(taken()),
            (Some(token), _, None) | (None, Some(token), None) => {
                Ok((players::recognise(store, token).await?, token.clone()))
            }
            (None, None, Some(code)) => self.permit.guess(transfer::accept(store, code, now)).await,
            (None, None, None) => {
                let name = name.ok_or(ErrorCode::BadRequest.because("Give a name or a token."))?;
                self.permit.count_new_player()?;
                players::register(store, name, now).await
            }
        }
    }
}
