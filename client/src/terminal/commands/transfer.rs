//! Being the same player on another device: giving a code, and using one.

use std::io;
use std::str::FromStr;

use turnhall_protocol::{Message, Request, TransferCode};

use super::enter::{command, loopback_note};
use crate::terminal::connect::password::in_fragment;
use crate::terminal::connect::tokens::TokenFile;
use crate::terminal::connect::{Flags, home, login};
use crate::terminal::ui::Failure;
use crate::terminal::ui::console::print;
use crate::terminal::ui::text::normalised;
use crate::{Address, AddressError, Client, Error};

/// A code may come in a link, which also says where the server is.
#[derive(Clone)]
pub struct Code {
    pub server: Option<Address>,
    letters: String,
}

impl FromStr for Code {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let (server, letters) = match in_fragment(text, "code") {
            Some(letters) => (Some(text.parse()?), letters),
            None => (None, text),
        };
        Ok(Self { server, letters: normalised(letters) })
    }
}

pub async fn create_code(client: &Client, address: &Address) -> Result<(), Failure> {
    match client.request(Request::Transfer).await? {
        Message::TransferCode(code) => print_code(&code, &client.welcome().name, address),
        _ => Err(Error::NotUnderstood.into()),
    }
}

pub fn print_code(code: &TransferCode, name: &str, address: &Address) -> Result<(), Failure> {
    let (minutes, code) = (code.ms_left.div_ceil(60_000), &code.code);
    let lines = [
        format!("Transfer code: {code}"),
        format!("It makes one other device {name} too, within {minutes} minutes. Keep it secret."),
        "On the page:    choose \"I have a code\"".into(),
        format!("Or open:        {}", address.link(&format!("#code={code}"))),
        format!("In a terminal:  {}", command(address, &format!("transfer {code}"))),
    ];
    print(lines.into_iter().chain(loopback_note(address)))
}

/// Becomes the code's player. Every check comes first, since the code works only once.
pub async fn redeem(flags: &Flags, code: &Code, replace: bool) -> Result<(), Failure> {
    let server = login::locate(flags).await?;
    let key = &server.key;
    let name = &key.name;
    let file = TokenFile::new(&home::directory().map_err(unsaved)?, key.clone());
    let saved = file.load();
    let elsewhere = || file.other_records().iter().any(|it| it.key.server_id == key.server_id);
    if !replace && (saved.is_some() || elsewhere()) {
        return Err(format!(
            "This terminal already has a player under the name {name} on that server. The code is \
             still good: use it with another --name, or add --replace to give that player up."
        )
        .into());
    }
    file.check_writable().map_err(unsaved)?;

    let mut config = server.config(flags, file.password())?;
    config.code = Some(code.letters.clone());
    let (client, _) = login::connect(&mut config, file.password()).await?;
    let welcome = client.welcome();
    if file.save(&welcome.token, saved.as_deref()).map_err(unsaved)?.is_some() {
        return Err(format!(
            "Another client has just taken the name {name}. Use a new code with another --name."
        )
        .into());
    }
    file.save_password(config.password.as_deref()).map_err(unsaved)?;
    home::note_server(&config.address);
    home::note_name(name);
    let seats = (welcome.rooms.iter()).map(|room| format!("You have a seat in room {room}."));
    let now =
        format!("You are now {}. This terminal keeps that under --name {name}.", welcome.name);
    print([now].into_iter().chain(seats))
}

fn unsaved(error: io::Error) -> Failure {
    format!("Cannot save who you are: {error}. {}", home::ADVICE).into()
}
