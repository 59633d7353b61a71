//! Answering `hello`.

use turnhall_protocol::{ErrorCode, Hello, Message, Refusal, VERSION, Welcome, build};

use super::Session;
use crate::players::{self, password, transfer};
use crate::rooms::AdminCommand;
use crate::store::Player;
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
        let (player, token) = self.identify(hello).await?;
        if let Some(membership) = self.membership.as_ref().filter(|_| hello.name.is_some()) {
            self.app
                .lobby
                .router
                .command(membership.room, &AdminCommand::Rename(player.clone()))
                .await?;
        }
        let welcome = build!(Welcome {
            player: player.id.to_string(),
            name: player.name.clone(),
            token: token.clone(),
            server: self.app.info.clone(),
            rooms: self.app.lobby.seated_in(player.id).await?,
        });
        tracing::debug!(player = %player.id, address = %self.permit.address(), "hello");
        self.identity = Some((player, token));
        self.states.wants_patches |= hello.patches;
        Ok(Message::Welcome(welcome))
    }

    /// The player whom a `hello` makes this connection, and their token.
    async fn identify(&self, hello: &Hello) -> Result<(Player, String), Refusal> {
        let (store, now) = (self.app.services.store.players(), self.app.services.clock.now());
        let name = hello.name.as_deref().map(text::name).transpose()?;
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
                Ok((players::recognise(store, token, name).await?, token.clone()))
            }
            (None, None, Some(code)) => {
                self.permit.guess(transfer::accept(store, code, name, now)).await
            }
            (None, None, None) => {
                let name = name.ok_or(ErrorCode::BadRequest.because("Give a name or a token."))?;
                self.permit.count_new_player()?;
                players::register(store, name, now).await
            }
        }
    }
}
