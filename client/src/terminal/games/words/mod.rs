//! The word game in lines: the hand, a typed word, and the choices of someone who plays alone.

pub mod board;
mod hand;
mod progress;
mod reveal;
mod standings;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};
use turnhall_protocol::build;
use turnhall_protocol::words::{Action, View};

use crate::protocol;
use crate::terminal::games::{Choice, Game, Intent, Roster};
use crate::terminal::ui::text::{counted, normalised};

impl Game for View {
    fn draw(&self, names: &[&str]) -> Vec<String> {
        hand::draw(self, progress::summary(self, names))
    }

    fn describe(&self, before: Option<&protocol::View>, roster: &Roster) -> Vec<String> {
        let before = match before {
            Some(protocol::View::Words(before)) => Some(before.as_ref()),
            _ => None,
        };
        let own = roster.own.first().copied();
        let shown = before.map_or(self.finished.len().saturating_sub(1), |it| it.finished.len());
        let mut lines = before.map(|before| hand::scored(before, self, own)).unwrap_or_default();
        lines.extend((shown..self.finished.len()).flat_map(|it| reveal::draw(self, it, roster)));
        if self.finished.len() >= self.round {
            return lines;
        }
        let same_round = before.filter(|before| before.round == self.round);
        let has_new_letters = |before: &View| before.letters != self.letters;
        match same_round {
            Some(before) if !(has_new_letters(before) && progress::is_playing(self, own)) => {
                lines.extend(progress::since(before, self, roster));
            }
            _ => lines.extend([String::new()].into_iter().chain(self.draw(&roster.names))),
        }
        lines
    }

    fn prompt(&self, _seat: usize) -> Vec<String> {
        vec![format!("Type a word from {}, or . to end the hand.", hand::spaced(hand::left(self)))]
    }

    fn parse(&self, _seat: usize, typed: &str) -> Result<Value, String> {
        Ok(json!(match normalised(typed).as_str() {
            "" => return Err("Type a word, or . to end the hand.".into()),
            "." | "。" => build!(Action { done: true }),
            _ => build!(Action { word: Some(typed.into()) }),
        }))
    }

    fn command(&self, typed: &str, roster: &Roster) -> Option<Result<Intent, String>> {
        Some(Ok(Intent::Answer(match normalised(typed).as_str() {
            "/best" => reveal::best(self),
            "/table" => reveal::table(self, roster),
            _ => return None,
        })))
    }

    fn help(&self) -> &'static [&'static str] {
        &[
            "WORD            play 2 letters or more, for their sum times the word's length",
            ".               end the hand",
            "/best           show the best that each finished hand allowed",
            "/table          show everyone's words in the last round, and their totals",
        ]
    }

    fn result(&self, seat: usize) -> Option<String> {
        self.totals.get(seat).map(|&total| points(total))
    }

    fn solo_menu(&self) -> Vec<Choice> {
        let choice = |key, effect, intent| Choice { key, effect, intent };
        vec![
            choice('n', "deal a new hand", Intent::Rematch { same_hand: false }),
            choice('r', "replay the last", Intent::Rematch { same_hand: true }),
            choice('b', "see the best", Intent::Answer(reveal::best(self))),
            choice('e', "exit", Intent::Leave),
        ]
    }

    fn is_simultaneous(&self) -> bool {
        true
    }
}

fn points(score: u32) -> String {
    counted(score as usize, "point")
}
