//! The subcommands, each with its arguments and its output. `enter` has `new`, `join`, `watch`, `quick` and
//! `tournament`, `records` has `history` and `standings`, `score` reads bowling sheets, and `bot`
//! plays through a program of the user's.

pub mod admin;
pub mod bot;
pub mod enter;
pub mod games;
pub mod records;
mod room_flags;
pub mod rooms;
pub mod score;
pub mod tournaments;
pub mod transfer;
