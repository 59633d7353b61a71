//! Bowling in lines: the sheet, who is up, and a ball as it is thrown or written down.

mod aim;
mod ball;
pub mod board;
mod delivery;
mod guidance;
mod news;
mod oil;
mod scorekeeper;
pub mod sheet;
#[cfg(test)]
pub mod tests;
mod throw;
mod totals;

use serde_json::{Value, json};
use turnhall_protocol::bowling::{Action, Mode, NextBall, SheetView, View};
use turnhall_protocol::build;

use self::throw::Stance;
use crate::protocol;
use crate::terminal::games::{Game, Intent, Roster};
use crate::terminal::ui::text::{counted, normalised};

impl Game for View {
    fn draw(&self, names: &[&str]) -> Vec<String> {
        let bowlers: Vec<_> = (0..).map(|seat| name(names, seat)).zip(&self.sheets).collect();
        [sheet::draw(&bowlers, self.up), totals::draw(self, &bowlers)].concat()
    }

    fn describe(&self, before: Option<&protocol::View>, roster: &Roster) -> Vec<String> {
        let news = match before {
            Some(protocol::View::Bowling(before)) => news::since(before, self, roster),
            _ => news::so_far(self, &roster.names),
        };
        [vec![String::new()], self.draw(&roster.names), news].concat()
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

    fn prompt(&self, seat: usize) -> Vec<String> {
        let has_line = self.sheets.get(seat).is_some_and(|sheet| sheet.line.is_some());
        match (Stance::of(self, seat), next_ball(self, seat)) {
            (_, None) => Vec::new(),
            (Some(stance), _) => guidance::for_throw(&stance, has_line),
            (None, Some(next)) => vec![guidance::for_ball(next, self.undo.is_some())],
        }
    }

    fn parse(&self, seat: usize, typed: &str) -> Result<Value, String> {
        let next = next_ball(self, seat).ok_or("That bowler has no ball left.")?;
        Ok(json!(match Stance::of(self, seat) {
            Some(stance) => build!(Action { throw: Some(stance.parse(typed)?) }),
            None => ball::parse(typed, next)?,
        }))
    }

    fn command(&self, typed: &str, roster: &Roster) -> Option<Result<Intent, String>> {
        let Some(lane) = &self.lane else { return scorekeeper::parse(self, typed, roster) };
        let typed = normalised(typed);
        let (word, rest) = typed.split_once(char::is_whitespace).unwrap_or((&typed, ""));
        let answer = match word {
            "oil" | "/oil" => Ok(oil::draw(lane)),
            "aim" | "/aim" => {
                // Someone who is waiting for their turn plans their own next ball.
                let own_up = self.up.filter(|up| roster.own.contains(up));
                let stance = Stance::of(self, own_up.or(roster.own.first().copied()).or(self.up)?)?;
                stance.parse(rest).map(|throw| delivery::preview(&stance, &throw))
            }
            "u" | "undo" | "/undo" | "/fix" | "/skip" | "/back" | "/handicap" | "/gone"
            | "/end" => {
                Err("That is for the scorekeeper. On the lane, every ball stands as bowled.".into())
            }
            _ => return None,
        };
        Some(answer.map(Intent::Answer))
    }

    fn help(&self) -> &'static [&'static str] {
        if self.lane.is_some() { guidance::LANE } else { guidance::SCOREKEEPER }
    }

    fn result(&self, seat: usize) -> Option<String> {
        totals::result(self, seat)
    }

    fn post_match_hint(&self) -> Option<&'static str> {
        (self.undo.as_ref())
            .map(|_| "If the sheet is wrong, u takes back a ball and /fix corrects a frame.")
    }

    fn is_up(&self, seat: usize) -> bool {
        self.up == Some(seat)
    }

    fn entry_by_another(&self, before: &protocol::View, roster: &Roster) -> Option<String> {
        let protocol::View::Bowling(before) = before else { return None };
        let scorer = self.changed_by.filter(|seat| !roster.own.contains(seat))?;
        let is_same = |(old, new): (&SheetView, &SheetView)| old.frames == new.frames;
        let is_new = before.up != self.up || !before.sheets.iter().zip(&self.sheets).all(is_same);
        is_new.then(|| roster.name(scorer).into())
    }

    /// Those who are away come last, so once one is up nobody else is left.
    fn is_held_up(&self) -> bool {
        self.up.and_then(|seat| self.sheets.get(seat)).is_some_and(|sheet| sheet.away)
    }

    fn anyone_may_enter(&self) -> bool {
        self.mode == Mode::Scorekeeper
    }
}

fn next_ball(view: &View, seat: usize) -> Option<&NextBall> {
    view.sheets.get(seat)?.next.as_ref()
}

fn name<'a>(names: &[&'a str], seat: usize) -> &'a str {
    names.get(seat).copied().unwrap_or("Someone")
}
