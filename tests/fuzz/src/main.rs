//! The fuzz targets. With the feature `fuzz`, libFuzzer drives the one that `FUZZ_TARGET` names.
//! Without it, each target is run once on each of its seeds.
#![cfg_attr(feature = "fuzz", no_main)]

mod addresses;
mod moves;
mod patches;
mod requests;
mod scenes;
mod sheets;
mod tournaments;
mod word_lists;

use turnhall::terminal::RoomContext;
use turnhall_engine::Catalogue;
use turnhall_protocol::{Create, Welcome, build};
use turnhall_sandbox::Sandbox;

libfuzzer_sys::fuzz_target!(|input: &[u8]| run(
    &std::env::var("FUZZ_TARGET").unwrap_or_default(),
    input
));

#[cfg(not(feature = "fuzz"))]
fn main() -> std::io::Result<()> {
    for target in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/seeds"))? {
        let target = target?;
        for seed in target.path().read_dir()? {
            run(&target.file_name().to_string_lossy(), &std::fs::read(seed?.path())?);
        }
    }
    Ok(())
}

fn run(target: &str, input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    match target {
        "addresses" => addresses::run(&text),
        "moves" => moves::run(&text),
        "patches" => patches::run(&text),
        "requests" => requests::run(&text),
        "scenes" => scenes::run(&text),
        "sheets" => sheets::run(input),
        "tournaments" => tournaments::run(&text),
        "word_lists" => word_lists::run(input),
        _ => panic!("there is no target called {target:?}"),
    }
}

/// Opens a room with everyone connected, unless the request is refused.
fn open(games: Catalogue, create: &Create) -> Option<Sandbox> {
    let mut sandbox = Sandbox::open(games, create, 0).ok()?;
    // One name begins with another, and one is two columns wide.
    sandbox.people_names = ["Ada", "Bob", "Adam Li", "李"];
    (1..4).for_each(|person| sandbox.connect(person));
    Some(sandbox)
}

/// Splits a script's line into the number of whoever sends it, below `people`, and the frame.
fn sender_and_frame(line: &str, people: usize) -> (usize, &str) {
    let (who, frame) = line.split_at_checked(1).unwrap_or(("0", line));
    (who.parse().unwrap_or(0) % people, frame)
}

/// What a terminal knows of a sandbox's room, as one of its people.
fn context_of(sandbox: &Sandbox, person: usize) -> RoomContext {
    let welcome = build!(Welcome { player: sandbox.people[person].to_string() });
    RoomContext::new(&"hall".parse().expect("it is an address"), &welcome, Default::default())
}
