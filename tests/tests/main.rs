//! The black-box tests. They are one binary, so that their code is compiled and linked once.
//!
//! `requests`, `play` and `disk` hold what several folders use. The other modules are the tests.
#![expect(clippy::unwrap_used)]

mod disk;
mod play;
mod requests;

mod examples;
mod hosting;
mod library;
mod line_client;
mod records;
mod reliability;
mod repository;
mod schema;
mod score;
mod screen_client;
mod server;
mod tournaments;
