//! The list of rooms, and what to type next.

use serde_json::{Value, json};
use turnhall_protocol::{Listing, Phase};

use super::enter::command;
use crate::terminal::ui::Failure;
use crate::terminal::ui::console::{print, print_json};
use crate::terminal::ui::text::{fit, width};
use crate::{Address, Client};

/// This keeps a row within 80 columns.
const NAMES_WIDTH: usize = 36;

pub async fn list(client: &Client, json: bool) -> Result<(), Failure> {
    let (rooms, own) = (client.rooms().await?, &client.welcome().rooms);
    if json { print_json(json_rows(&rooms, own)) } else { print(draw(&rooms, own)) }
}

pub async fn greet(client: &Client, address: &Address) -> Result<(), Failure> {
    let welcome = client.welcome();
    print([&format!("You are {} on {} ({address}).", welcome.name, welcome.server.name), ""])?;
    list(client, false).await?;
    print(["".into(), format!("Next: {}", command(address, "COMMAND"))])?;
    print([
        "  new tic-tac-toe                  open a room for a friend to join",
        "  new tic-tac-toe --bot easy       play a bot: easy, medium or hard",
        "  new words --seats 1              spell words from a hand of letters",
        "  new bowling --seats 1            bowl a game on the simulated lane",
        "  new bowling --mode scorekeeper   keep the score at a real alley",
        "  quick tic-tac-toe                play whoever is waiting",
        "  join CODE                        take a seat, or return to yours",
        "  watch CODE                       look on",
        "  tournament tic-tac-toe           run a tournament; join and watch take its code",
        "  history                          list your finished matches, to replay",
        "  standings GAME                   see who is best",
    ])
}

pub fn draw(rooms: &[Listing], own: &[String]) -> Vec<String> {
    let mut lines = Vec::new();
    if rooms.is_empty() {
        lines.push("No rooms are listed.".to_owned());
    } else {
        let code_width = rooms.iter().map(|room| width(&room.code)).fold(4, usize::max);
        let row = |[code, game, phase, free, names]: [&str; 5], note: &str| {
            let (code, game, names) =
                (fit(code, code_width), fit(game, 11), fit(names, NAMES_WIDTH));
            let row = format!("{code}  {game}  {phase:8}  {free:>4}  {} {note}", names.trim_end());
            row.trim_end().to_owned()
        };
        lines.push(row(["CODE", "GAME", "PHASE", "FREE", "PLAYERS"], ""));
        lines.extend(rooms.iter().map(|room| {
            let (free, names) = (room.free.to_string(), room.names.join(", "));
            let note = if own.contains(&room.code) { "(yours)" } else { "" };
            row([&room.code, &room.game, phase_name(room.phase), &free, &names], note)
        }));
    }
    lines.extend(unlisted(rooms, own).map(|code| format!("{code}  not listed (yours)")));
    lines
}

/// Only the code is known of a room that is not listed.
fn json_rows(rooms: &[Listing], own: &[String]) -> Vec<Value> {
    let listed = rooms.iter().map(|room| {
        let mut row = json!(room);
        row["yours"] = own.contains(&room.code).into();
        row
    });
    let unlisted = unlisted(rooms, own).map(|code| json!({"code": code, "yours": true}));
    listed.chain(unlisted).collect()
}

fn unlisted<'a>(rooms: &[Listing], own: &'a [String]) -> impl Iterator<Item = &'a String> {
    own.iter().filter(|&code| rooms.iter().all(|room| room.code != *code))
}

pub fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Waiting => "waiting",
        Phase::Playing => "playing",
        Phase::Finished => "finished",
    }
}

#[cfg(test)]
mod tests {
    use turnhall_protocol::build;

    use super::*;

    #[test]
    fn your_own_rooms_are_marked_and_shown_even_if_private() {
        let room = |code: &str, name: &str| {
            build!(Listing {
                code: code.into(),
                game: "bowling".into(),
                names: vec![name.into()],
                free: 1
            })
        };
        let own = ["BCDF".into(), "LONGSECRETCODE".into()];
        assert_eq!(
            draw(&[room("KXQT", "Bob"), room("BCDF", "Ada")], &own),
            [
                "CODE  GAME         PHASE     FREE  PLAYERS",
                "KXQT  bowling      waiting      1  Bob",
                "BCDF  bowling      waiting      1  Ada (yours)",
                "LONGSECRETCODE  not listed (yours)",
            ]
        );
    }
}
