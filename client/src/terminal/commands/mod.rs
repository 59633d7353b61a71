//! The subcommands, each with its arguments and its output. `enter` has `new`, `join`, `watch` and
//! `quick`, `records` has `history` and `standings`, and `score` reads bowling sheets.

pub mod admin;
pub mod enter;
pub mod records;
pub mod rooms;
pub mod score;
pub mod transfer;
