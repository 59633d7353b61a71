//! The black-box tests. They are one binary, so that their code is compiled and linked once.
#![expect(clippy::unwrap_used)]

mod examples;
mod hosting;
mod library;
mod line_client;
mod records;
mod reliability;
mod schema;
mod score;
mod screen_client;
mod server;
