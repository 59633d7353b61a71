//! What a typed line asks of a tournament.

use turnhall_protocol::tournament::{Direct, Format, Order, Which};
use turnhall_protocol::{Enter, Level, Request, build};

use super::{Follower, lines};
use crate::terminal::room::command::{Command, parse_level};
use crate::terminal::room::people::{self, Person};
use crate::terminal::ui::text::normalised;

const HELP: [&str; 5] = [
    "/table          show the whole table",
    "/pairings       show this round's pairings, with their numbers",
    "/watch N        watch a pairing",
    "/enter          enter the tournament, or go back to your match",
    "/withdraw       take no further part",
];
const OWNERS_HELP: [&str; 6] = [
    "/start          make the first round",
    "/bot [LEVEL]    enter a bot: easy, medium or hard",
    "/remove NAME    put an entrant out for good",
    "/result N A B   settle or correct a pairing, with places such as 1 2, or a heat's scores",
    "/pause          hold back the next round, until /resume",
    "/finish         end the tournament as it stands",
];

fn help(follower: &Follower) -> Vec<String> {
    let owners = OWNERS_HELP.iter().filter(|_| follower.is_owner());
    HELP.iter().chain(owners).map(|line| format!("  {line}")).collect()
}

/// Reads a line that is typed outside any room, where nothing else can take it.
pub fn parse_alone(line: &str, follower: &Follower) -> Result<Command, String> {
    match &*normalised(line) {
        "/quit" | "/exit" | "/q" => Ok(Command::Quit),
        _ if is_help(line) => Ok(Command::Print(
            [help(follower), vec!["  /quit           exit, and stay entered".into()]].concat(),
        )),
        _ => parse(line, follower)
            .unwrap_or_else(|| Err("You are not in a match. /help lists the commands.".into())),
    }
}

/// Reads a line that is typed in a room, which takes whatever the tournament does not.
pub fn parse_beside(
    line: &str,
    follower: &Follower,
    in_room: impl FnOnce() -> Result<Command, String>,
) -> Result<Command, String> {
    match parse(line, follower).unwrap_or_else(in_room)? {
        Command::Print(lines) if is_help(line) => {
            Ok(Command::Print([lines, help(follower)].concat()))
        }
        command => Ok(command),
    }
}

fn is_help(line: &str) -> bool {
    matches!(&*normalised(line), "/help" | "/?" | "?" | "help")
}

/// Gives `None` if the line is not one of a tournament's commands.
fn parse(line: &str, follower: &Follower) -> Option<Result<Command, String>> {
    let command = line.strip_prefix('/')?;
    let (word, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
    let (state, rest) = (&follower.state, rest.trim());
    let which = || Which::new(&state.code);
    let direct = |order| Request::Direct(build!(Direct { tournament: state.code.clone(), order }));
    let send = |order| Command::Send(direct(order));
    Some(match &*word.to_lowercase() {
        "table" => Ok(Command::Print(lines::tables(state, usize::MAX))),
        "pairings" if state.pairings.is_empty() => Err("No round has been made yet.".into()),
        "pairings" => {
            Ok(Command::Print(state.pairings.iter().map(|it| lines::pairing(state, it)).collect()))
        }
        "watch" => watch(rest, follower),
        "enter" => Ok(Command::Send(match state.your_room.clone() {
            Some(room) => Request::Join(build!(Enter { room })),
            None => Request::JoinTournament(which()),
        })),
        "withdraw" => {
            let question = "Withdraw from the tournament, and forfeit any open pairing?".into();
            Ok(Command::Confirm(question, Request::LeaveTournament(which())))
        }
        "start" => Ok(send(Order::Start)),
        "bot" if rest.is_empty() => Ok(send(Order::AddBot { bot: Level::default() })),
        "bot" => parse_level(rest).map(|bot| send(Order::AddBot { bot })).map_err(Into::into),
        "remove" => entrant(rest, follower).map(|Person { id, name }| {
            Command::Confirm(
                format!("Put {name} out for good?"),
                direct(Order::Remove { entrant: id }),
            )
        }),
        "result" => result(rest, state.format).map(send),
        "pause" => Ok(send(Order::Pause { paused: true })),
        "resume" => Ok(send(Order::Pause { paused: false })),
        "finish" => {
            Ok(Command::Confirm("End the tournament as it stands?".into(), direct(Order::End)))
        }
        _ => return None,
    })
}

fn watch(typed: &str, follower: &Follower) -> Result<Command, String> {
    let mut pairings = follower.state.pairings.iter();
    let room =
        pairings.find(|it| it.id.to_string() == normalised(typed)).and_then(|it| it.room.clone());
    let room = room.ok_or("Give the number of a pairing that has a room. /pairings lists them.")?;
    Ok(Command::Send(Request::Watch(build!(Enter { room }))))
}

fn entrant(typed: &str, follower: &Follower) -> Result<Person, String> {
    let all = follower.state.entrants.iter().map(|it| Person::new(&it.id, &it.name));
    people::find(typed, all.collect())?
        .ok_or_else(|| format!("No entrant is called \"{typed}\". /table lists them."))
}

fn result(typed: &str, format: Format) -> Result<Order, String> {
    let numbers: Result<Vec<u32>, _> =
        normalised(typed).split([' ', ',']).filter(|it| !it.is_empty()).map(str::parse).collect();
    let Ok([pairing, figures @ ..]) = numbers.as_deref() else {
        return Err(
            "Give a pairing's number, and then its places or scores. For example: /result 7 1 2"
                .into(),
        );
    };
    let (places, scores) = match format {
        Format::Heats => (None, Some(figures.into())),
        _ => (Some(figures.iter().map(|&place| place as usize).collect()), None),
    };
    Ok(Order::SetResult { pairing: *pairing as usize, places, scores })
}
