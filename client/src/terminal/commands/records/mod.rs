//! What a server remembers, as rows of text: finished matches and standings.

pub mod csv;
pub mod history;
mod lookup;
pub mod standings;
