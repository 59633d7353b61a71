//! The engine through its public interface, on a made-up clock.
#![expect(clippy::unwrap_used)]

mod bowling;
mod clocks;
mod every_game;
mod seating;
mod table;
mod turns;
