//! One ball's mark, in every form that people type it.

use crate::bowling::{Ball, Rack};

/// What a mark says, before the rack gives it a count.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    Strike,
    Spare,
    Ball(Ball),
}

impl Mark {
    /// Takes the mark at the start of some [`normalised`] text, or says why there is none.
    pub(super) fn take(text: &[char]) -> Result<(Self, &[char]), String> {
        let digit = |c: &char| *c as u8 - b'0';
        Ok(match text {
            ['X' | 'x' | '*' | '×', rest @ ..] => (Self::Strike, rest),
            ['/', rest @ ..] => (Self::Spare, rest),
            ['-' | 'G' | 'g', rest @ ..] => (Self::Ball(Ball::count(0)), rest),
            ['F' | 'f', rest @ ..] => (Self::Ball(Ball::FOUL), rest),
            [pins @ '0'..='9', rest @ ..] => (Self::Ball(Ball::count(digit(pins))), rest),
            ['(', pins @ '0'..='9', ')', rest @ ..] | ['S' | 's', pins @ '0'..='9', rest @ ..] => {
                (Self::Ball(Ball::split(digit(pins))), rest)
            }
            [circled @ '①'..='⑨', rest @ ..] => {
                (Self::Ball(Ball::split((*circled as u32 - '①' as u32) as u8 + 1)), rest)
            }
            ['(' | ')', ..] => return Err("A split is one digit in brackets, as in (8).".into()),
            _ => {
                let other: String = text.iter().take(1).flat_map(|c| c.escape_debug()).collect();
                return Err(format!("`{other}` is not a mark. Write a digit, X, /, - or F."));
            }
        })
    }

    /// The ball that this mark means at this rack, or a sentence on why it means none.
    pub(super) fn at(self, rack: Rack) -> Result<Ball, &'static str> {
        match self {
            Self::Strike if !rack.fresh => {
                Err("A second ball cannot be a strike. If it cleared the pins, write /.")
            }
            Self::Spare if rack.fresh => {
                Err("A first ball cannot be a spare. Write its count before the /, or X.")
            }
            Self::Strike | Self::Spare => Ok(Ball::count(rack.count)),
            // Some programs flag the ball that is bowled at a split as well.
            Self::Ball(ball) if ball.is_split() && !rack.fresh => Ok(Ball::count(ball.pins())),
            Self::Ball(ball) => Ok(ball),
        }
    }
}

/// Replaces the full-width forms and dashes of other keyboards with ASCII.
pub(super) fn normalised(text: &str) -> String {
    let normalise = |c: char| match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | 'ー' | 'ｰ' => '-',
        '、' => ',',
        _ => c,
    };
    text.chars().map(normalise).collect()
}
