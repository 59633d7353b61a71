//! Finding the server, and signing in as the same player as last time or as a new one.

use std::collections::HashSet;
use std::io;
use std::time::Duration;

use turnhall::protocol::ErrorCode;
use turnhall::{Address, Client, Config, Updates};

use crate::cli::Cli;
use crate::console::{ask, can_ask, warn};
use crate::discovery::Found;
use crate::failure::Failure;
use crate::text::simplified;
use crate::tokens::{Key, Record, TokenFile};
use crate::{home, servers};

/// Any question is asked on the plain terminal, so call this before taking over the screen.
pub async fn sign_in(
    cli: &Cli,
    give_up_after: Option<Duration>,
) -> Result<(Client, Updates, Address), Failure> {
    let (address, key) = locate(cli).await?;
    let mut config = Config::new(address.clone(), cli.name());
    config.give_up_after = give_up_after;
    let (client, updates) = connect(&config, key, cli.trust_address).await?;
    home::note_server(&address);
    Ok((client, updates, address))
}

/// The server, and the key that this name's token for it is kept under.
pub async fn locate(cli: &Cli) -> Result<(Address, Key), Failure> {
    let Found { address, info } = match cli.address()? {
        Some(address) => Found { info: address.server_info().await?, address },
        None => servers::choose().await?,
    };
    let key = Key { server_id: info.id, address: address.to_string(), name: cli.name() };
    Ok((address, key))
}

async fn connect(config: &Config, key: Key, trusted: bool) -> Result<(Client, Updates), Failure> {
    let connect = |token| {
        let mut config = config.clone();
        config.token = token;
        Client::connect(config)
    };
    let file = home::directory().map(|home| TokenFile::new(&home, key.clone()));
    let saved = file.as_ref().ok().and_then(TokenFile::load);
    let (tokens, was_known) = match (&saved, &file) {
        (Some(token), _) => (vec![token.clone()], true),
        (None, Ok(file)) => inherited(&key, file.namesakes(), trusted)?,
        (None, Err(_)) => (Vec::new(), false),
    };

    let mut tokens = tokens.into_iter();
    let (client, updates) = loop {
        let token = tokens.next();
        if token.is_none() && was_known {
            warn(&format!("This server no longer knows {}, so you are a new player.", key.name));
        }
        match connect(token.clone()).await {
            Err(error) if token.is_some() && error.code() == Some(ErrorCode::BadToken) => {}
            connected if token.is_some() && token == saved => return Ok(connected?),
            connected => break connected?,
        }
    };
    match file.and_then(|file| file.save(&client.welcome().token, saved.as_deref())) {
        Ok(None) => {}
        // A client that started beside this one saved first, and one name must be one player.
        Ok(rival) => return Ok(connect(rival).await?),
        Err(error) => warn_unsaved(&error),
    }
    Ok((client, updates))
}

/// The tokens from the server's other addresses that may be sent to this one, and whether the
/// user has reason to expect to be known here.
fn inherited(
    key: &Key,
    mut records: Vec<Record>,
    trusted: bool,
) -> Result<(Vec<String>, bool), Failure> {
    let has_been_here = records.iter().any(|record| record.key.address == key.address);
    records.retain(|record| record.key.server_id == key.server_id);
    let Some(first) = records.first() else { return Ok((Vec::new(), has_been_here)) };
    if !trusted && !agrees(key, &first.key.address)? {
        return Ok((Vec::new(), false));
    }
    let mut seen = HashSet::new();
    let tokens = records.into_iter().map(|record| record.token);
    Ok((tokens.filter(|token| seen.insert(token.clone())).collect(), true))
}

/// Anyone can claim a server's id, so only the user can say that this is the same server.
fn agrees(Key { address, name, .. }: &Key, before: &str) -> Result<bool, Failure> {
    warn(&format!("The server at {address} says it is the one you used at {before}."));
    if !can_ask() {
        let advice = format!("If it is, add --trust-address to go on as {name} there.");
        return Err(Failure::Explained(advice));
    }
    warn(&format!("If it is not, yes lets it pose as {name}. No makes you a new player there."));
    ask(&format!("Go on as the same {name}, y or n?"), |typed| match &*simplified(typed) {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    })
}

fn warn_unsaved(error: &io::Error) {
    warn(&format!("Cannot save who you are: {error}."));
    warn(
        "If you quit, you will lose your seat. Set TURNHALL_HOME to a directory that you can write.",
    );
}
