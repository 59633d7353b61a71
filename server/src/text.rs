//! Names, chat and keys: what people type, made safe to show to others.

use turnhall_engine::Id;
use turnhall_protocol::{ErrorCode, Refusal};
use unicode_width::UnicodeWidthChar;

use crate::limits;

/// Checks and cleans the name of a player or a guest.
pub fn name(text: &str) -> Result<String, Refusal> {
    visible("A name", text, limits::NAME_CHARS)
}

pub fn title(text: &str) -> Result<String, Refusal> {
    visible("A title", text, limits::TITLE_CHARS)
}

pub fn chat(text: &str) -> Result<String, Refusal> {
    visible("A chat line", text, limits::CHAT_CHARS)
}

pub fn key(key: Option<String>) -> Result<Option<String>, Refusal> {
    key.map(|key| within("A key", key, limits::KEY_CHARS)).transpose()
}

/// A code as it is stored, however it was typed.
pub fn code(typed: &str) -> String {
    typed.trim().to_ascii_uppercase()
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
    // These take up room, and yet draw nothing.
    let fillers =
        ['\u{115f}', '\u{2800}', '\u{fff9}', '\u{fffa}', '\u{fffb}', '\u{fffc}', '\u{1d159}'];
    let is_blank = |c: char| c.is_whitespace() || c.width() == Some(0) || fillers.contains(&c);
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
    fn names_in_any_script_and_emoji_stay() {
        let scripts =
            ["Zoe\u{308}", "李小龍", "नमस्ते", "مهر\u{200c}ناز", "สมศักดิ์", "\u{1112}\u{1161}"];
        for text in scripts.into_iter().chain(["👩‍👩‍👧 ❤️", "🇳🇿", "1️⃣", "<b>O'Neil</b>"])
        {
            assert_eq!(name(text).unwrap(), text);
        }
    }

    #[test]
    fn a_name_that_shows_nothing_or_is_too_long_is_refused() {
        let invisible = "\u{34f}\u{ad}\u{115f}\u{1160}\u{17b4}\u{180e}\u{200b}\u{2060}\u{206a}\u{2800}\
            \u{3164}\u{fe0f}\u{feff}\u{ffa0}\u{fffc}\u{1d173}\u{e0020}\u{e0100}\u{301}\u{3000}";
        for c in invisible.chars() {
            assert!(name(&format!("{c} {c}")).unwrap_err().message.contains("empty"), "{c:?}");
        }
        assert!(name(&"龍".repeat(40)).is_ok());
        assert!(name(&"龍".repeat(41)).unwrap_err().message.contains("at most 40"));
    }
}
