//! The engine through its public interface, on a made-up clock.
#![expect(clippy::unwrap_used)]

mod alley;
mod bots;
mod clocks;
mod every_game;
mod format_1;
mod lane;
mod order;
mod outside;
mod records;
mod scorekeeper;
mod seating;
mod simulation;
mod tournaments;
mod turns;
mod words;
