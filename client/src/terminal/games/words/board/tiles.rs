//! The hand as tiles, and the word that is being spelled from them.

use std::hash::{BuildHasher, RandomState};

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use turnhall_protocol::words::View;

use crate::terminal::games::words::hand::{self, left, with_score};
use crate::terminal::games::{Response, RoomView};
use crate::terminal::ui::text::counted;
use crate::terminal::ui::{Pane, Press, theme};

/// The largest hand has this many letters.
const LONGEST: usize = 12;

#[derive(Default)]
pub struct Tiles {
    round: usize,
    rack: Vec<char>,
    /// A letter that is not in the rack is kept, since dropping it would play some other word.
    word: Vec<char>,
    /// A refused word stays: Backspace corrects it, and a letter starts another.
    was_sent: bool,
}

impl Tiles {
    /// Takes the server's letters. The player's order is kept, and others' moves do not clear the
    /// word.
    pub fn show(&mut self, view: &View) {
        let mut letters: Vec<char> = left(view).chars().collect();
        if self.round == view.round && self.rack.len() == letters.len() {
            return;
        }
        let mut is_left = |letter: &char| {
            letters.iter().position(|left| left == letter).map(|at| letters.remove(at)).is_some()
        };
        self.rack.retain(|letter| self.round == view.round && is_left(letter));
        self.rack.extend(letters);
        (self.round, self.word) = (view.round, Vec::new());
    }

    pub fn press(&mut self, press: Press, room: &RoomView) -> Response {
        if std::mem::take(&mut self.was_sent) && matches!(press, Press::Char(_)) {
            self.word.clear();
        }
        match press {
            Press::Char(' ') => {
                let hasher = RandomState::new();
                let mut order: Vec<_> = self.rack.iter().copied().enumerate().collect();
                order.sort_by_key(|tile| hasher.hash_one(tile));
                self.rack = order.into_iter().map(|(_, letter)| letter).collect();
            }
            Press::Backspace => _ = self.word.pop(),
            Press::Edit(_) => self.word.clear(),
            Press::Char('.' | '。') => return Response::play(room, ".".into()),
            Press::Char(letter) if !letter.is_alphabetic() => return Response::Ignored,
            _ if !room.is_seated() => return Response::Ignored,
            Press::Char(_) | Press::Pick(_) | Press::Enter if room.own_turn().is_none() => {
                return Response::Refused(room.why_cannot_move());
            }
            Press::Char(letter) => self.word.extend((self.word.len() < LONGEST).then_some(letter)),
            Press::Pick(at) if at < self.word.len() => _ = self.word.remove(at),
            Press::Enter if self.word.is_empty() => {
                return Response::Refused("Type a word first, or . to end the hand.".into());
            }
            Press::Enter => {
                self.was_sent = true;
                return Response::Line(self.word.iter().collect());
            }
            _ => return Response::Ignored,
        }
        Response::Taken
    }

    pub fn is_begun(&self, view: &View) -> bool {
        !self.word.is_empty() || view.words.as_ref().is_some_and(|words| !words.is_empty())
    }

    pub fn draw_rack(&self, view: &View, room: &RoomView, pane: &mut Pane) {
        let round = Span::styled(format!("Round {} of {}", view.round, view.rounds), theme::STRONG);
        pane.put(0, 1, round);
        let place = room.roster().own_place(&view.places).filter(|_| !view.finished.is_empty());
        pane.centre(2, Span::styled(place.unwrap_or_default(), theme::FAINT));
        if let Some(total) = view.running_total {
            let total = Span::styled(total.to_string(), theme::STRONG);
            pane.right(1, vec!["Your total ".into(), total]);
        }
        let is_spelling = room.own_turn().is_some();
        let rack =
            self.rack.iter().zip(found_in(&self.rack, &self.word)).map(|(&letter, is_used)| {
                let is_free = !is_used && (is_spelling || !room.is_seated());
                (letter, is_free.then_some((theme::WARM, Press::Char(letter))))
            });
        draw_row(view, rack.collect(), &mut pane.part(0, 3, pane.width(), 3));
    }

    pub fn draw_words(&self, view: &View, room: &RoomView, pane: &mut Pane) {
        let Some(words) = &view.words else { return };
        let held = found_in(&self.word, &self.rack);
        let word = self.word.iter().zip(&held).enumerate().map(|(at, (&letter, &is_held))| {
            (letter, Some((if is_held { theme::ACCENT } else { theme::BAD }, Press::Pick(at))))
        });
        draw_row(view, word.collect(), &mut pane.part(0, 1, pane.width(), 3));
        let sum: u32 = self.word.iter().map(|&letter| value(view, letter)).sum();
        let missing = held.iter().position(|is_held| !is_held).map(|at| self.word[at]);
        let note = match self.word.len() {
            _ if room.own_turn().is_none() => "Your hand is over.".into(),
            _ if let Some(letter) = missing => {
                let other = if self.rack.contains(&letter) { "other " } else { "" };
                format!("You have no {other}{}.", letter.to_uppercase())
            }
            0 if words.is_empty() => "Type a word from these letters.".into(),
            0 => "Type another word, or . to end the hand.".into(),
            all if all == view.hand.len() => format!("{sum} × {all} letters + {}", view.bonus),
            length => format!("{sum} × {}", counted(length, "letter")),
        };
        pane.centre(if self.word.is_empty() { 2 } else { 4 }, Span::styled(note, theme::FAINT));
        let played: Vec<_> = words.iter().map(with_score).collect();
        let lines = pane.wrapped(&played.join(" · ").to_uppercase());
        for (y, line) in (6..).zip(lines) {
            pane.centre(y, Span::styled(line, theme::GOOD));
        }
    }
}

/// Says which of the letters have a match among the others, each of which is matched once.
fn found_in(letters: &[char], others: &[char]) -> Vec<bool> {
    let count = |among: &[char], letter| among.iter().filter(|&&it| it == letter).count();
    let is_found = |(at, &letter)| count(&letters[..at], letter) < count(others, letter);
    letters.iter().enumerate().map(is_found).collect()
}

fn draw_row(view: &View, tiles: Vec<(char, Option<(Style, Press)>)>, pane: &mut Pane) {
    let hand = view.hand.len().max(tiles.len()).max(1) as i32;
    let pitch = (pane.width() / hand).clamp(4, 6);
    let (size, inside) = (pitch.min(5), pitch.min(5) as usize - 2);
    let mut row = pane.middle(pitch * tiles.len() as i32, 3);
    for (x, (letter, usable)) in (0..).map(|index| index * pitch).zip(tiles) {
        let mut tile = row.part(x, 0, size, 3);
        usable.into_iter().for_each(|(_, press)| tile.on_click(press));
        let style = usable.map(|(style, _)| style);
        let face = style.map_or(theme::FAINT, |_| theme::STRONG);
        let (edge, value) = (style.unwrap_or(theme::FAINT), value(view, letter));
        let letter = if style.is_some() { letter.to_ascii_uppercase() } else { letter };
        let letter = Span::styled(format!("{letter:^inside$}"), face);
        tile.put(0, 0, Span::styled(format!("╭{}╮", "─".repeat(inside)), edge));
        tile.put(0, 1, Line::from(vec![Span::styled("│", edge), letter, Span::styled("│", edge)]));
        tile.put(0, 2, Span::styled(format!("╰{value:─>inside$}╯"), edge));
    }
}

fn value(view: &View, letter: char) -> u32 {
    hand::value(view, letter).map_or(0, |value| value.min(99))
}
