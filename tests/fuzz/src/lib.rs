//! A room for the fuzz targets to play in.

use turnhall_engine::Catalogue;
use turnhall_protocol::Create;
pub use turnhall_sandbox::Sandbox;

/// Opens a room with everyone connected, unless the request is refused.
pub fn open(games: Catalogue, create: &Create) -> Option<Sandbox> {
    let mut sandbox = Sandbox::open(games, create, 0).ok()?;
    // One name begins with another, and one is two columns wide.
    sandbox.people_names = ["Ada", "Bob", "Adam Li", "李"];
    (1..4).for_each(|person| sandbox.connect(person));
    Some(sandbox)
}
