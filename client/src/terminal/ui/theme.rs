//! The colours. They are mid-tones, which read on light and dark backgrounds alike, and none is
//! the only sign of anything: what is marked is also bold, underlined or reversed.

use ratatui::style::{Color, Modifier, Style};

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = PLAIN.add_modifier(Modifier::BOLD);
pub const FAINT: Style = PLAIN.fg(Color::Indexed(244));
pub const ACCENT: Style = STRONG.fg(Color::Indexed(32));
pub const WARM: Style = STRONG.fg(Color::Indexed(166));
pub const GOOD: Style = STRONG.fg(Color::Indexed(29));
pub const BAD: Style = STRONG.fg(Color::Indexed(167));
pub const CHOSEN: Style = STRONG.add_modifier(Modifier::REVERSED);
