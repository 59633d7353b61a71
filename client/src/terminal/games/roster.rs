//! The people in a room, and which of them a typed name means.

use crate::terminal::ui::text::{listed, normalised, ordinal};

pub struct Roster<'a> {
    pub names: Vec<&'a str>,
    /// These are the seats that this terminal plays.
    pub own: Vec<usize>,
}

impl Roster<'_> {
    pub fn name(&self, seat: usize) -> &str {
        self.names.get(seat).unwrap_or(&"Someone")
    }

    /// Writes `You are 12th of 30` for someone who has one seat among three or more.
    pub fn own_place(&self, places: &[usize]) -> Option<String> {
        let ([seat], 3..) = (&self.own[..], places.len()) else { return None };
        let place = places.get(*seat)?;
        let joint = if places.iter().filter(|&it| it == place).count() > 1 { "joint " } else { "" };
        Some(format!("You are {joint}{} of {}", ordinal(*place), places.len()))
    }

    /// Whether this is a seat's whole name, or the tag that tells it from a namesake.
    pub fn is_called(&self, seat: usize, typed: &str) -> bool {
        let (name, wanted) = (normalised(self.name(seat)), normalised(typed));
        let tag = name.rsplit_once(" #").map(|(_, tag)| tag);
        name == wanted || tag == Some(wanted.trim_start_matches('#'))
    }

    /// Finds a seat by its number, counting from 1, by its name or tag, or by the start of its name.
    pub fn seat_named(&self, typed: &str) -> Result<usize, String> {
        let wanted = normalised(typed);
        let all = 0..self.names.len();
        if let Some(seat) = all.clone().find(|seat| (seat + 1).to_string() == wanted) {
            return Ok(seat);
        }
        let mut seats = Vec::from_iter(all.clone().filter(|&seat| self.is_called(seat, typed)));
        if seats.is_empty() {
            seats.extend(all.clone().filter(|&it| normalised(self.names[it]).starts_with(&wanted)));
        }
        let numbered = |seat: usize| format!("{} ({})", self.names[seat], seat + 1);
        match seats[..] {
            [seat] if !wanted.is_empty() => Ok(seat),
            [] | [_] => {
                Err(format!("Nobody has that name. Here are {}.", listed(all.map(numbered))))
            }
            _ => {
                let names = listed(seats.into_iter().map(numbered));
                Err(format!("That fits {names}. Type more of the name, or the number."))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_is_found_by_name_prefix_or_number_and_never_by_a_guess() {
        let roster = Roster { names: vec!["Al", "Alma", "Bob", "bob", "Émile"], own: Vec::new() };
        for (typed, seat) in [("AL", 0), ("alm", 1), ("4", 3), (" é ", 4)] {
            assert_eq!(roster.seat_named(typed), Ok(seat), "{typed}");
        }
        assert!(roster.seat_named("Bob").unwrap_err().contains("fits Bob (3) and bob (4)."));
        for typed in ["a", "", "0", "6", "Cy"] {
            assert!(roster.seat_named(typed).is_err(), "{typed}");
        }
        let namesakes = Roster { names: vec!["Bob #DYX2", "Bob #0S8W"], own: Vec::new() };
        for typed in ["0s8w", "#0S8W", "Bob #0S8W"] {
            assert_eq!(namesakes.seat_named(typed), Ok(1), "{typed}");
        }
    }
}
