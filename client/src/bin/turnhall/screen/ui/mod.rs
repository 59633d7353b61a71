//! What the full screen is made of, shared by its pages and by each game's board.

mod field;
mod pane;
mod press;
pub mod theme;

pub use self::field::Field;
pub use self::pane::{Overlay, Pane};
pub use self::press::{Hint, Press};
