//! A client for Turnhall servers that reconnects by itself.
//!
//! [`Client::connect`] gives a [`Client`] for making requests and the [`Updates`] from the room
//! that it is in. When the connection breaks, the client reconnects, returns to its room and
//! repeats the request that went unanswered, so a caller sees only a delay. History, replays,
//! standings and the host's requests go over HTTP, through an [`Api`].
//!
//! The default feature `terminal` builds the `turnhall` command. A bot needs none of it, and
//! compiles faster with `default-features = false`.
//!
//! ```no_run
//! use turnhall::protocol::{Play, Quick, Request, build, tic_tac_toe};
//! use turnhall::{Client, Config, Update};
//!
//! # async fn play() -> Result<(), Box<dyn std::error::Error>> {
//! let (client, mut updates) = Client::connect(Config::new("localhost".parse()?, "Ada")).await?;
//! client.enter(Request::Quick(build!(Quick { game: tic_tac_toe::NAME.into() }))).await?;
//!
//! while let Some(update) = updates.next().await {
//!     let Update::Room(room) = update else { continue };
//!     let player = &client.welcome().player;
//!     if let Some(open) = room.to_move.iter().find(|open| room.is_held_by(open.seat, player)) {
//!         let centre = tic_tac_toe::Action::new(1, 1);
//!         client.request(Request::Play(Play::new(open.turn, &centre))).await?;
//!         break;
//!     }
//! }
//! # Ok(())
//! # }
//! ```

mod address;
mod api;
mod client;
mod connection;
mod dial;
mod driver;
mod error;
mod http;
mod older;
mod paging;
mod patch;
mod recording;
mod retry;
mod subscription;
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub mod terminal;
mod tls;
mod updates;

pub use address::{Address, AddressError, Invitation, MatchLink};
pub use api::{Api, Search};
pub use client::{Client, Config};
pub use error::{Error, LinkError};
pub use recording::Recording;
pub use tls::{Roots, RootsError};
pub use turnhall_protocol as protocol;
pub use updates::{Update, Updates};
