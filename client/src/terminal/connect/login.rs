//! Finding the server, and signing in as the same player as last time or as a new one.

use std::collections::HashSet;
use std::io;
use std::time::Duration;

use turnhall_protocol::{ErrorCode, Welcome};

use super::discovery::Found;
use super::tokens::{Record, TokenFile, TokenKey};
use super::{Flags, home, password, servers};
use crate::terminal::ui::Failure;
use crate::terminal::ui::console::{self, can_ask, warn};
use crate::{Api, Client, Config, Error, Roots, Updates};

const PASSWORD_TRIES: usize = 4;

pub struct SignedIn {
    pub client: Client,
    pub updates: Updates,
    pub api: Api,
}

pub struct Server {
    pub api: Api,
    pub key: TokenKey,
    has_password: bool,
}

/// Any question is asked on the plain terminal, so call this before taking over the screen.
pub async fn sign_in(flags: &Flags, give_up_after: Option<Duration>) -> Result<SignedIn, Failure> {
    let signed_in = sign_in_at(flags, locate(flags).await?, give_up_after).await?;
    flags.chosen_name().iter().for_each(|name| home::note_name(name));
    Ok(signed_in)
}

/// Signs in without making that name the one for next time, as a program's must not be.
pub async fn sign_in_aside(flags: &Flags, give_up_after: Duration) -> Result<SignedIn, Failure> {
    sign_in_at(flags, locate(flags).await?, Some(give_up_after)).await
}

/// The same as [`sign_in`], but a person who has never given a name is first asked for one.
pub async fn sign_in_to_play(
    flags: &Flags,
    give_up_after: Option<Duration>,
) -> Result<SignedIn, Failure> {
    if flags.chosen_name().is_some() || !can_ask() {
        return sign_in(flags, give_up_after).await;
    }
    let mut server = locate(flags).await?;
    server.key.name = ask_name(&server.key.name)?;
    let name = server.key.name.clone();
    let signed_in = sign_in_at(flags, server, give_up_after).await?;
    home::note_name(&name);
    Ok(signed_in)
}

/// The usual answer is the name that a terminal has had until now, and so keeps that player.
fn ask_name(usual: &str) -> Result<String, Failure> {
    let question = format!("Your name, as others will see it (Enter for {usual}):");
    console::ask(&question, |typed| Some(if typed.is_empty() { usual } else { typed }.to_owned()))
}

/// Keeps a player under their new name too, and makes that the default, unless it is another
/// player's here.
pub fn note_new_name(api: &Api, Welcome { server, name, token, .. }: &Welcome) -> io::Result<()> {
    let key = TokenKey {
        server_id: server.id.clone(),
        name: name.clone(),
        address: api.address.to_string(),
    };
    let file = TokenFile::new(&home::directory()?, key);
    if file.save(token, None)?.is_none_or(|saved| saved == *token) {
        file.save_password(api.password.as_deref())?;
        home::note_name(name);
    }
    Ok(())
}

/// Signs in to the same server once it has stopped taking the password or the token.
pub async fn sign_in_again(flags: &Flags, api: &Api) -> Result<SignedIn, Failure> {
    let found = Found { address: api.address.clone(), info: api.server_info().await? };
    sign_in_at(flags, Server::new(flags, found, api.roots.clone()), None).await
}

/// Opens the server's public records. It signs in only if there is a password, which is saved with
/// a player's token.
pub async fn public_api(flags: &Flags) -> Result<Api, Failure> {
    let server = locate(flags).await?;
    Ok(if server.has_password { sign_in_at(flags, server, None).await?.api } else { server.api })
}

pub async fn locate(flags: &Flags) -> Result<Server, Failure> {
    let roots = flags.roots()?;
    let found = match flags.address()? {
        Some(address) => {
            Found { info: Api::new(address.clone(), roots.clone()).server_info().await?, address }
        }
        None => servers::choose(&roots).await?,
    };
    Ok(Server::new(flags, found, roots))
}

impl Server {
    fn new(flags: &Flags, Found { address, info }: Found, roots: Roots) -> Self {
        let key = TokenKey { server_id: info.id, address: address.to_string(), name: flags.name() };
        Self { api: Api::new(address, roots), key, has_password: info.password }
    }

    /// The password is the one that was given, else the remembered one, else it is asked for.
    pub fn config(&self, flags: &Flags, remembered: Option<String>) -> Result<Config, Failure> {
        let mut config = Config::new(self.api.address.clone(), &self.key.name);
        config.roots = self.api.roots.clone();
        if self.has_password {
            let ask =
                || password::ask(&format!("The server at {} has a password.", self.key.address));
            config.password = Some(flags.password()?.or(remembered).map_or_else(ask, Ok)?);
        }
        Ok(config)
    }
}

/// Connects. While the password is wrong it tries the `spare` one, and then asks a person. The right
/// one is left in `config`.
pub async fn connect(
    config: &mut Config,
    mut spare: Option<String>,
) -> Result<(Client, Updates), Failure> {
    for _ in 1..PASSWORD_TRIES {
        match Client::connect(config.clone()).await {
            Err(error) if error.code() == Some(ErrorCode::BadPassword) => {
                let ask = || password::ask(&error.to_string());
                config.password = Some(spare.take().map_or_else(ask, Ok)?);
            }
            connected => return Ok(connected?),
        }
    }
    Ok(Client::connect(config.clone()).await?)
}

async fn sign_in_at(
    flags: &Flags,
    server: Server,
    give_up_after: Option<Duration>,
) -> Result<SignedIn, Failure> {
    let key = &server.key;
    let file = home::directory().map(|home| TokenFile::new(&home, key.clone()));
    let saved = file.as_ref().ok().and_then(TokenFile::load);
    let Credentials { tokens, password, was_known } = match (&saved, &file) {
        (Some(token), Ok(file)) => {
            Credentials { tokens: vec![token.clone()], password: file.password(), was_known: true }
        }
        (None, Ok(file)) => from_other_addresses(key, file.other_records(), flags.trust_address)?,
        (_, Err(_)) => Credentials::default(),
    };
    let spare = password.clone().filter(|_| flags.is_password_from_link());
    let mut config = server.config(flags, password)?;
    config.give_up_after = give_up_after;

    let mut tokens = tokens.into_iter();
    let (mut client, mut updates) = loop {
        config.token = tokens.next();
        if config.token.is_none() && was_known {
            warn(&format!("This server no longer knows {}, so you are a new player.", key.name));
        }
        match connect(&mut config, spare.clone()).await {
            Err(Failure::Client(Error::Refused(refusal)))
                if config.token.is_some() && refusal.code == ErrorCode::BadToken => {}
            connected => break connected?,
        }
    };
    let kept = file.and_then(|file| {
        let is_saved = saved.is_some() && config.token == saved;
        let saved_by_other =
            if is_saved { None } else { file.save(&client.welcome().token, saved.as_deref())? };
        file.save_password(config.password.as_deref())?;
        Ok(saved_by_other)
    });
    match kept {
        Ok(None) => {}
        // A client that started beside this one saved first, and one name must be one player.
        Ok(saved_by_other) => {
            config.token = saved_by_other;
            (client, updates) = connect(&mut config, None).await?;
        }
        Err(error) => warn_unsaved(&error),
    }
    let mut api = server.api;
    (api.password, api.token) = (config.password, Some(client.welcome().token.clone()));
    home::note_server(&api.address);
    Ok(SignedIn { client, updates, api })
}

#[derive(Default)]
struct Credentials {
    tokens: Vec<String>,
    password: Option<String>,
    /// A user who had a token for this server is warned on becoming a new player.
    was_known: bool,
}

/// Collects the secrets saved for the same server at other addresses, if the user agrees to that.
fn from_other_addresses(
    key: &TokenKey,
    mut records: Vec<Record>,
    trusted: bool,
) -> Result<Credentials, Failure> {
    let was_known = records.iter().any(|record| record.key.address == key.address);
    records.retain(|record| record.key.server_id == key.server_id);
    let Some(first) = records.first() else {
        return Ok(Credentials { was_known, ..Credentials::default() });
    };
    if !trusted && !confirm_same_server(key, &first.key.address)? {
        return Ok(Credentials::default());
    }
    let password = records.iter().rev().find_map(|record| record.password.clone());
    let mut seen = HashSet::new();
    let tokens = records.into_iter().map(|record| record.token);
    let tokens = tokens.filter(|token| seen.insert(token.clone())).collect();
    Ok(Credentials { tokens, password, was_known: true })
}

/// Anyone can claim a server's id, so only the user can say that this is the same server.
fn confirm_same_server(
    TokenKey { address, name, .. }: &TokenKey,
    before: &str,
) -> Result<bool, Failure> {
    warn(&format!("The server at {address} says it is the one you used at {before}."));
    if !can_ask() {
        let advice = format!("If it is, add --trust-address to go on as {name} there.");
        return Err(advice.into());
    }
    warn(&format!("If it is not, yes lets it pose as {name}. No makes you a new player there."));
    console::agrees(&format!("Go on as the same {name}"))
}

fn warn_unsaved(error: &io::Error) {
    warn(&format!("Cannot save who you are: {error}."));
    warn(&format!("If you quit, you will lose your seat. {}", home::ADVICE));
}
