//! Reading a game from notation, and refusing whatever could mean two things.

use std::str::FromStr;

use super::mark::{Mark, normalised};
use crate::bowling::sheet::FRAMES;
use crate::bowling::{Ball, Sheet, SheetError};

impl FromStr for Sheet {
    type Err = SheetError;

    /// Reads a game, or the start of one, written in marks or in pin counts.
    ///
    /// ```
    /// use turnhall_protocol::bowling::Sheet;
    ///
    /// assert_eq!("x|73|9G".parse::<Sheet>()?.to_string(), "X 7/ 9-");
    /// assert_eq!("10, 7, 3, 9, 0".parse::<Sheet>()?.to_string(), "X 7/ 9-");
    /// assert_eq!("X 78".parse::<Sheet>().unwrap_err().frame, 2);
    /// # Ok::<(), turnhall_protocol::bowling::SheetError>(())
    /// ```
    fn from_str(text: &str) -> Result<Self, SheetError> {
        let mut sheet = Self::default();
        sheet.read(text)?;
        Ok(sheet)
    }
}

impl Sheet {
    /// Adds the balls that the text describes.
    pub(super) fn read(&mut self, text: &str) -> Result<(), SheetError> {
        let text = normalised(text);
        let are_counts =
            groups(&text).all(|group| count(group).is_some() || matches!(group, "F" | "f"));
        for (index, part) in text.split("||").enumerate() {
            let mut groups = groups(part).peekable();
            if index > 0 && groups.peek().is_some() && self.frames().len() < FRAMES {
                return Err(self.error("Only the tenth frame's bonus balls can follow ||."));
            }
            while let Some(group) = groups.next() {
                match count(group).filter(|_| are_counts) {
                    Some(pins) => self.roll(Ball::count(pins))?,
                    None => self.read_marks(group, groups.peek().is_none())?,
                }
            }
        }
        Ok(())
    }

    /// Adds one ball, or whole frames. Marks that straddle a frame's edge show that a ball was
    /// left out, and reading on would move every later ball into the wrong frame.
    fn read_marks(&mut self, group: &str, is_last: bool) -> Result<(), SheetError> {
        let group: Vec<char> = group.chars().collect();
        let (mut rest, mut balls) = (&group[..], 0);
        while !rest.is_empty() {
            let (mark, after) = Mark::take(rest).map_err(|cause| self.error(cause))?;
            if balls == 0 && !after.is_empty() {
                self.expect_frame_boundary()?;
            }
            let rack = self.next_rack()?;
            if rack.count == 10 && rest.starts_with(&['1', '0']) {
                let (ten, mark) = if rack.fresh { ("a strike", 'X') } else { ("a spare", '/') };
                return Err(self.error(format!(
                    "Among marks, 10 could be {ten} or a one and a miss. Write {mark} or 1-."
                )));
            }
            self.roll(mark.at(rack).map_err(|cause| self.error(cause))?)?;
            (rest, balls) = (after, balls + 1);
        }
        if balls > 1 && !is_last { self.expect_frame_boundary() } else { Ok(()) }
    }

    /// The tenth may be grouped in any way, since no frame follows it.
    fn expect_frame_boundary(&self) -> Result<(), SheetError> {
        if self.is_mid_frame() && self.frames().len() < FRAMES {
            return Err(self.error("The second ball is missing. Write - for a miss."));
        }
        Ok(())
    }
}

fn groups(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|');
    text.split(is_separator).filter(|group| !group.is_empty())
}

/// The number from 0 to 10 that a group spells, without a sign or a leading zero.
fn count(group: &str) -> Option<u8> {
    group.parse().ok().filter(|&pins| pins == 10 && group.len() == 2 || group.len() == 1)
}
