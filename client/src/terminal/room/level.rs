//! A bot's level, as people type it.

use turnhall_protocol::Level;

use crate::terminal::ui::text::simplified;

pub fn parse(typed: &str) -> Result<Level, String> {
    serde_json::from_value(simplified(typed).into())
        .map_err(|_| "A bot is easy, medium or hard.".into())
}
