//! Names, chat and keys: what people type, made safe to show to others.

use turnhall_engine::Id;
use turnhall_protocol::{ErrorCode, Refusal};

use crate::limits;

/// Checks and cleans the name of a player or a guest.
pub fn name(text: &str) -> Result<String, Refusal> {
    visible("A name", text, limits::NAME_CHARS)
}

pub fn chat(text: &str) -> Result<String, Refusal> {
    visible("A chat line", text, limits::CHAT_CHARS)
}

pub fn key(key: Option<String>) -> Result<Option<String>, Refusal> {
    key.map(|key| within("A key", key, limits::KEY_CHARS)).transpose()
}

pub fn player_id(text: &str) -> Result<Id, Refusal> {
    Id::parse(text).ok_or_else(|| ErrorCode::BadRequest.because("`player` must be a public id."))
}

/// Reads the `after` of a request for a page.
pub fn cursor(after: Option<&str>) -> Result<Option<Id>, Refusal> {
    let bad = || ErrorCode::BadRequest.because("`after` must be the `next` of an earlier list.");
    after.map(|after| Id::parse(after).ok_or_else(bad)).transpose()
}

/// Puts text on one line, without the characters that steer a terminal or reorder what follows.
pub fn clean(text: &str) -> String {
    let is_steering = |c: char| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spaced = text.chars().map(|c| if c.is_whitespace() && c != '\u{3000}' { ' ' } else { c });
    spaced.filter(|&c| !c.is_control() && !is_steering(c)).collect::<String>().trim().to_owned()
}

fn visible(what: &str, text: &str, most: usize) -> Result<String, Refusal> {
    let text = clean(text);
    let is_blank = |c: char| {
        c.is_whitespace()
            || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{2064}' | '\u{2800}')
            || matches!(
                c,
                '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
            )
    };
    if text.chars().all(is_blank) {
        return Err(ErrorCode::BadRequest.because(format!("{what} cannot be empty.")));
    }
    within(what, text, most)
}

fn within(what: &str, text: String, most: usize) -> Result<String, Refusal> {
    match text.chars().count() {
        length if length <= most => Ok(text),
        length => Err(ErrorCode::BadRequest
            .because(format!("{what} has at most {most} characters, and this has {length}."))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_and_direction_characters_go() {
        assert_eq!(name(" A\u{1b}[2Jd\u{202e}a\r\nL\0\u{9b} ").unwrap(), "A[2Jda  L");
    }

    #[test]
    fn accents_chinese_and_emoji_stay() {
        for text in ["Zoë", "李小龍", "👩‍👩‍👧 ❤️", "<b>O'Neil</b>"] {
            assert_eq!(name(text).unwrap(), text);
        }
    }

    #[test]
    fn a_name_that_shows_nothing_or_is_too_long_is_refused() {
        assert!(name("\u{200b} \u{3164}").unwrap_err().message.contains("empty"));
        assert!(name(&"龍".repeat(40)).is_ok());
        assert!(name(&"龍".repeat(41)).unwrap_err().message.contains("at most 40"));
    }
}
