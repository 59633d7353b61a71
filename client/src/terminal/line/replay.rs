//! A finished match in lines: a move at a time for a person, and all at once for a script.

use super::{InputSource, status};
use crate::Recording;
use crate::terminal::games;
use crate::terminal::room::changes;
use crate::terminal::ui::console::{Input, print};
use crate::terminal::ui::text::{listed, normalised};
use crate::terminal::ui::{Failure, date};

const KEYS: &str = "Enter or n: next. b: back. s: start. e: end. A number: that move. q: quit.";

pub async fn run(mut replay: Recording, source: InputSource) -> Result<(), Failure> {
    let past = &replay.past;
    let names = listed(past.seats.iter().map(|seat| seat.name.as_str()));
    print([format!("Replay of {}, {}: {names}.", past.game, date::to_the_minute(past.ended_at))])?;
    let last = replay.length().saturating_sub(1);
    if source == InputSource::Script {
        return (0..=last)
            .try_for_each(|at| print(describe_step(&mut replay, at, at.checked_sub(1))));
    }
    let (mut input, mut at) = (Input::default(), games::first_step(&replay));
    print(describe_step(&mut replay, at, None))?;
    print([KEYS])?;
    while let Some(line) = input.line().await {
        let wanted = match normalised(&line).trim_start_matches('/') {
            "q" | "quit" => break,
            "" | "n" | "next" if at == last => {
                Err("That was the last move. b goes back, and q quits.")
            }
            "" | "n" | "next" => Ok(at + 1),
            "b" | "back" => at.checked_sub(1).ok_or("This is the start."),
            "s" | "start" => Ok(0),
            "e" | "end" => Ok(last),
            other => other.parse().ok().filter(|&number| number <= last).ok_or(KEYS),
        };
        match wanted {
            Ok(next) => {
                print(describe_step(&mut replay, next, (next == at + 1).then_some(at)))?;
                at = next;
            }
            Err(why) => print([why])?,
        }
    }
    Ok(())
}

/// Describes a step as news to someone who has just seen the step `before`, or else in full.
fn describe_step(replay: &mut Recording, at: usize, before: Option<usize>) -> Vec<String> {
    let before = before.map(|before| games::step_view(replay, before));
    let (before, room) = (before.as_ref(), &games::step_view(replay, at));
    let mut lines = vec![String::new(), format!("Move {at} of {}.", replay.length() - 1)];
    lines.extend(before.into_iter().flat_map(|before| changes::between(before, room)));
    lines.extend(status::describe(
        room,
        before.and_then(|before| before.state.view.as_ref()),
        None,
    ));
    lines
}
