//! What each viewer sees of a word game. A round's words and its best sequence stay secret until
//! it ends.

use serde::Serialize;
use turnhall_protocol::build;
use turnhall_protocol::words as wire;

use super::{Round, Scored, Words, letters, total};
use crate::games::Viewer;

/// The fields of the view that show the round in progress.
#[derive(Serialize)]
pub struct RoundFields {
    round: usize,
    rounds: usize,
    hand: String,
    values: Vec<u32>,
    bonus: u32,
    progress: Vec<wire::Progress>,
}

/// The fields that change only when a round ends or a seat is out. In a long match they are most of the view.
#[derive(Serialize)]
pub struct PastFields {
    totals: Vec<u32>,
    places: Vec<usize>,
    finished: Vec<wire::Round>,
}

/// The fields that are secret while the match is played.
#[derive(Serialize)]
pub struct OwnFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    letters: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<Vec<wire::Word>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    running_total: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spelled: Option<Vec<Vec<wire::Word>>>,
}

impl Words {
    pub(super) fn show(&self, viewer: Viewer) -> wire::View {
        let RoundFields { round, rounds, hand, values, bonus, progress } = self.round_fields();
        let PastFields { totals, places, finished } = self.past_fields(self.finished(viewer.over));
        let OwnFields { letters, words, running_total, spelled } = self.own_fields(viewer);
        build!(wire::View {
            round,
            rounds,
            hand,
            values,
            bonus,
            letters,
            words,
            running_total,
            spelled,
            progress,
            totals,
            places,
            finished,
        })
    }

    pub(super) fn finished(&self, over: bool) -> &[Round] {
        let is_open = !over && !self.is_between_rounds();
        &self.dealt[..self.dealt.len() - usize::from(is_open)]
    }

    pub(super) fn round_fields(&self) -> RoundFields {
        let current = self.dealt.last();
        let hand = current.map(|round| round.hand.clone()).unwrap_or_default();
        RoundFields {
            round: self.dealt.len(),
            rounds: self.setup.rounds,
            values: hand.bytes().map(letters::value).collect(),
            hand,
            bonus: letters::BONUS,
            progress: (current.iter().flat_map(|round| &round.plays))
                .map(|play| build!(wire::Progress { words: play.words.len(), done: play.is_done }))
                .collect(),
        }
    }

    pub(super) fn past_fields(&self, finished: &[Round]) -> PastFields {
        let seats = 0..self.resigned.len();
        let totals: Vec<_> = seats.clone().map(|seat| total(finished, seat)).collect();
        let rank = |seat: usize| (!self.resigned[seat], totals[seat]);
        let place = |seat| 1 + seats.clone().filter(|&other| rank(other) > rank(seat)).count();
        let places = seats.clone().map(place).collect();
        PastFields { totals, places, finished: finished.iter().map(revealed).collect() }
    }

    pub(super) fn own_fields(&self, Viewer { seat, over, is_replay }: Viewer) -> OwnFields {
        let open = self.dealt.get(self.finished(over).len()).filter(|_| is_replay);
        let own = seat.and_then(|seat| self.dealt.last()?.plays.get(seat));
        OwnFields {
            letters: own.map(|play| play.letters.clone()),
            words: own.map(|play| words(&play.words)),
            running_total: seat.map(|seat| total(&self.dealt, seat)),
            spelled: open.map(|round| round.plays.iter().map(|play| words(&play.words)).collect()),
        }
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
