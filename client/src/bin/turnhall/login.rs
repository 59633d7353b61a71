//! Signing in as the same player as last time, or as a new one whose token is then kept.

use std::io;

use turnhall::protocol::ErrorCode;
use turnhall::{Client, Config, Error, Updates};

use crate::console::warn;
use crate::tokens::{self, TokenFile};

pub async fn sign_in(config: Config) -> Result<(Client, Updates), Error> {
    let connect = |token| {
        let mut config = config.clone();
        config.token = token;
        Client::connect(config)
    };
    let file = tokens::home().map(|home| TokenFile::new(&home, &config.address, &config.name));
    let saved = file.as_ref().ok().and_then(TokenFile::load);
    if saved.is_some() {
        match connect(saved.clone()).await {
            Err(error) if error.code() == Some(ErrorCode::BadToken) => {
                warn(&format!(
                    "This server no longer knows {}, so you are a new player.",
                    config.name
                ));
            }
            connected => return connected,
        }
    }

    let (client, updates) = connect(None).await?;
    match file.and_then(|file| file.save(client.welcome(), saved.as_deref())) {
        Ok(None) => {}
        // A client that started beside this one saved first, and one name must be one player.
        Ok(rival) => return connect(rival).await,
        Err(error) => warn_unsaved(&error),
    }
    Ok((client, updates))
}

fn warn_unsaved(error: &io::Error) {
    warn(&format!("Cannot save who you are: {error}."));
    warn(
        "If you quit, you will lose your seat. Set TURNHALL_HOME to a directory that you can write.",
    );
}
