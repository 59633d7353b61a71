//! What a typed line asks for: a move, a command for the room, or one of the game's own.

mod guests;
mod owner;

use turnhall_protocol::{
    AddSeat, Amend, Enter, HandOver, Level, Phase, Play, Rematch, Request, Resign, Say, Start,
    build,
};

use super::{RoomContext, series, session};
use crate::terminal::games::{Choice, Intent, RoomView};
use crate::terminal::ui::text::normalised;

const CHAT_HELP: &str = "/say TEXT       chat";
const HELP: [&str; 13] = [
    "/show           show the match again",
    "/add NAME       seat a guest who shares this terminal",
    "/drop NAME      take a guest away; /rename OLD: NEW puts their name right",
    "/bot [LEVEL]    seat a bot: easy, medium or hard",
    "/replace [NAME] hand an offline player's seat to a bot; a level may follow",
    "/join           take a free seat, or yours back from a bot",
    "/name NAME      change your name",
    "/open           add a seat for someone to join",
    "/start          start with those who are seated",
    "/resign [NAME]  give up the match, for yourself or a guest",
    "/rematch        ask to play again",
    "/leave          give up your seat and exit",
    "/quit           exit, and keep your seat to come back to",
];

#[derive(Debug, PartialEq)]
pub enum Command {
    Send(Request),
    Confirm(String, Request),
    Show,
    Print(Vec<String>),
    Quit,
}

pub fn parse(line: &str, room: &RoomView, context: &RoomContext) -> Result<Command, String> {
    // A lone slash is a spare.
    let Some(command) = line.strip_prefix('/').filter(|rest| !rest.is_empty()) else {
        return parse_plain(line, room, context);
    };
    let (word, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
    let match_id = room.state.match_id.clone();
    Ok(Command::Send(match (word.to_lowercase().as_str(), rest.trim()) {
        ("help" | "?", _) => return Ok(help(room, context)),
        ("show", _) => return Ok(Command::Show),
        ("quit" | "exit" | "q", _) => return Ok(Command::Quit),
        ("leave", "") if room.player.is_none() => return Ok(Command::Quit),
        (word, name) if owner::WORDS.contains(&word) => {
            return owner::parse(word, name, room, context);
        }
        ("say", "") => return Err("Say what? For example: /say good luck".into()),
        ("say", text) => Request::Chat(build!(Say { text: text.into() })),
        ("add", "") => return Err("Add whom? For example: /add Grace".into()),
        ("add", name) => Request::AddSeat(build!(AddSeat { guest: Some(name.into()) })),
        ("rename", names) => return guests::rename(names, room),
        ("drop", name) => return guests::remove(name, room),
        ("series", _) => {
            let series = room.state.series.as_ref().ok_or("No game of a series has ended here.")?;
            let links = series::links(series, &context.address);
            return Ok(Command::Print(series::table(series).into_iter().chain(links).collect()));
        }
        ("rematch", "") if is_next_game_due(room) => {
            let question = "Close this sheet for good, and start the next game?".into();
            return Ok(Command::Confirm(question, Request::Start(build!(Start { match_id }))));
        }
        ("bot", "") => Request::AddSeat(build!(AddSeat { bot: Some(Level::default()) })),
        ("bot", typed) => Request::AddSeat(build!(AddSeat { bot: Some(parse_level(typed)?) })),
        ("replace", rest) => hand_over(rest, room)?,
        ("join", _) if room.has_own_seat() => return Err("You have a seat already.".into()),
        ("join", "") => take_seat(room),
        ("name", "") => return Err("What name? For example: /name Ada".into()),
        ("name", name) => session::rename(name),
        ("open", "") => Request::AddSeat(build!(AddSeat { open: true })),
        ("start", "") => Request::Start(build!(Start { match_id })),
        ("resign", name) => resign(room, seat_of(name, room)?),
        ("rematch", "") => Request::Rematch(build!(Rematch { match_id })),
        ("leave", "") => Request::Leave,
        _ => {
            let unknown = || Err(format!("There is no command /{command}. /help lists them."));
            return parse_for_game(line, room).unwrap_or_else(unknown);
        }
    }))
}

/// At an alley one person starts the next game for all. A server of release 0.1.0 keeps no series,
/// and has everyone ask for a rematch.
pub fn is_next_game_due(room: &RoomView) -> bool {
    room.state.phase == Phase::Finished
        && room.state.series.is_some()
        && room.state.tournament.is_none()
}

pub fn parse_level(typed: &str) -> Result<Level, &'static str> {
    serde_json::from_value(normalised(typed).into()).map_err(|_| "A bot is easy, medium or hard.")
}

pub fn resign(room: &RoomView, seat: Option<usize>) -> Request {
    Request::Resign(build!(Resign { match_id: room.state.match_id.clone(), seat }))
}

/// Takes a free seat, or the player's own back from a bot.
pub fn take_seat(room: &RoomView) -> Request {
    Request::Join(build!(Enter { room: room.state.code.clone() }))
}

/// Reads `[NAME] [LEVEL]`. With no name, it takes the offline player whom the match is waiting for.
fn hand_over(typed: &str, room: &RoomView) -> Result<Request, String> {
    let (first, last) = typed.rsplit_once(char::is_whitespace).unwrap_or(("", typed));
    let (name, bot) = parse_level(last).map_or((typed, Level::default()), |bot| (first, bot));
    let seat = match name {
        "" => room.offline_seat().ok_or("The match is not waiting for anyone who is offline.")?,
        name => room.roster().seat_named(name)?,
    };
    let match_id = room.state.match_id.clone().ok_or_else(|| why_cannot_move(room))?;
    Ok(Request::HandOver(build!(HandOver { match_id, seat, bot })))
}

fn help(room: &RoomView, context: &RoomContext) -> Command {
    let moves = room.game().map(|game| game.help()).unwrap_or_default();
    let chat = context.has_chat.then_some(&CHAT_HELP);
    let owners = owner::HELP.iter().filter(|_| room.is_in_charge());
    let lines = moves.iter().chain(chat).chain(&HELP).chain(owners);
    Command::Print(lines.map(|line| format!("  {line}")).collect())
}

fn parse_plain(line: &str, room: &RoomView, context: &RoomContext) -> Result<Command, String> {
    let is_offered_rematch = room.state.phase == Phase::Finished && room.is_seated();
    match (line.to_lowercase().as_str(), room.menu()) {
        ("?", _) => Ok(help(room, context)),
        // In a game of words, "help" is a move like any other.
        ("help", _) => parse_move(line, room).or_else(|_| Ok(help(room, context))),
        (_, Some(menu)) => choose(line, menu).and_then(|intent| to_command(intent, room)),
        ("y" | "yes", _) if is_offered_rematch && is_next_game_due(room) => {
            parse("/start", room, context)
        }
        ("y" | "yes", _) if is_offered_rematch => parse("/rematch", room, context),
        ("n" | "no", _) if is_offered_rematch => parse("/leave", room, context),
        _ => parse_for_game(line, room).unwrap_or_else(|| parse_move(line, room)),
    }
}

fn choose(line: &str, menu: Vec<Choice>) -> Result<Intent, String> {
    let chosen = menu.into_iter().find(|choice| normalised(line).chars().eq([choice.key]));
    chosen.map(|choice| choice.intent).ok_or_else(|| match line {
        "" => "The match is over.".into(),
        _ => format!("The match is over, and \"{line}\" is not one of the choices."),
    })
}

fn parse_for_game(line: &str, room: &RoomView) -> Option<Result<Command, String>> {
    let intent = room.game()?.command(line, &room.roster())?;
    Some(intent.and_then(|intent| to_command(intent, room)))
}

fn to_command(intent: Intent, room: &RoomView) -> Result<Command, String> {
    let match_id = room.state.match_id.clone();
    Ok(Command::Send(match intent {
        Intent::Answer(lines) => return Ok(Command::Print(lines)),
        Intent::Confirm(question, intent) => {
            return to_command(*intent, room).map(|command| match command {
                Command::Send(request) => Command::Confirm(question.into(), request),
                other => other,
            });
        }
        _ if !room.is_seated() && !room.is_hosting() => return Err(why_cannot_move(room)),
        Intent::Move { seat, action } => match room.state.turn_of(seat) {
            Some(open) => {
                room.check_seen().map(|()| Request::Play(Play::new(open.turn, &action)))?
            }
            None => return Err(format!("{} has no move to make.", room.name(seat))),
        },
        Intent::Amend { seat, change } => {
            room.check_seen()?;
            Request::Amend(build!(Amend { match_id: match_id.unwrap_or_default(), seat, change }))
        }
        Intent::Rematch { same_hand } => Request::Rematch(build!(Rematch { match_id, same_hand })),
        Intent::Leave => Request::Leave,
    }))
}

fn parse_move(line: &str, room: &RoomView) -> Result<Command, String> {
    let (game, open) =
        room.game().zip(room.playable_turn()).ok_or_else(|| why_cannot_move(room))?;
    room.check_seen()?;
    Ok(Command::Send(Request::Play(Play::new(open.turn, &game.parse(open.seat, line)?))))
}

fn why_cannot_move(room: &RoomView) -> String {
    let advice = match room.has_stand_in() {
        true => "/join takes it back.",
        false => "You can /quit, or get /help.",
    };
    format!("{} {advice}", room.why_cannot_move())
}

/// Finds this terminal's seat of that name. With no name, the server picks the player's own.
fn seat_of(name: &str, room: &RoomView) -> Result<Option<usize>, String> {
    let seat = room.own_seats().find(|&seat| room.roster().is_called(seat, name));
    if seat.is_none() && !name.is_empty() {
        return Err(format!("Nobody called {name} plays at this terminal."));
    }
    Ok(seat)
}
