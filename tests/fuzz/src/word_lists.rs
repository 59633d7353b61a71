//! A host's word list. One that is accepted must deal a hand that a bot can play.

use turnhall_engine::Catalogue;
use turnhall_protocol::{Create, Level, Phase, build};

pub fn run(file: &[u8]) {
    let Ok((games, _)) = Catalogue::with_word_list(file) else { return };
    let create = build!(Create { game: "words".into(), seats: Some(1), seated: Some(false) });
    let Some(mut sandbox) = crate::open(games, &create) else { return };
    sandbox.add_bot(0, Level::Hard).expect("the seat is free");
    (0..20).for_each(|_| sandbox.wait_for_deadline());
    assert_eq!(sandbox.state().phase, Phase::Finished);
    sandbox.check_log();
}
