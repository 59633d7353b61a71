//! A host's word list. One that is accepted must deal a hand that a bot can play.
#![no_main]

use turnhall_engine::{Catalogue, Command};
use turnhall_fuzz::Sandbox;
use turnhall_protocol::{Create, Level, Phase, build};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok((games, _)) = Catalogue::with_word_list(file) else { return };
    let create = build!(Create { game: "words".into(), seats: Some(1), seated: Some(false) });
    let Some(mut sandbox) = Sandbox::open(games, &create) else { return };
    sandbox.ask(0, &Command::AddBot { level: Level::Hard, key: None });
    (0..20).for_each(|_| sandbox.wait());
    assert_eq!(sandbox.state(0).phase, Phase::Finished);
    sandbox.check_log();
});
