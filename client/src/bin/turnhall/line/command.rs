//! What a typed line asks for: a move, a command for the room, or one of the game's own.

use turnhall::protocol::{
    AddSeat, Amend, Phase, Play, Rematch, Request, Resign, Say, Start, build,
};

use crate::games::Intent;
use crate::table::Table;

const HELP: [&str; 9] = [
    "/say TEXT       chat",
    "/show           show the match again",
    "/add NAME       seat a guest who shares this terminal",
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
    Show,
    Print(Vec<String>),
    Quit,
}

/// What the line asks for, or a sentence on why it cannot be done.
pub fn parse(line: &str, table: &Table) -> Result<Command, String> {
    // A lone slash is a spare.
    let Some(command) = line.strip_prefix('/').filter(|rest| !rest.is_empty()) else {
        return parse_plain(line, table);
    };
    let (word, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
    let match_id = table.room.match_id.clone();
    Ok(Command::Send(match (word.to_lowercase().as_str(), rest.trim()) {
        ("help" | "?", _) => return Ok(help(table)),
        ("show", _) => return Ok(Command::Show),
        ("quit" | "exit" | "q", _) => return Ok(Command::Quit),
        ("leave", "") if table.player.is_none() => return Ok(Command::Quit),
        ("say", "") => return Err("Say what? For example: /say good luck".into()),
        ("say", text) => Request::Chat(build!(Say { text: text.into() })),
        ("add", "") => return Err("Add whom? For example: /add Grace".into()),
        ("add", name) => Request::AddSeat(build!(AddSeat { guest: Some(name.into()) })),
        ("open", "") => Request::AddSeat(build!(AddSeat { open: true })),
        ("start", "") => Request::Start(build!(Start { match_id })),
        ("resign", name) => {
            Request::Resign(build!(Resign { match_id, seat: seat_of(name, table)? }))
        }
        ("rematch", "") => Request::Rematch(build!(Rematch { match_id })),
        ("leave", "") => Request::Leave,
        _ => {
            let unknown = || Err(format!("There is no command /{command}. /help lists them."));
            return parse_for_game(line, table).unwrap_or_else(unknown);
        }
    }))
}

fn help(table: &Table) -> Command {
    let moves = table.game().map(|game| game.help()).unwrap_or_default();
    Command::Print(moves.iter().chain(&HELP).map(|line| format!("  {line}")).collect())
}

fn parse_plain(line: &str, table: &Table) -> Result<Command, String> {
    let is_offered_rematch = table.room.phase == Phase::Finished && table.is_seated();
    match line.to_lowercase().as_str() {
        "help" | "?" => Ok(help(table)),
        "y" | "yes" if is_offered_rematch => parse("/rematch", table),
        "n" | "no" if is_offered_rematch => parse("/leave", table),
        _ => parse_for_game(line, table).unwrap_or_else(|| parse_move(line, table)),
    }
}

/// What the line asks for, if it is one of the game's own commands.
fn parse_for_game(line: &str, table: &Table) -> Option<Result<Command, String>> {
    let intent = table.game()?.command(line, &table.company())?;
    Some(intent.and_then(|intent| match intent {
        Intent::Answer(lines) => Ok(Command::Print(lines)),
        _ if !table.is_seated() => Err(why_not(table)),
        Intent::Move { seat, action } => match table.room.turn_of(seat) {
            Some(open) => Ok(Command::Send(Request::Play(Play::new(open.turn, &action)))),
            None => Err(format!("{} has no move to make.", table.name(seat))),
        },
        Intent::Amend { seat, change } => {
            let match_id = table.room.match_id.clone().unwrap_or_default();
            Ok(Command::Send(Request::Amend(build!(Amend { match_id, seat, change }))))
        }
    }))
}

fn parse_move(line: &str, table: &Table) -> Result<Command, String> {
    let (game, open) = table.game().zip(table.playable_turn()).ok_or_else(|| why_not(table))?;
    Ok(Command::Send(Request::Play(Play::new(open.turn, &game.parse(open.seat, line)?))))
}

/// Why this terminal cannot move now.
fn why_not(table: &Table) -> String {
    let why = match table.room.phase {
        _ if !table.is_seated() => "You are only watching.",
        Phase::Waiting => "The match has not started.",
        Phase::Playing => "It is not your turn.",
        Phase::Finished => "The match is over.",
    };
    format!("{why} You can /say something, /quit, or get /help.")
}

/// The seat at this terminal that has the name. With no name, the server picks the player's own.
fn seat_of(name: &str, table: &Table) -> Result<Option<usize>, String> {
    let seat =
        table.own_seats().find(|&seat| table.name(seat).to_lowercase() == name.to_lowercase());
    if seat.is_none() && !name.is_empty() {
        return Err(format!("Nobody called {name} plays at this terminal."));
    }
    Ok(seat)
}
