//! Getting into a room, and telling the user how others can follow.

use std::net::IpAddr;

use clap::{Args, Subcommand};
use serde_json::{Map, Value};
use turnhall_protocol::{AddSeat, Create, Enter, ErrorCode, Level, Quick, Request, build};

use crate::terminal::connect::password::Pasted;
use crate::terminal::games::{self, catalogue};
use crate::terminal::room::command::parse_level;
use crate::terminal::ui::Failure;
use crate::terminal::ui::console::print;
use crate::{Address, Client, Invitation};

/// The ways into a room.
#[derive(Subcommand)]
pub enum EnterCommand {
    /// Open a room, and print the code that others join it with
    New(NewRoom),
    /// Take a seat in a room, or return to yours
    Join {
        /// The room's code or link
        #[arg(value_name = "CODE")]
        room: Pasted<Invitation>,
    },
    /// Watch a room without a seat
    Watch {
        /// The room's code or link
        #[arg(value_name = "CODE")]
        room: Pasted<Invitation>,
    },
    /// Play whoever else is waiting for the same game
    Quick {
        /// tic-tac-toe (or ttt), bowling, or words
        #[arg(value_parser = games::parse_name)]
        game: String,
    },
}

#[derive(Args)]
pub struct NewRoom {
    /// tic-tac-toe (or ttt), bowling, or words
    #[arg(value_parser = games::parse_name)]
    game: String,
    /// How many play; the match starts when all are seated [default: 2, or you, guests and bots]
    #[arg(long, value_name = "N")]
    seats: Option<usize>,
    /// Keep the room out of lists, and give it a code too long to guess
    #[arg(long)]
    private: bool,
    /// The time allowed for each turn, or in words each hand [default: no clock]
    #[arg(long, value_name = "SECONDS")]
    turn_seconds: Option<u32>,
    /// For bowling: lane, which is simulated, or scorekeeper, for a real alley [default: lane]
    #[arg(long)]
    mode: Option<String>,
    /// For words: how many hands are dealt, 1 to 20 [default: 3, or 1 alone]
    #[arg(long, value_name = "N")]
    rounds: Option<usize>,
    /// For words: the letters in a hand, 3 to 12 [default: 7]
    #[arg(long, value_name = "N")]
    hand_size: Option<usize>,
    /// For words: the pause between rounds, 0 to 120 [default: 10 with a clock, or else none]
    #[arg(long, value_name = "SECONDS")]
    pause_seconds: Option<u32>,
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
pub async fn enter(
    client: &Client,
    address: &Address,
    command: &EnterCommand,
) -> Result<bool, Failure> {
    match command {
        EnterCommand::New(new) => open(client, address, new).await?,
        EnterCommand::Join { room } => join(client, address, &room.value).await?,
        EnterCommand::Quick { game } => {
            let entered =
                client.enter(Request::Quick(build!(Quick { game: game.clone() }))).await?;
            print([code_line(&entered.room)])?;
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

async fn open(client: &Client, address: &Address, new: &NewRoom) -> Result<(), Failure> {
    let added = new.guests.len() + new.bots.len();
    let here = added + usize::from(!new.no_seat);
    let least = catalogue::find(&new.game).map_or(1, |game| *game.seats.start());
    let seats = new.seats.or((added > 0).then_some(here.max(least)));
    if let Some(seats) = seats.filter(|&seats| seats < here && added > 0) {
        return Err(format!("That makes {here} players, but --seats is {seats}.").into());
    }
    let create = build!(Create {
        game: new.game.clone(),
        seats,
        options: options(new),
        private: new.private,
        turn_seconds: new.turn_seconds,
        seated: Some(!new.no_seat),
    });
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
    print(invitation(address, &code, seats != Some(here)))
}

fn options(new: &NewRoom) -> Option<Value> {
    let pause = new.pause_seconds.or(catalogue::pause_seconds(&new.game, new.turn_seconds));
    let flags = [
        ("mode", new.mode.as_ref().map(|mode| mode.to_lowercase().into())),
        ("rounds", new.rounds.map(Value::from)),
        ("hand_size", new.hand_size.map(Value::from)),
        ("pause_seconds", pause.map(Value::from)),
    ];
    let given: Map<_, _> =
        flags.into_iter().filter_map(|(name, value)| Some((name.into(), value?))).collect();
    (!given.is_empty()).then(|| given.into())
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
    let entered = match client
        .enter(Request::Join(build!(Enter { room: room.code.clone(), resume: true })))
        .await
    {
        Err(error) if error.code() == Some(ErrorCode::RoomFull) => {
            let transfer = command(address, "transfer CODE");
            let advice = vec![
                watch_line(address, &room.code),
                "If a seat is yours, join with the name, device and address that took it,".into(),
                format!("or get a code there and use it here:  {transfer}"),
            ];
            return Err(Failure::Advised(error, advice));
        }
        entered => entered?,
    };
    let welcome = client.welcome();
    let back = welcome.rooms.contains(&entered.room).then(|| {
        format!("You are back in your seat as {}. Another --name is another player.", welcome.name)
    });
    print([code_line(&entered.room)].into_iter().chain(back))
}

async fn watch(client: &Client, address: &Address, room: &Invitation) -> Result<(), Failure> {
    let code = client.enter(Request::Watch(build!(Enter { room: room.code.clone() }))).await?.room;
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
