//! What each viewer sees of a word game. A round's words and its best sequence stay secret until
//! it ends.

use turnhall_protocol::build;
use turnhall_protocol::words as wire;

use super::{Round, Scored, Words, letters, total};
use crate::games::Viewer;

impl Words {
    pub(super) fn show(&self, viewer: Viewer) -> wire::View {
        let current = self.dealt.last();
        let is_open = !viewer.over && current.is_some_and(|round| !round.is_over());
        let finished = &self.dealt[..self.dealt.len() - usize::from(is_open)];
        let hand = current.map(|round| round.hand.clone()).unwrap_or_default();
        let plays = current.map_or(&[][..], |round| &round.plays);
        let own = viewer.seat.and_then(|seat| plays.get(seat));
        build!(wire::View {
            round: self.dealt.len(),
            rounds: self.setup.rounds,
            values: hand.bytes().map(letters::value).collect(),
            hand,
            bonus: letters::BONUS,
            letters: own.map(|play| play.letters.clone()),
            words: own.map(|play| words(&play.words)),
            running_total: viewer.seat.map(|seat| total(&self.dealt, seat)),
            progress: (plays.iter())
                .map(|play| build!(wire::Progress { words: play.words.len(), done: play.is_done }))
                .collect(),
            totals: (0..self.resigned.len()).map(|seat| total(finished, seat)).collect(),
            finished: finished.iter().map(revealed).collect(),
        })
    }
}

fn revealed(round: &Round) -> wire::Round {
    build!(wire::Round {
        hand: round.hand.clone(),
        plays: round.plays.iter().map(|play| sequence(&play.words, play.timed_out)).collect(),
        best: sequence(&round.best, false),
    })
}

fn sequence(played: &[Scored], timed_out: bool) -> wire::Sequence {
    let score = played.iter().map(|word| word.score).sum();
    build!(wire::Sequence { words: words(played), score, timed_out })
}

fn words(played: &[Scored]) -> Vec<wire::Word> {
    played.iter().map(|it| build!(wire::Word { word: it.word.clone(), score: it.score })).collect()
}
