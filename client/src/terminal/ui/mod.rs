//! Input and output that know nothing of rooms or games: safe text, plain lines and errors, and
//! the full screen's panes, keys and dialogs.

pub mod console;
pub mod date;
mod failure;
mod field;
mod menu;
mod pane;
mod press;
pub mod text;
pub mod theme;
mod tty;

pub use self::failure::Failure;
pub use self::field::Field;
pub use self::menu::{Item, Menu, NO_KEY, Pager};
pub use self::pane::{Overlay, Pane};
pub use self::press::{Hint, Press};
pub use self::tty::{Terminal, TerminalEvent, stop_signal};
