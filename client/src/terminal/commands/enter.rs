//! Getting into a room or a tournament, and telling the user how others can follow.

use std::net::IpAddr;

use clap::{Args, Subcommand};
use turnhall_protocol::{AddSeat, Enter, ErrorCode, Level, Message, Quick, Request, build};

use super::room_flags::RoomFlags;
use super::tournaments::NewTournament;
use crate::terminal::connect::password::Pasted;
use crate::terminal::games::Catalogue;
use crate::terminal::room::command::parse_level;
use crate::terminal::room::session;
use crate::terminal::ui::Failure;
use crate::terminal::ui::console::print;
use crate::{Address, Api, Client, Error, Invitation};

/// The ways into a room or a tournament.
#[derive(Subcommand)]
pub enum EnterCommand {
    /// Open a room, and print the code that others join it with
    New(NewRoom),
    /// Take a seat in a room, return to yours, or enter a tournament
    Join {
        /// The code or link
        #[arg(value_name = "CODE")]
        room: Pasted<Invitation>,
    },
    /// Watch a room without a seat, or follow a tournament
    Watch {
        /// The code or link
        #[arg(value_name = "CODE")]
        room: Pasted<Invitation>,
    },
    /// Play whoever else is waiting for the same game
    Quick {
        /// A game's name, such as ttt, bowling or words; `turnhall games` lists them
        game: String,
    },
    /// Make a tournament, print the code that others enter it with, and direct it
    Tournament(NewTournament),
}

#[derive(Args)]
pub struct NewRoom {
    /// A game's name, such as ttt, bowling or words; `turnhall games` lists them
    game: String,
    #[command(flatten)]
    room: RoomFlags,
    /// Keep the room out of lists, and give it a code too long to guess
    #[arg(long)]
    private: bool,
    /// Seat a bot: easy, medium or hard; repeat it for more
    #[arg(long = "bot", value_name = "LEVEL", value_parser = parse_level)]
    bots: Vec<Level>,
    /// Seat someone who shares this terminal; repeat it for more
    #[arg(long = "guest", value_name = "NAME")]
    guests: Vec<String>,
    /// Host the room without playing
    #[arg(long)]
    no_seat: bool,
}

/// Enters a room. Returns whether it was to play, and not only to watch.
pub async fn enter(client: &Client, api: &Api, command: &EnterCommand) -> Result<bool, Failure> {
    let address = &api.address;
    match command {
        EnterCommand::New(new) => open(client, api, new).await?,
        EnterCommand::Join { room } => join(client, address, &room.value).await?,
        EnterCommand::Quick { game } => {
            let game = Catalogue::fetch(api).await.resolve(game);
            let entered = client.enter(Request::Quick(build!(Quick { game }))).await?;
            print([code_line(&entered.room)])?;
        }
        EnterCommand::Tournament(new) => {
            let request = new.request(&Catalogue::fetch(api).await)?;
            let Message::Following(it) = client.request(request).await? else {
                return Err(Error::NotUnderstood.into());
            };
            let code = it.tournament;
            print(
                [
                    tournament_line(&code),
                    format!("To enter:  {}", self::command(address, &format!("join {code}"))),
                    format!("On phones: {}", address.link(&format!("t/{code}"))),
                    format!("Projector: {}", address.link(&format!("screen/{code}"))),
                ]
                .into_iter()
                .chain(loopback_note(address)),
            )?;
        }
        EnterCommand::Watch { room } => {
            watch(client, address, &room.value).await?;
            return Ok(false);
        }
    }
    Ok(true)
}

/// Writes a command to type, with the server spelled out so that it works as it stands.
pub fn command(address: &Address, rest: &str) -> String {
    // Shells read the brackets of an IPv6 address as a pattern.
    let quote = if address.host().contains(':') { "\"" } else { "" };
    format!("turnhall --server {quote}{address}{quote} {rest}")
}

/// Warns that a loopback address works on this machine only.
pub fn loopback_note(address: &Address) -> Option<String> {
    let host = address.host();
    let is_local = host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
    is_local.then(|| "On another machine, use the address that the server printed instead.".into())
}

async fn open(client: &Client, api: &Api, new: &NewRoom) -> Result<(), Failure> {
    let added = new.guests.len() + new.bots.len();
    let here = added + usize::from(!new.no_seat);
    let games = Catalogue::fetch(api).await;
    let mut create = new.room.create(&games, &new.game, (added > 0).then_some(here))?;
    (create.private, create.seated) = (new.private, Some(!new.no_seat));
    let seats = create.seats.or(games.find(&create.game).map(|game| game.usual_seats()));
    let code = client.enter(Request::Create(create)).await?.room;

    let guests = (new.guests.iter())
        .map(|guest| (format!("\"{guest}\""), build!(AddSeat { guest: Some(guest.clone()) })));
    let bots = new.bots.iter().map(|&bot| ("a bot".into(), build!(AddSeat { bot: Some(bot) })));
    for (who, add) in guests.chain(bots) {
        if let Err(error) = client.request(Request::AddSeat(add)).await {
            // Nobody has the code yet, and the seat would count against the player's rooms.
            let _ = client.request(Request::Leave).await;
            return Err(format!("Cannot seat {who}. {error}").into());
        }
    }
    print(invitation(&api.address, &code, seats != Some(here)))
}

fn invitation(address: &Address, code: &str, has_free_seat: bool) -> Vec<String> {
    let mut lines = vec![code_line(code)];
    if has_free_seat {
        lines.push(format!("To join:   {}", command(address, &format!("join {code}"))));
    }
    lines.push(watch_line(address, code));
    if let Some(note) = loopback_note(address) {
        lines.push(note);
        lines.extend(
            has_free_seat.then(|| "On this machine, a second player adds --name NAME.".into()),
        );
    }
    lines
}

async fn join(client: &Client, address: &Address, room: &Invitation) -> Result<(), Failure> {
    let join = Request::Join(build!(Enter { room: room.code.clone(), resume: true }));
    let entered = match session::enter_or_follow(client, join).await {
        Err(error) if error.code() == Some(ErrorCode::RoomFull) => {
            let transfer = command(address, "transfer CODE");
            let advice = vec![
                watch_line(address, &room.code),
                "If a seat is yours, join with the name, device and address that took it,".into(),
                format!("or get a code there and use it here:  {transfer}"),
            ];
            return Err(Failure::Advised(error, advice));
        }
        Ok(Message::Following(it)) => return print([tournament_line(&it.tournament)]),
        Ok(Message::Entered(entered)) => entered,
        other => return Err(other.err().unwrap_or(Error::NotUnderstood).into()),
    };
    let welcome = client.welcome();
    let back = welcome.rooms.contains(&entered.room).then(|| {
        format!("You are back in your seat as {}. Another --name is another player.", welcome.name)
    });
    print([code_line(&entered.room)].into_iter().chain(back))
}

async fn watch(client: &Client, address: &Address, room: &Invitation) -> Result<(), Failure> {
    let code = match session::enter_or_follow(
        client,
        Request::Watch(build!(Enter { room: room.code.clone() })),
    )
    .await?
    {
        Message::Following(it) => return print([tournament_line(&it.tournament)]),
        Message::Entered(entered) => entered.room,
        _ => return Err(Error::NotUnderstood.into()),
    };
    let join = command(address, &format!("join {code}"));
    let advice = format!("You are only watching. To play your seat: {join}");
    let has_seat = client.welcome().rooms.contains(&code);
    print([code_line(&code)].into_iter().chain(has_seat.then_some(advice)))
}

fn watch_line(address: &Address, code: &str) -> String {
    format!("To watch:  {}", command(address, &format!("watch {code}")))
}

/// Scripts read the room's code from this line, which is the first of the output.
fn code_line(code: &str) -> String {
    format!("Room code: {code}")
}

fn tournament_line(code: &str) -> String {
    format!("Tournament code: {code}")
}
