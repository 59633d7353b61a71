//! Bowling in lines: the sheet, who is up, and a ball as a scorekeeper writes it.

mod ball;
mod sheet;

use serde_json::{Value, json};
use turnhall::protocol::bowling::{LastBall, Mode, NextBall, View};

use super::Game;
use crate::text::counted;

impl Game for View {
    fn draw(&self, names: &[&str]) -> Vec<String> {
        let name = |seat: usize| names.get(seat).copied().unwrap_or("Someone");
        let bowlers: Vec<_> = (0..).map(name).zip(&self.sheets).collect();
        let last = self.last.as_ref().map(|last| format!("{} {}", name(last.seat), deed(last)));
        sheet::draw(&bowlers, self.up).into_iter().chain(last).collect()
    }

    fn situation(&self, seat: usize) -> Option<String> {
        let next = next_ball(self, seat)?;
        let rack = match next.standing {
            _ if next.pins_left == 10 => String::new(),
            Some(pins) => format!(", the {pins} standing"),
            None => format!(", {} standing", counted(next.pins_left.into(), "pin")),
        };
        Some(format!("frame {}, ball {}{rack}", next.frame, next.ball))
    }

    fn prompt(&self, seat: usize) -> String {
        let Some(next) = next_ball(self, seat) else { return String::new() };
        let more = if next.clears == 'X' { ", or the pins left, as in 7-10" } else { "" };
        format!("Type how many fell (0 to {}), {}, - or F{more}.", next.pins_left, next.clears)
    }

    fn parse(&self, seat: usize, typed: &str) -> Result<Value, String> {
        let next = next_ball(self, seat).ok_or("That bowler has no ball left.")?;
        ball::parse(typed, next).map(|action| json!(action))
    }

    fn help(&self) -> &'static [&'static str] {
        &[
            "7               seven pins fell",
            "X  /  -  F      a strike, a spare, a miss, a foul",
            "left 7 10       the pins still standing, which marks a split; or 7-10",
        ]
    }

    fn result(&self, seat: usize) -> Option<String> {
        self.sheets.get(seat).map(|sheet| sheet.total.to_string())
    }

    fn is_up(&self, seat: usize) -> bool {
        self.up == Some(seat)
    }

    fn anyone_may_enter(&self) -> bool {
        self.mode == Mode::Scorekeeper
    }
}

fn next_ball(view: &View, seat: usize) -> Option<&NextBall> {
    view.sheets.get(seat)?.next.as_ref()
}

fn deed(ball: &LastBall) -> String {
    match ball.mark {
        'X' => "bowled a strike!".into(),
        '/' => "made the spare.".into(),
        '-' => "missed.".into(),
        'F' => "fouled.".into(),
        _ => format!("felled {}.", counted(ball.pins.into(), "pin")),
    }
}
