//! What to type in each mode: the prompt for a ball, and the help.

use turnhall_protocol::bowling::{NextBall, Pins};

use super::throw::{Stance, written};

pub const LANE: &[&str] = &[
    "20 17 8 0.3     throw: the board you stand on and your target at the arrows",
    "                (1 to 39, from the right), speed (4 to 11) and spin (-1 to 1;",
    "                positive hooks left). The pocket is board 17 to 18, and a ball",
    "                that hooks into it at 4 to 6 degrees strikes most often.",
    "again or Enter  throw your line, which is your last throw at a full rack",
    "left 2, right 1 throw it with feet and target moved by that many boards",
    "left 2 1        the same, moving the feet by 2 and the target by 1",
    "speed 7.5       throw it with one number changed; also board, target, spin",
    "s, spare, at 10 throw straight at the pins that stand, or at the one named",
    "opening         throw the first ball that was offered",
    "aim left 2      see where any throw should arrive, without throwing it",
    "oil             show the oil, which wears where balls roll",
];

pub const SCOREKEEPER: &[&str] = &[
    "7               seven pins fell",
    "X  /  -  F      a strike, a spare, a miss, a foul",
    "left 7 10       the pins still standing, which marks a split; or 7-10",
    "Bob: 7          a ball out of order; B: or 2: will do for the name",
    "u               take back the last ball or correction; repeat it to go on",
    "/fix Bob 3 7/   write a frame again, even after the match",
    "/skip [NAME]    pass over a bowler who is away, until /back or their next ball",
    "/gone [NAME]    they have gone home, and keep their pins; /back undoes it",
    "/end            end the game early, with places by score so far",
    "/series         show each game's scores, and the totals",
    "/handicap Bob 20, or /handicap Bob average 133 [BASIS [PERCENT]]",
];

/// A bowler who has no line yet is told what the numbers mean.
pub fn for_throw(stance: &Stance, has_line: bool) -> Vec<String> {
    let line = written(&stance.line);
    match stance.standing.numbers().next() {
        Some(pin) if stance.standing != Pins::ALL => vec![format!(
            "Type s to aim at the spare, or \"at {pin}\" at one pin. Enter throws your line."
        )],
        _ if has_line => {
            vec![format!("Enter throws {line} again. Or type left 1, right 1, or numbers.")]
        }
        _ => vec![
            format!("Press Enter to throw {line}, or type your own board target speed spin."),
            "You stand on the board and aim over the target; positive spin hooks left.".into(),
        ],
    }
}

pub fn for_ball(next: &NextBall, can_undo: bool) -> String {
    let leave = if next.clears == 'X' { ", or a leave such as 7-10" } else { "" };
    let undo = if can_undo { "; u undoes" } else { "" };
    format!("Type how many fell (0 to {}), {}, - or F{leave}{undo}.", next.pins_left, next.clears)
}
