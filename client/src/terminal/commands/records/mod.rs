//! What a server remembers, as rows of text: finished matches and standings.

mod csv;
pub mod history;
mod lookup;
pub mod standings;
