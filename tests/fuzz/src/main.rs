//! The fuzz targets. With the feature `fuzz`, libFuzzer drives the one that `FUZZ_TARGET` names.
//! Without it, each target is run once on each of its seeds.
#![cfg_attr(feature = "fuzz", no_main)]

mod addresses;
mod moves;
mod requests;
mod sheets;
mod word_lists;

use turnhall_engine::Catalogue;
use turnhall_protocol::Create;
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
        "requests" => requests::run(&text),
        "sheets" => sheets::run(input),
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
